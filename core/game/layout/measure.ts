import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { createWalkSpace, layFloor, listStandingCells, UNREACHED, walkFrom } from './floor.ts';
import { describeThing, messages } from './messages.ts';
import { addressOfThing, listThings, oncePerPlan, type Plan, readPlan } from './plan.ts';
import { findCutOff } from './reach.ts';
import { layoutChildTables } from './system-tables.ts';
import { layoutSettings } from './tables.ts';

/** What a floor plan means for the economy. */
export interface LayoutMeasure {
  /** For each pad in order, the mean walk to the customer spots and seats, in cells. */
  readonly walkCells: readonly number[];
  /** For each pad in order, the time to take a dish out and come back. Station `i` stands on pad `[i]`. */
  readonly carrySeconds: readonly number[];
  /** The most customers a second that the spots and seats can take. */
  readonly seatLimit: number;
}

/** Throws a Failure with an address if a cell is bad, there is no place for a customer, or a walk is impossible. */
export function measureLayout(resolver: Resolver, key: string): LayoutMeasure {
  return resolver.memo(`measure of ${key}`, () => {
    const plan = readPlan(resolver, key);
    for (const table of layoutChildTables) resolver.requireRows(table, key);
    const { walkSpeed, counterSeconds, diningSeconds } = resolver.settings(layoutSettings);
    const walkCells = measureWalks(plan);
    return {
      walkCells,
      carrySeconds: walkCells.map((cells) => (2 * cells) / walkSpeed),
      seatLimit: listThings(plan, 'spot').length / counterSeconds + listThings(plan, 'seat').length / diningSeconds,
    };
  });
}

const measureWalks = oncePerPlan((plan: Plan): number[] => {
  const places = listThings(plan, 'spot', 'seat').map(({ x, y }) => y * plan.width + x);
  if (places.length === 0) throw new Failure(messages.noCustomers, { address: addressOf('layouts', plan.key) });
  const cutOff = findCutOff(plan).find(({ kind }) => kind !== 'entrance');
  if (cutOff) throw new Failure(messages.cutOff({ thing: describeThing(cutOff) }), { address: addressOfThing(cutOff) });

  const floor = layFloor(plan);
  const space = createWalkSpace(floor);
  return listThings(plan, 'pad').map((pad) => {
    space.distances.fill(UNREACHED);
    const { distances } = walkFrom(floor, listStandingCells(floor, pad), space);
    return places.reduce((sum, cell) => sum + (distances[cell] as number), 0) / places.length;
  });
});
