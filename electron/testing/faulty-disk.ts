import { type Disk, realDisk } from '../host/disk.ts';

const WRITES = ['create', 'makeFolder', 'rename', 'remove'] as const;

/** The real disk, but `before` is told of each write, and may give the code of an error for it to fail with. */
export function faultyDisk(before: (operation: string, paths: string[]) => string | false | undefined): Disk {
  const wrapped = WRITES.map((operation) => [
    operation,
    async (path: string, second: string) => {
      const code = before(operation, operation === 'rename' ? [path, second] : [path]);
      if (code) throw Object.assign(new Error(code), { code, path });
      return realDisk[operation](path, second);
    },
  ]);
  return { ...realDisk, ...Object.fromEntries(wrapped) };
}
