import { Inflate } from 'fflate';
import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';
import { LIMITS, MEGABYTE } from './workbook.ts';

// fflate's own unzip checks no sums, and inflates to the end whatever size an entry claims. So the directory is read
// here, and each entry is inflated in small steps.

const END_OF_DIRECTORY = 0x06054b50;
const END_OF_DIRECTORY_64 = 0x06064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STEP_BYTES = 16 * 1024;

interface Entry {
  readonly isDeflated: boolean;
  readonly checksum: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

function checksumOf(bytes: Uint8Array): number {
  let value = -1;
  for (let at = 0; at < bytes.length; at++)
    value = (CRC_TABLE[(value ^ (bytes[at] as number)) & 0xff] as number) ^ (value >>> 8);
  return ~value >>> 0;
}

function readDirectory(bytes: Uint8Array): Map<string, Entry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== END_OF_DIRECTORY) end--;
  let at = long(end + 16);
  if (at === IN_ZIP64_FIELD && long(long(end - 12)) === END_OF_DIRECTORY_64) at = long(long(end - 12) + 48);

  const entries = new Map<string, Entry>();
  for (; long(at) === DIRECTORY_ENTRY; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const nameEnd = at + 46 + short(at + 28);
    let extra = nameEnd;
    while (extra < nameEnd + short(at + 30) && short(extra) !== 1) extra += 4 + short(extra + 2);
    let wideFields = 0;
    const widen = (value: number) =>
      value === IN_ZIP64_FIELD ? Number(view.getBigUint64(extra + 4 + 8 * wideFields++, true)) : value;
    const [size, packedSize, header] = [widen(long(at + 24)), widen(long(at + 20)), widen(long(at + 42))];
    const start = header + 30 + short(header + 26) + short(header + 28);
    const name = String.fromCharCode(...bytes.subarray(at + 46, nameEnd));
    entries.set(name.replaceAll('\\', '/').toLowerCase(), {
      isDeflated: short(at + 10) !== 0,
      checksum: long(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
  }
  return entries;
}

function unpack({ isDeflated, packed, size }: Entry): Uint8Array {
  if (!isDeflated) return packed;
  const bytes = new Uint8Array(size);
  let filled = 0;
  // `set` throws at the first step past the claimed size.
  const inflate = new Inflate((part) => {
    bytes.set(part, filled);
    filled += part.length;
  });
  for (let at = 0; at < packed.length; at += STEP_BYTES)
    inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
  return bytes;
}

/** Gives the reader of an archive's entries, by name in any letter case. A damaged archive throws a plain Error. */
export function openZip(bytes: Uint8Array, file: string): (path: string) => Uint8Array | undefined {
  const entries = readDirectory(bytes);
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
    unpackedBytes += Math.max(entry.size, entry.packed.length);
    refuseAbove(unpackedBytes);
    const content = unpack(entry);
    if (checksumOf(content) !== entry.checksum) throw new Error(`${path} fails its checksum.`);
    return content;
  };
}
