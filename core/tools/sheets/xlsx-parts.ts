import { Failure } from '#core/base/text/failure.ts';
import { decodeUnicode, readMark } from '../host/decode-text.ts';
import { readZip } from '../host/zip.ts';
import { messages } from './messages.ts';
import { LIMITS, MEGABYTE } from './workbook.ts';

/** Gives the reader of a workbook's XML parts, by name in any letter case. A damaged archive throws a plain Error. */
export function openParts(bytes: Uint8Array, file: string): (path: string) => string | undefined {
  const entries = new Map(readZip(bytes).map((entry) => [entry.path.toLowerCase(), entry]));
  const refuseAbove = (size: number) => {
    if (size > LIMITS.unpackedBytes)
      throw new Failure(messages.unpacksTooLarge({ limit: LIMITS.unpackedBytes / MEGABYTE }), { file });
  };
  refuseAbove([...entries.values()].reduce((sum, { size }) => sum + size, 0));
  let unpackedBytes = 0;
  return (path) => {
    const entry = entries.get(path.toLowerCase());
    if (!entry) return undefined;
    // Many sheets can point at one entry.
    unpackedBytes += entry.size;
    refuseAbove(unpackedBytes);
    const content = entry.unpack();
    const text = decodeUnicode(content, readMark(content));
    if (text === undefined) throw new Error(`${path} is not text.`);
    return text;
  };
}
