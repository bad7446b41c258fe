import { patchRows } from '#core/engine/edits/rows.ts';
import type { Json, Project } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { dishes } from '../economy/tables.ts';
import { formulaOfColumn, LADDER_COLUMNS, type LadderColumn } from './ladder.ts';

export type Measure = LadderColumn | 'valuePerSecond' | 'customersPerMinute';

/** A bad cell, and whatever depends on it, is NaN. */
export interface DishFigures extends Readonly<Record<Measure, number>> {
  readonly key: string;
  readonly name: string;
  /** The columns in which it holds something of its own in place of the rule. */
  readonly overridden: readonly LadderColumn[];
}

export interface Tier {
  readonly tier: number;
  readonly dishes: readonly DishFigures[];
  /** The dish that stands for the tier: the first of those with the fewest overrides. */
  readonly typical: DishFigures;
}

function readFigures(resolver: Resolver, key: string): DishFigures {
  const read = (column: LadderColumn | 'valuePerSecond') => resolver.value(dishes, key, column) ?? Number.NaN;
  return {
    key,
    name: nameOfRow(resolver, dishes.name, key),
    price: read('price'),
    cookSeconds: read('cookSeconds'),
    unlockCost: read('unlockCost'),
    valuePerSecond: read('valuePerSecond'),
    customersPerMinute: 60 / read('cookSeconds'),
    overridden: LADDER_COLUMNS.filter(
      (column) =>
        formulaOfColumn(resolver, column) !== undefined &&
        resolver.cell(dishes.name, key, column)?.source !== 'columnFormula',
    ),
  };
}

/** The tiers that have a dish, in rising order. Any number of dishes may share one. */
export function listTiers(resolver: Resolver): readonly Tier[] {
  return resolver.memo('dish tiers', () => {
    const byTier = new Map<number, DishFigures[]>();
    for (const key of new Set(resolver.keys(dishes.name))) {
      const tier = resolver.value(dishes, key, 'tier');
      if (tier === undefined) continue;
      const members = byTier.get(tier) ?? [];
      byTier.set(tier, members);
      members.push(readFigures(resolver, key));
    }
    return [...byTier]
      .sort(([a], [b]) => a - b)
      .map(([tier, members]) => ({
        tier,
        dishes: members,
        typical: members.reduce((best, dish) => (dish.overridden.length < best.overridden.length ? dish : best)),
      }));
  });
}

/** Gives every dish of a tier one value, or with `undefined` hands them all back to the rule. */
export function overrideTier(project: Project, tier: Tier, column: LadderColumn, value: Json | undefined): Project {
  return patchRows(
    project,
    dishes.name,
    tier.dishes.map(({ key }) => [key, { [column]: value }]),
  );
}
