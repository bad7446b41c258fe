import { compileSlot } from '../economy/compile-slot.ts';
import { compileRule } from '../formula/rules.ts';
import { compilePriceRule } from '../market/rules.ts';
import { priceRules } from '../market/tables.ts';
import { exp, ln } from '../math/portable.ts';
import { listSlotsInPlayOrder, viewFromSlot } from '../progression/slot-view.ts';
import { SINGLE_KEY } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { SlotEconomy } from '../runtime/economy.ts';
import { quoteTrade } from '../runtime/market-rules.ts';
import { TrafficModel } from '../runtime/traffic.ts';
import { type RestaurantCase, solveRestaurant } from '../runtime/vectors.ts';
import { isRule } from '../schema/descriptor.ts';
import { catchFailure, Failure } from '../text/failure.ts';
import { arrayDepthOf } from './rule-arrays.ts';
import { listShippedTables, SETTINGS } from './shape.ts';

// Worked examples, with which a game proves its own arithmetic. They are worked out from the project, not the pack.

/** How far along each case is. The absences lie to both sides of any usual offline cap. */
const STAGES = [
  { name: 'start', share: 0, awaySeconds: 3600 },
  { name: 'midway', share: 0.5, awaySeconds: 172_800 },
  { name: 'end', share: 1, awaySeconds: 36_000 },
];

const isFiniteThroughout = (answers: object) => Object.values(answers).flat().every(Number.isFinite);

function poseRestaurant(
  { key, template }: SlotEconomy,
  { share, awaySeconds }: (typeof STAGES)[number],
  items: string[],
): RestaurantCase {
  const isOpen = (index: number | null) => (index ?? 0) <= (template.stations.length - 1) * share;
  const partOf = (most: number, index: number) => (isOpen(index) ? Math.max(1, Math.ceil(most * share)) : 0);
  return {
    slot: key,
    levels: template.stations.map(({ maxLevel }, index) => partOf(maxLevel, index)),
    cookers: template.stations.map(({ maxCookers }, index) => partOf(maxCookers, index)),
    upgradeLevels: template.upgrades.map(({ station, costs }) =>
      isOpen(station) ? Math.floor(costs.length * share) : 0,
    ),
    items: share === 1 ? items : [],
    ...{ tapsPerSecond: 2, awaySeconds, startTraffic: 0.25, playSeconds: 120 },
  };
}

/** The first slot of each template, every slot with overrides, and the last of all. */
export function listRestaurantVectors(resolver: Resolver): object[] {
  const seen = new Set<string>();
  return listSlotsInPlayOrder(resolver).flatMap((slot, at, all) => {
    const economy = compileSlot(resolver, slot);
    if (seen.has(economy.template.key) && viewFromSlot(resolver, slot) === resolver && at < all.length - 1) return [];
    seen.add(economy.template.key);
    return STAGES.flatMap((stage) => {
      const given = poseRestaurant(economy, stage, resolver.keys('items'));
      const answers = solveRestaurant(economy, given, new TrafficModel(economy.settings, { exp, ln }));
      // With every last upgrade bought a restaurant may overflow, though no player gets that far.
      return isFiniteThroughout(answers) ? { key: `${slot}.${stage.name}`, ...given, ...answers } : [];
    });
  });
}

/** Whole and broken, small and large. Each input of a rule starts at another of them. */
const SAMPLE_INPUTS = [0, 20, 2.5, 97, 54, 130, 1000];

export function listRuleVectors(resolver: Resolver): object[] {
  const vectors: object[] = [];
  for (const { name: table, columns } of listShippedTables(resolver.schema)) {
    for (const { name: column, type } of columns.values()) {
      if (type !== 'rule' || arrayDepthOf(table, column) > 0) continue;
      for (const row of table === SETTINGS ? [SINGLE_KEY] : resolver.keys(table)) {
        const rule = resolver.cell(table, row, column)?.value;
        if (!isRule(rule)) continue;
        for (const first of SAMPLE_INPUTS.keys()) {
          const inputs = rule.inputs.map((_, at) => SAMPLE_INPUTS[(first + at) % SAMPLE_INPUTS.length] as number);
          const value = compileRule(rule)(...inputs);
          const key = [table, row, column, String(first + 1)].filter(Boolean).join('.');
          if (Number.isFinite(value)) vectors.push({ key, table, row, column, inputs, value });
        }
      }
    }
  }
  return vectors;
}

const SAMPLE_LOTS = [1, 27, 100];

export function listTradeVectors(resolver: Resolver): object[] {
  return resolver.requireRows(priceRules).flatMap((row) =>
    (['buy', 'sell'] as const).flatMap((side) =>
      SAMPLE_LOTS.flatMap((lots) => {
        const { resource, basePrice } = row;
        const quote = catchFailure(() => quoteTrade(compilePriceRule(row), basePrice, side, lots));
        return quote instanceof Failure ? [] : { key: `${resource}.${side}.${lots}`, resource, side, lots, ...quote };
      }),
    ),
  );
}
