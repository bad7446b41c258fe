import { addressOf } from '#core/engine/project/address.ts';
import type { JsonObject } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { type Rect, rectOf, type Size } from './rect.ts';
import { layouts, type layoutWalls, layoutZones, THING_TABLES } from './tables.ts';

export type ThingKind = keyof typeof THING_TABLES;
export const THING_KINDS = Object.keys(THING_TABLES) as readonly ThingKind[];

export type Zone = ResolvedRow<typeof layoutZones>;
export type ZoneKind = Zone['kind'];
export type WallKind = ResolvedRow<typeof layoutWalls>['kind'];

/** Anything that has a place on a plan. Whatever its kind, it covers a rectangle of cells. */
export interface Thing extends Rect {
  readonly kind: ThingKind;
  readonly key: string;
  /** An area's zone. */
  readonly zone?: string;
  /** A wall's look. */
  readonly wall?: WallKind;
  /** A pad's number, from 1. */
  readonly number?: number;
  /** A seat's table. */
  readonly table?: string;
  /** For a pasted thing, the other cells of the row that it was copied from. */
  readonly extras?: JsonObject;
}

/** One layout, gathered from its tables. Rows with a bad cell are left out. */
export interface Plan extends Size {
  readonly key: string;
  readonly zones: readonly Zone[];
  /** From the floor upwards, and within a kind in row order. */
  readonly things: readonly Thing[];
}

/** Throws a Failure if the layout is missing or its own row is bad. */
export function readPlan(resolver: Resolver, key: string): Plan {
  return resolver.memo(`plan of ${key}`, () => {
    const { width, height } = resolver.requireRow(layouts, key);
    const read = <K extends ThingKind>(kind: K) => resolver.rows(THING_TABLES[kind], key);
    const place = (kind: ThingKind, row: { key: string; x: number; y: number }, details?: Partial<Thing>) => {
      const { x, y, width, height } = rectOf(row);
      return { kind, key: row.key, x, y, width, height, ...details };
    };
    const things: Thing[] = [
      ...read('area').map((row) => place('area', row, { zone: row.zone })),
      ...read('wall').map((row) => place('wall', row, { wall: row.kind })),
      ...read('connector').map((row) => place('connector', row)),
      ...read('entrance').map((row) => place('entrance', row)),
      ...read('pad').map((row) => place('pad', row, { number: row.position })),
      ...read('spot').map((row) => place('spot', row)),
      ...read('table').map((row) => place('table', row)),
      ...read('seat').map((row) => place('seat', row, { table: row.table ?? undefined })),
    ];
    return { key, width, height, zones: resolver.rows(layoutZones, key), things };
  });
}

export function listThings(plan: Plan, ...kinds: ThingKind[]): Thing[] {
  return plan.things.filter((thing) => kinds.includes(thing.kind));
}

/** A thing's address, which is also what tells it from the others. */
export function addressOfThing({ kind, key }: Pick<Thing, 'kind' | 'key'>): string {
  return addressOf(THING_TABLES[kind].name, key);
}

/** Works something out once for each plan. */
export function oncePerPlan<T>(compute: (plan: Plan) => T): (plan: Plan) => T {
  const known = new WeakMap<Plan, T>();
  return (plan) => {
    if (!known.has(plan)) known.set(plan, compute(plan));
    return known.get(plan) as T;
  };
}
