import { Inflate, strFromU8, strToU8, zipSync } from 'fflate';

// fflate's own unzip checks no sums, and inflates to the end whatever size an entry claims. So the directory is read
// here, and each entry is inflated in small steps.

const END_OF_DIRECTORY = 0x06054b50;
const END_OF_DIRECTORY_64 = 0x06064b50;
const DIRECTORY_ENTRY = 0x02014b50;
const IN_ZIP64_FIELD = 0xffffffff;
const STEP_BYTES = 16 * 1024;
const HAS_UTF8_NAME = 0x800;
/** A zip holds local time. With no zone this is read as local time too, so it is the same everywhere. */
const ENTRY_TIME = '2000-01-01T12:00:00';

export interface ZipEntry {
  /** With forward slashes, though some of Windows's tools write backslashes. */
  readonly path: string;
  /** The most that unpacking it can give. Callers hold this against their limits first. */
  readonly size: number;
  unpack(): Uint8Array;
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

/** Lists an archive's entries. Damage throws a plain Error, here or when the entry is unpacked. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== END_OF_DIRECTORY) end--;
  let at = long(end + 16);
  if (at === IN_ZIP64_FIELD && long(long(end - 12)) === END_OF_DIRECTORY_64) at = long(long(end - 12) + 48);

  const entries: ZipEntry[] = [];
  for (; long(at) === DIRECTORY_ENTRY; at += 46 + short(at + 28) + short(at + 30) + short(at + 32)) {
    const nameEnd = at + 46 + short(at + 28);
    let extra = nameEnd;
    while (extra < nameEnd + short(at + 30) && short(extra) !== 1) extra += 4 + short(extra + 2);
    let wideFields = 0;
    const widen = (value: number) =>
      value === IN_ZIP64_FIELD ? Number(view.getBigUint64(extra + 4 + 8 * wideFields++, true)) : value;
    const [size, packedSize, header] = [widen(long(at + 24)), widen(long(at + 20)), widen(long(at + 42))];
    const start = header + 30 + short(header + 26) + short(header + 28);
    const path = strFromU8(bytes.subarray(at + 46, nameEnd), !(short(at + 8) & HAS_UTF8_NAME)).replaceAll('\\', '/');
    const [isDeflated, checksum] = [short(at + 10) !== 0, long(at + 16)];
    const packed = bytes.subarray(start, start + packedSize);
    const unpack = () => {
      const content = isDeflated ? inflateUpTo(packed, size) : packed;
      if (checksumOf(content) !== checksum) throw new Error(`${path} fails its checksum.`);
      return content;
    };
    entries.push({ path, size: Math.max(size, packed.length), unpack });
  }
  return entries;
}

function inflateUpTo(packed: Uint8Array, size: number): Uint8Array {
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

/** The same files always give the same bytes. */
export function zipTexts(files: Iterable<readonly [path: string, text: string]>): Uint8Array {
  return zipSync(Object.fromEntries([...files].map(([path, text]) => [path, strToU8(text)])), { mtime: ENTRY_TIME });
}
