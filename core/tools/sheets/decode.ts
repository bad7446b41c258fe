import { Failure } from '#core/base/text/failure.ts';
import { decodeLoosely, decodeUnicode } from '../host/decode-text.ts';
import { messages } from './messages.ts';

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

/** The text of a CSV file. Bytes that its encoding cannot hold are refused, never replaced. */
export function decodeSheetText(
  bytes: Uint8Array,
  file: string,
  chosen?: string,
  detected = 'utf-8',
): { text: string; encoding: string } {
  const unicode = chosen === undefined ? decodeUnicode(bytes, detected) : undefined;
  if (unicode !== undefined) return { text: unicode, encoding: 'unicode' };
  const encoding = chosen?.toLowerCase() ?? detected;
  if (!ENCODINGS.some((known) => known === encoding))
    throw new Failure(messages.unknownEncoding({ encoding, known: ENCODINGS.join(', ') }));
  const text = decodeLoosely(bytes, encoding);
  const bad = text.indexOf('\uFFFD');
  if (bad < 0) return { text, encoding };
  const line = text.slice(0, bad).split(/\r\n?|\n/).length;
  throw new Failure(messages.badEncoding({ line, encoding }), { file, line });
}
