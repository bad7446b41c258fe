import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';

// Node and browsers both have it, but the core is typed against neither.
declare const TextDecoder: new (label: string, options?: { fatal: boolean }) => { decode(bytes: Uint8Array): string };

const SNIFFED_BYTES = 400;

function guessEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte order mark, UTF-16 gives itself away by the zero half of each ASCII character.
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const countZeros = (parity: number) => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [countZeros(0), countZeros(1)];
  // A stray zero, or a run of them, is only damage.
  if (Math.abs(odd - even) <= Math.max(1, head.length / 50)) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

/** UTF-8 or UTF-16, with or without a byte order mark, which is dropped. Undefined for anything else. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(guessEncoding(bytes), { fatal: true }).decode(bytes).replace(/^\uFEFF+/, '');
  } catch {
    return undefined;
  }
}

/** A text file as any editor saves it, with "\n" for every kind of line end. */
export function decodeText(bytes: Uint8Array, file: string): string {
  const decoded = decodeUnicode(bytes);
  if (decoded !== undefined) return decoded.replace(/\r+\n|\r/g, '\n');
  const lines = new TextDecoder(guessEncoding(bytes)).decode(bytes).split('\n');
  throw new Failure(messages.notUnicode, { file, line: lines.findIndex((line) => line.includes('\uFFFD')) + 1 });
}
