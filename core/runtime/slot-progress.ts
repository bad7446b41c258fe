import type { SlotEconomy } from './economy.ts';
import { followKey, followSlotId, type Migration } from './migrations.ts';
import { PackError } from './pack-files.ts';
import { Restaurant } from './restaurant.ts';

/** What a save holds of one restaurant. */
export interface SlotProgress {
  readonly slotId: number;
  /** Null at the very start of a slot, which then has its start coins. */
  readonly coins: number | null;
  /** By the key of each open station. */
  readonly levels: Readonly<Record<string, number>>;
  readonly cookers: Readonly<Record<string, number>>;
  /** Levels bought, by the upgrade's key. */
  readonly upgrades: Readonly<Record<string, number>>;
}

export type FieldChecks = Readonly<Record<string, (value: unknown) => boolean>>;

export const isAmount = (amount: unknown) => Number.isFinite(amount) && (amount as number) >= 0;
export const isCounts = (counts: unknown) =>
  typeof counts === 'object' && counts !== null && Object.values(counts).every((n) => Number.isInteger(n) && n >= 0);
export const isKeys = (keys: unknown) => Array.isArray(keys) && keys.every((key) => typeof key === 'string');

export const SLOT_CHECKS: FieldChecks = {
  slotId: Number.isInteger,
  coins: (coins) => coins === null || isAmount(coins),
  levels: isCounts,
  cookers: isCounts,
  upgrades: isCounts,
};

/** `path` leads to this part of the save, for the message. */
export function requireFields(part: unknown, checks: FieldChecks, path = ''): void {
  for (const [field, isGood] of Object.entries(checks)) {
    if (!isGood((part as Record<string, unknown> | undefined)?.[field]))
      throw new PackError('save', `The save has a bad "${path}${field}".`);
  }
}

export function migrateSlot(steps: readonly Migration[], save: SlotProgress): SlotProgress {
  const { id, restarts } = followSlotId(steps, save.slotId);
  const follow = (table: string, counts: SlotProgress['levels']) =>
    Object.fromEntries(restarts ? [] : Object.entries(counts).map(([key, n]) => [followKey(steps, table, key), n]));
  return {
    slotId: id,
    coins: restarts ? null : save.coins,
    levels: follow('stations', save.levels),
    cookers: follow('stations', save.cookers),
    upgrades: follow('upgrades', save.upgrades),
  };
}

export function saveSlot({ economy, stations, upgradeLevels }: Restaurant, coins: number): SlotProgress {
  const open = stations.filter(({ level }) => level > 0);
  return {
    slotId: economy.id,
    coins,
    levels: Object.fromEntries(open.map((station) => [station.economy.key, station.level])),
    cookers: Object.fromEntries(open.map((station) => [station.economy.key, station.cookers])),
    upgrades: Object.fromEntries(economy.template.upgrades.map(({ key }, at) => [key, upgradeLevels[at] ?? 0])),
  };
}

/** Whatever is above today's maximums is lowered to them. */
export function restoreSlot(
  economy: SlotEconomy,
  { levels, cookers, upgrades }: SlotProgress,
  items: readonly string[],
): Restaurant {
  const restaurant = new Restaurant(economy);
  const { template } = economy;
  const count = (counts: SlotProgress['levels'], key: string, least: number, most: number) =>
    Math.min(most, Math.max(least, Object.hasOwn(counts, key) ? (counts[key] as number) : 0));
  restaurant.restore({
    stations: template.stations.map(({ key, maxLevel, maxCookers }, index) => {
      const level = count(levels, key, index === 0 && !template.startsClosed ? 1 : 0, maxLevel);
      return { level, cookers: level === 0 ? 0 : count(cookers, key, 1, maxCookers) };
    }),
    upgradeLevels: template.upgrades.map(({ key, costs }) => count(upgrades, key, 0, costs.length)),
    items,
  });
  return restaurant;
}
