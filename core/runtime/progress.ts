import { followKey, followSlotId, listSteps, type Migration } from './migrations.ts';
import { type Pack, readRows } from './pack.ts';
import { PackError } from './pack-files.ts';
import type { Counts, WalletState } from './wallet-economy.ts';
import { hasWallet } from './wallet-pack.ts';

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
  /** Those that the game itself has set. What was bought or won is in the wallet. */
  readonly items: readonly string[];
  /** Only in a game that has wallets. */
  readonly walletState?: WalletState;
}

const isCounts = (counts: unknown) =>
  typeof counts === 'object' && counts !== null && Object.values(counts).every((n) => Number.isInteger(n) && n >= 0);

const FIELD_CHECKS: Record<Exclude<keyof Progress, 'city' | 'walletState'>, (value: unknown) => boolean> = {
  release: (release) => typeof release === 'string',
  slotId: Number.isInteger,
  coins: (coins) => coins === null || (Number.isFinite(coins) && (coins as number) >= 0),
  levels: isCounts,
  cookers: isCounts,
  upgrades: isCounts,
  items: (items) => Array.isArray(items) && items.every((item) => typeof item === 'string'),
};

/** The table whose keys each list of a wallet goes by. */
const WALLET_LISTS = {
  balances: 'currencies',
  perks: 'perks',
  items: 'items',
  boosts: 'items',
  pity: 'chests',
  drops: 'drops',
  rewardParts: 'rewards',
  dropParts: 'drops',
  resetsPaid: 'resets',
} as const;
const WALLET_NUMBERS = ['lifeEarned', 'lifetimeEarned', 'topSlotId', 'topPlayerLevel'] as const;

const isAmount = (amount: unknown) => Number.isFinite(amount) && (amount as number) >= 0;

/** What a row that is gone had is dropped. */
function migrateWallet(pack: Pack, steps: readonly Migration[], state: WalletState): WalletState {
  const refuse = (field: string) => new PackError('save', `The save has a bad "walletState.${field}".`);
  for (const field of WALLET_NUMBERS) if (!isAmount(state?.[field])) throw refuse(field);
  const lists = Object.entries(WALLET_LISTS).map(([field, table]): [string, Counts] => {
    const counts = state[field as keyof typeof WALLET_LISTS];
    const isList = typeof counts === 'object' && counts !== null && !Array.isArray(counts);
    if (!isList || !Object.values(counts).every(isAmount) || (field === 'perks' && !isCounts(counts)))
      throw refuse(field);
    const keys = new Set(pack.rows(table).map(({ key }) => key));
    const followed = Object.entries(counts).map(([key, count]) => [followKey(steps, table, key), count] as const);
    return [field, Object.fromEntries(followed.filter(([key]) => keys.has(key)))];
  });
  return { ...state, ...Object.fromEntries(lists), topSlotId: followSlotId(steps, state.topSlotId).id };
}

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
    ...(save.walletState !== undefined &&
      hasWallet(pack) && { walletState: migrateWallet(pack, steps, save.walletState) }),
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
