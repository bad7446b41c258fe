import { Gunzip } from 'fflate';
import { Failure } from '#core/base/text/failure.ts';
import { createDecoder, detectEncoding } from '#core/tools/host/decode-text.ts';
import { messages } from './messages.ts';

/** A log, which is never held whole. */
export interface LogFile {
  readonly name: string;
  readonly bytes: number;
  /** From the start, each time that it is called. */
  read(): AsyncIterable<Uint8Array>;
  /** Used if the file turns out to be gzipped. It throws at damage. */
  gunzip(pieces: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}

/** Small pieces are parsed and forgotten while they are still young, and so cheap to collect. */
const PIECE_BYTES = 64 * 1024;
const HEAD_BYTES = 256 * 1024;
/** No encoding has a byte below this inside a character. */
const DIGIT_ZERO = 0x30;

function* cut(bytes: Uint8Array, size: number): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

function join(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** The same bytes, with enough in the first piece to tell what they are. */
async function* withHead(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let head: Uint8Array[] | undefined = [];
  let bytes = 0;
  for await (const piece of pieces) {
    if (!head) yield piece;
    head?.push(piece);
    bytes += piece.length;
    if (!head || bytes < HEAD_BYTES) continue;
    yield join(head);
    head = undefined;
  }
  if (head) yield join(head);
}

/** A `gunzip` for browsers, whose own refuses gzip files that have been joined end to end. */
export async function* gunzipPortably(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const gunzip = new Gunzip((piece) => ready.push(piece));
  // The last piece has to be pushed as such, so each waits for the one after it.
  let waiting: Uint8Array | undefined;
  for await (const piece of pieces) {
    if (waiting) gunzip.push(waiting);
    waiting = piece;
    yield* ready.splice(0);
  }
  if (waiting) gunzip.push(waiting, true);
  yield* ready;
}

async function* unpack(file: LogFile, onProgress?: (share: number) => void): AsyncGenerator<Uint8Array> {
  const source = withHead(file.read());
  const head: Uint8Array = (await source.next()).value ?? new Uint8Array(0);
  async function* readStored() {
    let done = 0;
    for (let bytes: Uint8Array | undefined = head; bytes; bytes = (await source.next()).value)
      for (const piece of cut(bytes, PIECE_BYTES)) {
        yield piece;
        done += piece.length;
        onProgress?.(done / file.bytes);
      }
  }
  const isPacked = head[0] === 0x1f && head[1] === 0x8b;
  try {
    for await (const bytes of isPacked ? file.gunzip(readStored()) : readStored()) yield* cut(bytes, PIECE_BYTES);
  } catch (thrown) {
    throw isPacked && !(thrown instanceof Failure) ? new Failure(messages.badGzip, { file: file.name }) : thrown;
  } finally {
    await source.return(undefined);
  }
}

/** Half a character at the end would make UTF-8 look like something else. In UTF-16, each takes two bytes. */
function trimHead(bytes: Uint8Array): Uint8Array {
  if (bytes.length < HEAD_BYTES) return bytes;
  return bytes.subarray(0, bytes.includes(0) ? HEAD_BYTES : bytes.findLastIndex((byte) => byte < DIGIT_ZERO) + 1);
}

function createPieceDecoder(encoding: string): (bytes: Uint8Array) => string {
  const decoder = createDecoder(encoding);
  if (encoding !== 'utf-8') return (bytes) => decoder.decode(bytes, { stream: true });
  // Node is several times quicker with whole characters than as a stream, and its strings are then half the size.
  let rest: Uint8Array = new Uint8Array(0);
  return (piece) => {
    const bytes = rest.length > 0 ? join([rest, piece]) : piece;
    // The last character waits if it has several bytes, unless an empty piece says that no more will come.
    const last = bytes.findLastIndex((byte) => byte < 0x80 || byte >= 0xc0);
    const used = piece.length > 0 && (bytes[last] ?? 0) >= 0xc0 ? last : bytes.length;
    rest = bytes.subarray(used);
    return decoder.decode(bytes.subarray(0, used));
  };
}

/** A log's text in pieces, unpacked if it is gzipped. The first is long enough to find its columns in. */
export async function* readLogText(file: LogFile, onProgress?: (share: number) => void): AsyncGenerator<string> {
  let decode: ((bytes: Uint8Array) => string) | undefined;
  for await (const bytes of withHead(unpack(file, onProgress))) {
    decode ??= createPieceDecoder(await detectEncoding(trimHead(bytes)));
    if (bytes.length > 0) yield decode(bytes);
  }
  const last = decode?.(new Uint8Array(0));
  if (last) yield last;
}
