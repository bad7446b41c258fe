import { z } from 'zod';
import type { ThingKind } from '../layout/plan.ts';
import { layoutWalls, layoutZones } from '../layout/tables.ts';

// What the writer and the reader agree on. Maps that have been exported depend on these names.

export const TILESET_NAME = 'Idlewright';
export const RECORD_PROPERTY = 'idlewright';
export const RECORD_VERSION = 1;

export const TILE_LAYERS = { area: 'Floor', wall: 'Walls' } as const;

export const OBJECT_LAYERS = {
  connector: 'Connectors',
  entrance: 'Entrances',
  pad: 'Pads',
  spot: 'Customer spots',
  table: 'Tables',
  seat: 'Seats',
} as const satisfies Partial<Record<ThingKind, string>>;

export type ObjectKind = keyof typeof OBJECT_LAYERS;
export const OBJECT_KINDS = Object.keys(OBJECT_LAYERS) as readonly ObjectKind[];

const row = z.object({ key: z.string() }).catchall(z.json());
const tile = z.union([
  z.object({ wall: z.enum(layoutWalls.columns.kind.choices.map(({ value }) => value)) }),
  z.object({ zone: z.string() }),
  z.object({ newZone: z.enum(layoutZones.columns.kind.choices.map(({ value }) => value)) }),
]);

/**
 * All that a map cannot show, kept as JSON in one of its properties: keys, formulas, the designer's own columns, and
 * how floor and walls were cut into rectangles. What the map does show overrules it.
 */
export const recordSchema = z.object({
  version: z.literal(RECORD_VERSION),
  layout: row,
  /** The grid as it was exported. */
  size: z.object({ width: z.int(), height: z.int() }),
  rows: z.record(z.string(), z.array(row)),
  /** What each tile of the tileset stands for, by its ID. */
  tiles: z.array(tile),
});

export type LayoutRecord = z.infer<typeof recordSchema>;
export type TileMeaning = z.infer<typeof tile>;
