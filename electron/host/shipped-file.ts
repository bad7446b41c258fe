import { join } from 'node:path';
import { readText } from '#core/tools/host/decode-text.ts';
import { SHIPPED_FILE } from '#core/tools/release/shipped-file.ts';
import type { Disk } from './disk.ts';
import { onFile } from './failures.ts';
import { readInside, replaceFile } from './files.ts';

/** The text of the project's record of what shipped, or null if nothing has. */
export async function readShippedFile(disk: Disk, folder: string): Promise<string | null> {
  const bytes = await readInside(disk, folder, SHIPPED_FILE);
  return bytes ? readText(bytes, SHIPPED_FILE) : null;
}

/** Null removes the record. */
export function writeShippedFile(disk: Disk, folder: string, text: string | null): Promise<void> {
  const file = join(folder, SHIPPED_FILE);
  return text === null ? onFile(file, () => disk.remove(file)) : replaceFile(disk, file, text);
}
