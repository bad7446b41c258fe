import type { z } from 'zod';
import { readText } from '#core/tools/host/decode-text.ts';
import type { Disk } from './disk.ts';
import { replaceFile } from './files.ts';

export interface StoredValue<T> {
  read(): Promise<T>;
  update(change: (value: T) => T): Promise<void>;
}

/**
 * One of the app's own small JSON files. It is read afresh each time, because another Idlewright may share it. A
 * missing or damaged one reads as `fallback`: lost preferences must not keep the app from starting.
 */
export function storeValue<T>(disk: Disk, file: string, schema: z.ZodType<T>, fallback: T): StoredValue<T> {
  let writing: Promise<unknown> = Promise.resolve();
  const load = async () => {
    try {
      return schema.parse(JSON.parse(await readText(await disk.read(file), file)));
    } catch {
      return fallback;
    }
  };
  return {
    read: () => writing.then(load),
    update(change) {
      const done = writing.then(async () =>
        replaceFile(disk, file, `${JSON.stringify(change(await load()), null, 2)}\n`),
      );
      writing = done.catch(() => {});
      return done;
    },
  };
}
