import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { joinTexts, type Text } from '#core/base/text/text.ts';
import { parseJson } from '#core/engine/project/json-text.ts';
import { isJsonObject } from '#core/engine/project/project.ts';
import { decodeText } from '#core/tools/host/decode-text.ts';
import { boundsOf, type Rect, rectOf, type Size } from '../layout/rect.ts';
import { MAX_GRID_CELLS, MIN_GRID_CELLS } from '../layout/tables.ts';
import {
  type LayoutRecord,
  OBJECT_KINDS,
  OBJECT_LAYERS,
  type ObjectKind,
  RECORD_PROPERTY,
  RECORD_VERSION,
  recordSchema,
  TILE_LAYERS,
  TILESET_NAME,
  type TileMeaning,
} from './format.ts';
import { checkMap, listTiles, type TiledLayer, type TiledMap, type TiledObject } from './map-file.ts';
import { messages } from './messages.ts';
import { convertTmx } from './tmx.ts';

export const MAP_EXTENSIONS = ['.tmx', '.tmj', '.json', '.xml'];
export const MAX_MAP_BYTES = 32 * 1024 * 1024;

export interface MapObject extends Rect {
  readonly kind: ObjectKind;
  /** The key that it was exported with. A copy made in Tiled has its original's. */
  readonly key?: string;
  readonly number?: number;
}

/** What a map shows, in cells. */
export interface LayoutMap extends Size {
  readonly record: LayoutRecord;
  /** For each tile layer, the meaning of each cell (`y × width + x`) that has a tile. */
  readonly tiles: Readonly<Record<keyof typeof TILE_LAYERS, ReadonlyMap<number, TileMeaning>>>;
  /** Oldest first. */
  readonly objects: readonly MapObject[];
  /** What was left out or adjusted. */
  readonly notes: readonly Text[];
}

