import { exp, ln } from '#core/base/math/portable.ts';
import { OPERATIONS } from '#core/engine/formula/rules.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { recallCircuit } from '#core/runtime/circuit.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import { TrafficModel } from '#core/runtime/traffic.ts';
import { type RestaurantCase, solveRestaurant } from '#core/runtime/vectors.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { listSlotsInPlayOrder, viewFromSlot } from '../progression/slot-view.ts';
import { hasWallets } from '../wallets/compile.ts';

/** How far along each case is. The absences lie to both sides of any usual offline cap. */
const STAGES = [
  { name: 'start', share: 0, awaySeconds: 3600 },
  { name: 'midway', share: 0.5, awaySeconds: 172_800 },
  { name: 'end', share: 1, awaySeconds: 36_000 },
];

const MOST_POSED_BALANCE = 50;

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

function poseWealth({ template }: SlotEconomy, share: number) {
  const { perks, currencies } = recallCircuit(template);
  const maxLevelOf = (perk: string) =>
    template.modifiers.find(({ condition }) => condition.kind === 'perk' && condition.item === perk)?.totals.length ??
    0;
  const perkLevels = perks.map((perk) => Math.ceil(maxLevelOf(perk) * share));
  return { perks, perkLevels, currencies, balances: currencies.map(() => MOST_POSED_BALANCE * share) };
}

/** The first slot of each template, every slot with overrides, and the last of all. */
export function listRestaurantVectors(resolver: Resolver): object[] {
  const seen = new Set<string>();
  return listSlotsInPlayOrder(resolver).flatMap((slot, at, all) => {
    const economy = compileSlot(resolver, slot);
    if (seen.has(economy.template.key) && viewFromSlot(resolver, slot) === resolver && at < all.length - 1) return [];
    seen.add(economy.template.key);
    return STAGES.flatMap((stage) => {
      const wealth = hasWallets(resolver) && poseWealth(economy, stage.share);
      const given = { ...poseRestaurant(economy, stage, resolver.keys('items')), ...wealth };
      const answers = solveRestaurant(economy, given, new TrafficModel(economy.settings, { exp, ln }), OPERATIONS);
      // With every last upgrade bought a restaurant may overflow, though no player gets that far.
      return isFiniteThroughout(answers) ? { key: `${slot}.${stage.name}`, ...given, ...answers } : [];
    });
  });
}
