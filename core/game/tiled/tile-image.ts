import { encode } from 'fast-png';

export const TILE_PIXELS = 32;

/** A PNG of one colour (0xRRGGBB), with `dots` marks along its top that tell tiles of one colour apart. */
export function drawTile(colour: number, dots: number): Uint8Array {
  const data = Uint8Array.from({ length: TILE_PIXELS ** 2 }, (_, at) => {
    const [x, y] = [at % TILE_PIXELS, Math.floor(at / TILE_PIXELS)];
    return Number(x % 4 > 1 && y % 4 > 1 && (y >> 2) * (TILE_PIXELS / 4) + (x >> 2) < dots);
  });
  const light = [16, 8, 0].map((shift) => (colour >> shift) & 255);
  const palette = [light, light.map((channel) => channel >> 1)];
  // At this level, exported maps have the bytes that they have had since the first release.
  return encode({ width: TILE_PIXELS, height: TILE_PIXELS, channels: 1, data, palette }, { zlib: { level: 6 } });
}
