import { followKey, followSlotId, listSteps, type Migration } from './migrations.ts';
import { type Pack, readRows } from './pack.ts';
import { PackError } from './pack-files.ts';

/** A player's save, as plain JSON. */
export interface Progress {
  /** The release whose IDs and keys these are. */
  readonly release: string;
  readonly city: string;
  readonly slotId: number;
  /** Null at the very start of a slot, which then has its start coins. */
  readonly coins: number | null;
  /** By the key of each open station. */
  readonly levels: Readonly<Record<string, number>>;
  readonly cookers: Readonly<Record<string, number>>;
  /** Levels bought, by the upgrade's key. */
  readonly upgrades: Readonly<Record<string, number>>;
  readonly items: readonly string[];
}

const isCounts = (counts: unknown) =>
  typeof counts === 'object' && counts !== null && Object.values(counts).every((n) => Number.isInteger(n) && n >= 0);

const FIELD_CHECKS: Record<Exclude<keyof Progress, 'city'>, (value: unknown) => boolean> = {
  release: (release) => typeof release === 'string',
  slotId: Number.isInteger,
  coins: (coins) => coins === null || (Number.isFinite(coins) && (coins as number) >= 0),
  levels: isCounts,
  cookers: isCounts,
  upgrades: isCounts,
  items: (items) => Array.isArray(items) && items.every((item) => typeof item === 'string'),
};

export function findSlotKey(pack: Pack, id: number): string {
  const slot = pack.rows('slots').find((row) => row.id === id);
  if (slot) return slot.key;
  throw new PackError('unknown-key', `No slot has the ID ${id}.`);
}

/**
 * Brings a save up to the pack's release, through every release between. The result names the new release, so no
 * map is ever applied twice. Fields that a game has added to the save are kept.
 */
export function migrateProgress<Save extends Progress>(pack: Pack, save: Save): Save {
  for (const [field, isGood] of Object.entries(FIELD_CHECKS)) {
    if (!isGood(save?.[field as keyof Progress])) throw new PackError('save', `The save has a bad "${field}".`);
  }
  const steps = listSteps(readRows<Migration>(pack, 'migrations'), save.release, pack.release);
  const { id, restarts } = followSlotId(steps, save.slotId);
  const follow = (table: string, counts: Progress['levels']) =>
    Object.fromEntries(restarts ? [] : Object.entries(counts).map(([key, n]) => [followKey(steps, table, key), n]));
  return {
    ...save,
    release: pack.release,
    city: pack.row('slots', findSlotKey(pack, id)).city,
    slotId: id,
    coins: restarts ? null : save.coins,
    levels: follow('stations', save.levels),
    cookers: follow('stations', save.cookers),
    upgrades: follow('upgrades', save.upgrades),
    items: save.items
      .map((item) => followKey(steps, 'items', item))
      .filter((item) => pack.rows('items').some(({ key }) => key === item)),
  };
}
