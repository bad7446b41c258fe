import { findRow, rowsOf } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listThings, type Plan, readPlan, type Thing, type WallKind, type ZoneKind } from '../layout/plan.ts';
import { listCells } from '../layout/rect.ts';
import { layoutChildTables } from '../layout/system-tables.ts';
import { layouts, layoutWalls, layoutZones } from '../layout/tables.ts';
import { encodeBase64 } from './base64.ts';
import {
  OBJECT_KINDS,
  OBJECT_LAYERS,
  type ObjectKind,
  RECORD_PROPERTY,
  RECORD_VERSION,
  TILE_LAYERS,
  TILESET_NAME,
  type TileMeaning,
} from './format.ts';
import { drawTile, TILE_PIXELS } from './tile-image.ts';

const WALL_COLOURS: Record<WallKind, number> = { wall: 0x454b57, counter: 0xb98a4e, hedge: 0x4f8a55 };
const ZONE_COLOURS: Record<ZoneKind, number> = {
  kitchen: 0xd5e3ec,
  counter: 0xf7ecc9,
  dining: 0xeedac2,
  bar: 0xe2d5ec,
  terrace: 0xd5e9cb,
  lane: 0xc3c6cc,
};
const OBJECT_COLOURS: Record<ObjectKind, string> = {
  connector: '#009e9e',
  entrance: '#009e73',
  pad: '#d55e00',
  spot: '#0072b2',
  table: '#7a4f2a',
  seat: '#b07d48',
};

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** XML cannot hold control characters at all. The record has them escaped, so nothing is lost with them here. */
function escapeXml(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function element(name: string, attributes: Attributes, children: readonly string[] = []): string[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  const head = `<${name}${given.map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`).join('')}`;
  return children.length === 0 ? [`${head}/>`] : [`${head}>`, ...children.map((line) => ` ${line}`), `</${name}>`];
}

function writeProperties(values: Attributes): string[] {
  const lines = Object.entries(values).flatMap(([name, value]) =>
    value === undefined
      ? []
      : element('property', { name, type: typeof value === 'number' ? 'int' : undefined, value }),
  );
  return element('properties', {}, lines);
}

interface Tile {
  readonly meaning: TileMeaning;
  readonly label: string;
  readonly image: Uint8Array;
}

/** The walls, the plan's zones, and a spare zone of each kind to paint new rooms with. */
function listTiles({ zones }: Plan): Tile[] {
  const countLike = (kind: ZoneKind, before: number) =>
    zones.slice(0, before).filter((zone) => zone.kind === kind).length;
  return [
    ...layoutWalls.columns.kind.choices.map(({ value, label }) => ({
      meaning: { wall: value },
      label: label.en,
      image: drawTile(WALL_COLOURS[value], 0),
    })),
    ...zones.map(({ key, name, kind }, at) => ({
      meaning: { zone: key },
      label: name,
      image: drawTile(ZONE_COLOURS[kind], countLike(kind, at)),
    })),
    ...layoutZones.columns.kind.choices.map(({ value, label }) => ({
      meaning: { newZone: value },
      label: `New zone: ${label.en}`,
      image: drawTile(ZONE_COLOURS[value], countLike(value, zones.length)),
    })),
  ];
}

/** The pictures are inside the map, so that it is one file. */
function writeTileset(tiles: readonly Tile[]): string[] {
  const size = { tilewidth: TILE_PIXELS, tileheight: TILE_PIXELS };
  const lines = tiles.flatMap(({ label, image }, id) => {
    const data = element('data', { encoding: 'base64' }, [encodeBase64(image)]);
    return element(
      'tile',
      { id, type: label },
      element('image', { width: TILE_PIXELS, height: TILE_PIXELS, format: 'png' }, data),
    );
  });
  return element('tileset', { firstgid: 1, name: TILESET_NAME, ...size, tilecount: tiles.length, columns: 0 }, lines);
}

function writeTileLayer(plan: Plan, kind: keyof typeof TILE_LAYERS, id: number, tiles: readonly Tile[]): string[] {
  const { width, height } = plan;
  const gids = new Array<number>(width * height).fill(0);
  for (const thing of listThings(plan, kind)) {
    const tile = tiles.findIndex(({ meaning }) =>
      'wall' in meaning ? meaning.wall === thing.wall : 'zone' in meaning && meaning.zone === thing.zone,
    );
    for (const cell of listCells(thing, plan)) gids[cell] = tile + 1;
  }
  const lines = Array.from(
    { length: height },
    (_, y) => gids.slice(y * width, (y + 1) * width).join() + (y < height - 1 ? ',' : ''),
  );
  return element('layer', { id, name: TILE_LAYERS[kind], width, height }, element('data', { encoding: 'csv' }, lines));
}

function writeObject({ kind, key, number, ...rect }: Thing, id: number): string[] {
  const [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map((cells) => cells * TILE_PIXELS);
  return element('object', { id, type: kind, x, y, width, height }, writeProperties({ key, number }));
}

/** A layout as the text of a .tmx file. Throws a Failure if the layout is missing or its size is bad. */
export function exportTiledMap(resolver: Resolver, key: string): string {
  const plan = readPlan(resolver, key);
  const { width, height } = plan;
  const tiles = listTiles(plan);
  const listRows = (table: string) =>
    rowsOf(resolver.project, table).flatMap(({ layout, ...cells }) => (layout === key ? [cells] : []));
  const record = JSON.stringify({
    version: RECORD_VERSION,
    layout: findRow(resolver.project, layouts.name, key),
    size: { width, height },
    rows: Object.fromEntries(layoutChildTables.map(({ name }) => [name, listRows(name)])),
    tiles: tiles.map(({ meaning }) => meaning),
  }).replace(/[\x7f-\x9f\uFFFE\uFFFF]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

  let [layerId, objectId] = [1, 1];
  const layers = [
    ...writeTileLayer(plan, 'area', layerId++, tiles),
    ...writeTileLayer(plan, 'wall', layerId++, tiles),
    ...OBJECT_KINDS.flatMap((kind) =>
      element(
        'objectgroup',
        { id: layerId++, name: OBJECT_LAYERS[kind], color: OBJECT_COLOURS[kind] },
        listThings(plan, kind).flatMap((thing) => writeObject(thing, objectId++)),
      ),
    ),
  ];
  const grid = {
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: TILE_PIXELS,
    tileheight: TILE_PIXELS,
  };
  const map = element('map', { version: '1.8', ...grid, infinite: 0, nextlayerid: layerId, nextobjectid: objectId }, [
    ...writeProperties({ [RECORD_PROPERTY]: record }),
    ...writeTileset(tiles),
    ...layers,
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...map, ''].join('\n');
}