/** Reads a .tmx or .tmj file, whatever it is called. Throws a Failure that names the file and says what is wrong. */
export function readTiledMap(bytes: Uint8Array, file: string, encoding?: string): LayoutMap {
  const source = decodeText(bytes, file, encoding);
  const json = /^\s*[{[]/.test(source) ? parseJson(file, source) : undefined;
  const read = catchFailure(() => interpret(checkMap(/^\s*</.test(source) ? convertTmx(source) : json)));
  if (read instanceof Failure) throw new Failure(messages.inFile({ file, reason: read.text }), { ...read.place, file });
  return read;
}

const isNamed = (layer: TiledLayer, name: string) => layer.name.trim().toLowerCase() === name.toLowerCase();

function interpret(map: TiledMap): LayoutMap {
  const findLayers = (name: string) => map.layers.filter((layer) => layer.type === 'tilelayer' && isNamed(layer, name));
  // Saved as a file of its own, the tileset has only that file's name here, and it was the map's first.
  const tileset =
    map.tilesets.find(({ name, source }) => (name ?? source)?.toLowerCase().includes(TILESET_NAME.toLowerCase())) ??
    (map.properties.has(RECORD_PROPERTY) ? map.tilesets[0] : undefined);
  const lacking = [
    map.orientation !== 'orthogonal' && messages.orthogonal({ found: map.orientation }),
    ...Object.values(TILE_LAYERS).map((name) => findLayers(name).length === 0 && messages.tileLayer({ name })),
    !map.layers.some(({ type }) => type === 'objectgroup') && messages.objectLayer,
    !tileset && messages.tileset({ name: TILESET_NAME }),
    !map.properties.has(RECORD_PROPERTY) && messages.property({ name: RECORD_PROPERTY }),
  ].filter((part) => part !== false);
  if (!tileset || lacking.length > 0) throw new Failure(messages.lacks({ parts: joinTexts(lacking) }));

  const record = readRecord(map.properties.get(RECORD_PROPERTY));
  const grid = rectOf({ x: 0, y: 0, ...checkSize(map.infinite ? record.size : map) });
  const readLayer = (name: string) =>
    findLayers(name)
      .flatMap((layer) => listTiles(map, layer))
      .map(({ x, y, gid }) => {
        const meaning = record.tiles[gid - tileset.firstgid];
        if (!meaning || 'wall' in meaning !== (name === TILE_LAYERS.wall))
          throw new Failure(messages.foreignTile({ x, y, layer: name }));
        return { ...rectOf({ x, y }), meaning };
      });
  const [floor, walls] = [readLayer(TILE_LAYERS.area), readLayer(TILE_LAYERS.wall)];
  // Tiles lie off the grid on an infinite map or a shifted layer. The grid grows to hold them.
  const box = checkSize(boundsOf([grid, ...floor, ...walls]));
  const index = (tiles: typeof floor) =>
    new Map(tiles.map(({ x, y, meaning }) => [(y - box.y) * box.width + x - box.x, meaning]));

  const { objects, notes } = readObjects(map);
  return {
    width: box.width,
    height: box.height,
    record,
    tiles: { area: index(floor), wall: index(walls) },
    objects: objects.map((object) => ({ ...object, x: object.x - box.x, y: object.y - box.y })),
    notes,
  };
}

function checkSize<T extends Size>(size: T): T {
  const { width, height } = size;
  if (Math.min(width, height) >= MIN_GRID_CELLS && Math.max(width, height) <= MAX_GRID_CELLS) return size;
  throw new Failure(messages.badSize({ width, height, min: MIN_GRID_CELLS, max: MAX_GRID_CELLS }));
}

function readRecord(value: unknown): LayoutRecord {
  const json = catchFailure(() => parseJson(RECORD_PROPERTY, String(value)));
  if (isJsonObject(json) && Number(json.version) > RECORD_VERSION) throw new Failure(messages.tooNew);
  const { data } = recordSchema.safeParse(json);
  if (!data) throw new Failure(messages.badRecord({ name: RECORD_PROPERTY }));
  return data;
}

/** An object's class says what it is. One with no class is of its layer's kind. */
function readObjects(map: TiledMap): { objects: MapObject[]; notes: Text[] } {
  const objects: (MapObject & { id: number })[] = [];
  const notes: Text[] = [];
  let snapped = 0;
  for (const layer of map.layers) {
    const isOurs = layer.type === 'tilelayer' && Object.values(TILE_LAYERS).some((name) => isNamed(layer, name));
    if (layer.type !== 'objectgroup' && !isOurs) notes.push(messages.ignoredLayer({ layer: layer.name }));
    const before = objects.length;
    for (const object of layer.objects) {
      const given = (object.type || object.class)?.toLowerCase();
      const kind = OBJECT_KINDS.find((each) => (given ? each === given : isNamed(layer, OBJECT_LAYERS[each])));
      if (!kind) continue;
      const exact = measureObject(map, layer, object);
      const rect = snap(exact);
      if (exact.width > 0 && Object.values(exact).some((cells) => !Number.isInteger(cells))) snapped++;
      const [key, number] = [object.properties.get('key'), Number(object.properties.get('number'))];
      objects.push({
        ...rect,
        kind,
        id: object.id,
        key: typeof key === 'string' ? key : undefined,
        number: number || undefined,
      });
    }
    const count = layer.objects.length - (objects.length - before);
    if (count > 0) notes.push(messages.ignoredObjects({ count, layer: layer.name, kinds: OBJECT_KINDS.join(', ') }));
  }
  if (snapped > 0) notes.push(messages.snapped({ count: snapped }));
  return { objects: objects.sort((a, b) => a.id - b.id), notes };
}

/** In cells, which may be fractions. */
function measureObject(map: TiledMap, layer: TiledLayer, object: TiledObject): Rect {
  const isTooLarge = Math.max(object.width / map.tilewidth, object.height / map.tileheight) > MAX_GRID_CELLS;
  if (object.rotation % 90 !== 0 || object.polygon || object.polyline || object.template || isTooLarge)
    throw new Failure(messages.badShape({ id: object.id, layer: layer.name }));
  // An object turns clockwise about its origin: the top left, or for a tile object the bottom left.
  let [across, down] = [object.width, object.gid ? -object.height : object.height];
  for (let turns = ((object.rotation % 360) + 360) / 90; turns > 0; turns--) [across, down] = [-down, across];
  return {
    x: (layer.offsetx + object.x + Math.min(across, 0)) / map.tilewidth,
    y: (layer.offsety + object.y + Math.min(down, 0)) / map.tileheight,
    width: Math.abs(across) / map.tilewidth,
    height: Math.abs(down) / map.tileheight,
  };
}

/** The cells whose middle is nearest to the object's. A point is in the cell that holds it. */
function snap(exact: Rect): Rect {
  const [width, height] = [Math.max(1, Math.round(exact.width)), Math.max(1, Math.round(exact.height))];
  const x = Math.floor(exact.x + (exact.width - width + 1) / 2);
  return { x, y: Math.floor(exact.y + (exact.height - height + 1) / 2), width, height };
}
