import { gunzipSync, unzlibSync } from 'fflate';
import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import { isJsonObject } from '#core/engine/project/project.ts';
import type { Point } from '../layout/rect.ts';
import { MAX_GRID_CELLS } from '../layout/tables.ts';
import { decodeBase64 } from './base64.ts';
import { messages } from './messages.ts';

const properties = z
  .array(z.object({ name: z.string(), value: z.unknown() }))
  .default([])
  .transform((list) => new Map(list.map(({ name, value }) => [name.normalize('NFKC').trim().toLowerCase(), value])));
const pixels = z.number().min(-1e12).max(1e12).default(0);
const tiles = z.union([z.string(), z.array(z.unknown())]);

const object = z.object({
  id: z.number().default(0),
  // Tiled 1.9 alone calls it `class`.
  type: z.string().optional(),
  class: z.string().optional(),
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  rotation: z.number().default(0),
  gid: z.number().optional(),
  template: z.string().optional(),
  polygon: z.unknown().optional(),
  polyline: z.unknown().optional(),
  properties,
});

const layer = z.object({
  type: z.string(),
  name: z.string().default(''),
  offsetx: pixels,
  offsety: pixels,
  compression: z.string().optional(),
  data: tiles.optional(),
  chunks: z
    .array(z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1), data: tiles }))
    .default([]),
  objects: z.array(object).default([]),
  get layers() {
    return z.array(layer).optional();
  },
});

const map = z.object({
  orientation: z.string(),
  width: z.int(),
  height: z.int(),
  tilewidth: z.number().min(1),
  tileheight: z.number().min(1),
  infinite: z.boolean().default(false),
  properties,
  tilesets: z
    .array(z.object({ firstgid: z.int(), name: z.string().optional(), source: z.string().optional() }))
    .default([]),
  layers: z.array(layer),
});

export type TiledMap = z.infer<typeof map>;
export type TiledLayer = z.infer<typeof layer>;
export type TiledObject = z.infer<typeof object>;

/** Checks the parts of a map that a layout needs. In the result, groups are replaced by their layers. */
export function checkMap(parsed: unknown): TiledMap {
  if (!isJsonObject(parsed) || !('layers' in parsed)) throw new Failure(messages.notMap);
  const { data, error } = map.safeParse(parsed);
  if (!data) throw new Failure(messages.badField({ field: error.issues[0]?.path.join('.') ?? '' }));
  return { ...data, layers: flatten(data.layers, 0, 0) };
}

function flatten(layers: readonly TiledLayer[], x: number, y: number): TiledLayer[] {
  return layers.flatMap((each) => {
    const [offsetx, offsety] = [x + each.offsetx, y + each.offsety];
    return each.type === 'group' ? flatten(each.layers ?? [], offsetx, offsety) : { ...each, offsetx, offsety };
  });
}

/** The top four bits say how a tile is flipped, which means nothing to a plain floor or wall. */
const GID_BITS = 0x0fff_ffff;

export interface PlacedTile extends Point {
  readonly gid: number;
}

/** The cells of a layer that have a tile. */
export function listTiles(tiled: TiledMap, source: TiledLayer): PlacedTile[] {
  const whole = { x: 0, y: 0, width: tiled.width, height: tiled.height, data: source.data ?? [] };
  const [right, down] = [Math.round(source.offsetx / tiled.tilewidth), Math.round(source.offsety / tiled.tileheight)];
  const chunks = tiled.infinite ? source.chunks : [whole];
  // Chunks reach past the drawing, but never this far past the largest one.
  const count = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
  if (count > 16 * MAX_GRID_CELLS ** 2) throw new Failure(messages.badField({ field: `${source.name}.chunks` }));
  return chunks.flatMap(({ x, y, width, height, data }) =>
    decodeTiles(source, data, width * height).flatMap((gid, at) =>
      gid === 0 ? [] : { gid, x: x + right + (at % width), y: y + down + Math.floor(at / width) },
    ),
  );
}

function decodeTiles({ name, compression }: TiledLayer, data: string | readonly unknown[], count: number): number[] {
  if (compression && compression !== 'zlib' && compression !== 'gzip')
    throw new Failure(messages.badCompression({ layer: name, found: compression }));
  const gids = typeof data === 'string' ? unpackTiles(data, compression, count) : data;
  if (gids.length !== count || !gids.every((gid) => Number.isInteger(gid)))
    throw new Failure(messages.badTiles({ layer: name, count }));
  return gids.map((gid) => Number(gid) & GID_BITS);
}

/** Gives no tiles if the data is damaged. */
function unpackTiles(data: string, compression: string | undefined, count: number): number[] {
  try {
    const packed = decodeBase64(data);
    if (packed.length > count * 4 + 1024) return [];
    // One tile of room to spare shows data that is too long, and stops a small file from filling the memory.
    const out = new Uint8Array((count + 1) * 4);
    const bytes = compression ? (compression === 'gzip' ? gunzipSync : unzlibSync)(packed, { out }) : packed;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    return Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(at * 4, true));
  } catch {
    return [];
  }
}
