import { strToU8, zlibSync } from 'fflate';

export const TILE_PIXELS = 32;

const toBytes = (word: number) => [word >>> 24, (word >>> 16) & 255, (word >>> 8) & 255, word & 255];

function computeCrc(bytes: readonly number[]): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

function writeChunk(name: string, data: Iterable<number>): number[] {
  const body = [...strToU8(name), ...data];
  return [...toBytes(body.length - name.length), ...body, ...toBytes(computeCrc(body))];
}

/** A PNG of one colour (0xRRGGBB), with `dots` marks along its top that tell tiles of one colour apart. */
export function drawTile(colour: number, dots: number): Uint8Array {
  const pixels: number[] = [];
  for (let y = 0; y < TILE_PIXELS; y++) {
    // Each line starts with its filter, which is none.
    pixels.push(0);
    for (let x = 0; x < TILE_PIXELS; x++)
      pixels.push(Number(x % 4 > 1 && y % 4 > 1 && (y >> 2) * (TILE_PIXELS / 4) + (x >> 2) < dots));
  }
  const light = toBytes(colour).slice(1);
  const eightBitPalette = [8, 3, 0, 0, 0];
  return Uint8Array.from([
    ...[0x89, ...strToU8('PNG\r\n\x1a\n')],
    ...writeChunk('IHDR', [...toBytes(TILE_PIXELS), ...toBytes(TILE_PIXELS), ...eightBitPalette]),
    ...writeChunk('PLTE', [...light, ...light.map((channel) => channel >> 1)]),
    ...writeChunk('IDAT', zlibSync(Uint8Array.from(pixels))),
    ...writeChunk('IEND', []),
  ]);
}
