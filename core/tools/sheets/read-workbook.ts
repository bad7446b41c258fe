import { Failure } from '#core/base/text/failure.ts';
import { detectEncoding } from '../host/decode-text.ts';
import { readCsv } from './csv.ts';
import { messages } from './messages.ts';
import { readXlsx } from './read-xlsx.ts';
import { checkFileBytes } from './size-guard.ts';
import type { Workbook } from './workbook.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** The container of .xls files, and of .xlsx files that have a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const startsWith = (bytes: Uint8Array, mark: readonly number[]) => mark.every((byte, at) => bytes[at] === byte);

/** The encoding of a text file, for `readWorkbook`. An xlsx file has none. */
export async function detectSheetEncoding(bytes: Uint8Array): Promise<string | undefined> {
  return startsWith(bytes, ZIP) ? undefined : detectEncoding(bytes);
}

/** Goes by what the file holds, since its extension is often wrong. With neither encoding, text is taken as UTF-8. */
export function readWorkbook(
  bytes: Uint8Array,
  file: string,
  chosenEncoding?: string,
  detectedEncoding?: string,
): Workbook {
  checkFileBytes(bytes.length, file);
  if (startsWith(bytes, COMPOUND_FILE)) throw new Failure(messages.oldOrLocked, { file });
  return startsWith(bytes, ZIP) ? readXlsx(bytes, file) : readCsv(bytes, file, chosenEncoding, detectedEncoding);
}
