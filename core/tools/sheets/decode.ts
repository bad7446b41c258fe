import { Failure } from '#core/base/text/failure.ts';
import { decodeUnicode } from '../host/decode-text.ts';
import { messages } from './messages.ts';

// Node and browsers both have it, but the core is typed against neither.
declare const TextDecoder: new (label: string) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'gbk',
  'windows-1252',
  'big5',
  'shift_jis',
  'euc-kr',
  'windows-1250',
  'windows-1251',
] as const;

const SNIFFED_CHARACTERS = 200_000;
const REPLACEMENT = '\uFFFD';

function decodeAs(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding === 'gbk' ? 'gb18030' : encoding);
  // Unless it is streaming, Node 20 and 22 read Windows-1252 as Latin-1, which has no euro sign or curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Western text has an accent here and there within a word. Chinese comes in runs of bytes, two to a character. */
function guessLegacyEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 1);
  const sample = bytes.subarray(start, start + SNIFFED_CHARACTERS);
  const asUtf8 = decodeAs(sample, 'utf-8');
  const isDamagedUtf8 = count(asUtf8, /[^\p{ASCII}\uFFFD]/gu) >= count(asUtf8, /\uFFFD/g);
  const western = decodeAs(sample, 'windows-1252');
  let lead = 0;
  for (const { 0: run, index } of western.matchAll(/\P{ASCII}+/gu)) {
    const touchesWord = /[a-z]/i.test(western.charAt(index - 1) + western.charAt(index + run.length));
    const isChinese = run.length > 3 || (run.length > 1 && !touchesWord && !run.includes('\u00a0'));
    lead += isChinese ? run.length : -run.length;
  }
  if (lead > 0 && !decodeAs(bytes, 'gbk').includes(REPLACEMENT)) return 'gbk';
  return isDamagedUtf8 ? 'utf-8' : lead > 0 ? 'gbk' : 'windows-1252';
}

/** The text of a CSV file. Bytes that its encoding cannot hold are refused, never replaced. */
export function decodeSheetText(bytes: Uint8Array, file: string, chosen?: string): { text: string; encoding: string } {
  const unicode = chosen === undefined ? decodeUnicode(bytes) : undefined;
  if (unicode !== undefined) return { text: unicode, encoding: 'unicode' };
  const encoding = chosen?.toLowerCase() ?? guessLegacyEncoding(bytes);
  if (!ENCODINGS.some((known) => known === encoding))
    throw new Failure(messages.unknownEncoding({ encoding, known: ENCODINGS.join(', ') }));
  const text = decodeAs(bytes, encoding);
  const bad = text.indexOf(REPLACEMENT);
  if (bad < 0) return { text, encoding };
  const line = count(text.slice(0, bad), /\r\n?|\n/g) + 1;
  throw new Failure(messages.badEncoding({ line, encoding }), { file, line });
}
