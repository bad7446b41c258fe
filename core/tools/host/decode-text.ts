import { strFromU8 } from 'fflate';
import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';

// Node and browsers both have it, but the core is typed against neither.
declare const TextDecoder: new (
  label: string,
  options?: { fatal: boolean },
) => { decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/**
 * What the detector may answer, and our name for each. Left to itself it takes Russian for Kazakh. Windows-1250 is
 * not here because a short Western file would be taken for it, and Crème read as Crčme.
 */
const ENCODINGS_BY_ANSWER = new Map([
  ['utf-8', 'utf-8'],
  ['utf-16-le', 'utf-16le'],
  ['utf-16-be', 'utf-16be'],
  ['GB18030', 'gbk'],
  ['Big5', 'big5'],
  ['CP932', 'shift_jis'],
  ['CP949', 'euc-kr'],
  ['Windows-1251', 'windows-1251'],
  ['Windows-1252', 'windows-1252'],
]);
/** A word or two of GBK are sound Big5 or Korean too, but far more files are GBK: the others must score this much more. */
const GBK_ODDS = { usual: 2, inFewBytes: 4 };
const FEW_BYTES = 10;
const ENCODINGS_BY_MARK = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
] as const;

const isUnicode = (encoding: string) => encoding.startsWith('utf-');

/** For text that comes in pieces. Bytes that the encoding cannot hold come out as U+FFFD. */
export const createDecoder = (encoding: string) => new TextDecoder(encoding === 'gbk' ? 'gb18030' : encoding);

export function decodeLoosely(bytes: Uint8Array, encoding: string): string {
  const decoder = createDecoder(encoding);
  // Unless it is streaming, Node 20 and 22 read Windows-1252 as Latin-1, which has no euro sign or curly quotes.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** The text without its byte order mark. Undefined if the encoding is no UTF, or the bytes are not sound in it. */
export function decodeUnicode(bytes: Uint8Array, encoding = 'utf-8'): string | undefined {
  if (!isUnicode(encoding)) return undefined;
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).replace(/^\uFEFF+/, '');
  } catch {
    return undefined;
  }
}

/** The encoding that a byte order mark declares. */
export function readMark(bytes: Uint8Array): string | undefined {
  const start = strFromU8(bytes.subarray(0, 3), true);
  return ENCODINGS_BY_MARK.find(([mark]) => start.startsWith(mark))?.[1];
}

/**
 * The cells that have a run of bytes beyond ASCII. Given the rest too, the detector lets English notes outvote
 * Chinese names, and takes a column of £ for Russian. UTF-16, which has zeros, has no cells until it is decoded.
 */
function pickEvidence(bytes: Uint8Array): string {
  const text = strFromU8(bytes, true);
  // The detector knows UTF-16 by its share of letters, and a table is mostly digits and commas.
  if (text.includes('\0')) return text.replace(/[!-@]/g, 'a');
  const cells = text.split(/[,;\t\r\n]/).filter((cell) => /[\x80-\xff]{2}/.test(cell));
  return `${[...new Set(cells)].join('\n')}\n`;
}

/** Names a file's encoding. The detector is over a megabyte, so it is loaded only if there is something to guess. */
export async function detectEncoding(bytes: Uint8Array): Promise<string> {
  const declared = readMark(bytes);
  if (declared || decodeUnicode(bytes)?.includes('\0') === false) return declared ?? 'utf-8';
  const { detectAll } = await import('jschardet');
  const evidence = pickEvidence(bytes);
  const [best, ...others] = detectAll(evidence, {
    detectEncodings: [...ENCODINGS_BY_ANSWER.keys()],
    minimumThreshold: 0,
  });
  const odds = evidence.length > FEW_BYTES ? GBK_ODDS.usual : GBK_ODDS.inFewBytes;
  const isNearlyGbk = others.some(
    ({ encoding, confidence }) => encoding === 'GB18030' && confidence * odds > (best?.confidence ?? 0),
  );
  const answer = best?.encoding ?? '';
  return isNearlyGbk && ['Big5', 'CP949'].includes(answer) ? 'gbk' : (ENCODINGS_BY_ANSWER.get(answer) ?? 'utf-8');
}

/** A file that must be UTF-8 or UTF-16, with "\n" for every kind of line end. */
export function decodeText(bytes: Uint8Array, file: string, encoding = 'utf-8'): string {
  const decoded = decodeUnicode(bytes, encoding);
  if (decoded !== undefined) return decoded.replace(/\r+\n|\r/g, '\n');
  const lines = decodeLoosely(bytes, isUnicode(encoding) ? encoding : 'utf-8').split('\n');
  throw new Failure(messages.notUnicode, { file, line: lines.findIndex((line) => line.includes('\uFFFD')) + 1 });
}

/** A text file as any editor saves it. */
export async function readText(bytes: Uint8Array, file: string): Promise<string> {
  return decodeText(bytes, file, await detectEncoding(bytes));
}
