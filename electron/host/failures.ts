import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { errorCode } from './disk.ts';
import { messages } from './messages.ts';

const TEXT_BY_CODE = new Map<string, Text>([
  ['ENOENT', messages.missing],
  ['ENOSPC', messages.diskFull],
  ['EDQUOT', messages.diskFull],
  ['EROFS', messages.readOnlyDisk],
  ['EACCES', messages.denied],
  ['EPERM', messages.denied],
  ['EBUSY', messages.locked],
  ['ENOTDIR', messages.notAFolder],
  ['EEXIST', messages.notAFolder],
  ['EISDIR', messages.notAFile],
  ['ENAMETOOLONG', messages.nameTooLong],
]);

/** Any error in a user's words. `file` replaces the path in a system error, which may be a temporary one. */
export function toFailure(error: unknown, file?: string): Failure {
  if (error instanceof Failure) return error;
  const code = errorCode(error);
  if (code === undefined || !/^E[A-Z]+$/.test(code)) {
    return new Failure(messages.bug({ detail: error instanceof Error ? error.message : String(error) }));
  }
  return new Failure(TEXT_BY_CODE.get(code) ?? messages.diskError({ code }), {
    file: file ?? (error as NodeJS.ErrnoException).path,
  });
}

/** Runs disk work on behalf of one file, which any failure then names. */
export async function onFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw toFailure(error, file);
  }
}
