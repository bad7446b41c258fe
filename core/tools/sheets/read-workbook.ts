import { Failure } from '#core/base/text/failure.ts';
import { readCsv } from './csv.ts';
import { messages } from './messages.ts';
import { readXlsx } from './read-xlsx.ts';
import { checkFileBytes } from './size-guard.ts';
import type { Workbook } from './workbook.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of .xls files, and of .xlsx files that have a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** Goes by what the file holds, since its extension is often wrong. */
export function readWorkbook(bytes: Uint8Array, file: string, encoding?: string): Workbook {
  checkFileBytes(bytes.length, file);
  const startsWith = (mark: readonly number[]) => mark.every((byte, at) => bytes[at] === byte);
  if (startsWith(COMPOUND_FILE)) throw new Failure(messages.oldOrLocked, { file });
  return startsWith(ZIP) ? readXlsx(bytes, file) : readCsv(bytes, file, encoding);
}
