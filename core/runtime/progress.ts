import { hasEvents, listRoute } from './event-pack.ts';
import { type EventStates, migrateEvents } from './event-progress.ts';
import { followKey, followSlotId, listSteps, type Migration } from './migrations.ts';
import { type Pack, readRows } from './pack.ts';
import { PackError } from './pack-files.ts';
import {
  type FieldChecks,
  isAmount,
  isCounts,
  isKeys,
  migrateSlot,
  requireFields,
  SLOT_CHECKS,
  type SlotProgress,
} from './slot-progress.ts';
import type { Counts, WalletState } from './wallet-economy.ts';
import { hasWallet } from './wallet-pack.ts';

/** A player's save, as plain JSON. */
export interface Progress extends SlotProgress {
  /** The release whose IDs and keys these are. */
  readonly release: string;
  readonly city: string;
  /** Those that the game itself has set. What was bought or won is in the wallet. */
  readonly items: readonly string[];
  /** Only in a game that has wallets. */
  readonly walletState?: WalletState;
  /** Only in a game that has events. */
  readonly eventState?: EventStates;
}

const FIELD_CHECKS: FieldChecks = { release: (release) => typeof release === 'string', ...SLOT_CHECKS, items: isKeys };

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

/** Of a slot of the campaign. */
export function findSlotKey(pack: Pack, id: number): string {
  const slot = listRoute(pack).find((row) => row.id === id);
  if (slot) return slot.key;
  const isInEvent = pack.rows('slots').some((row) => row.id === id);
  throw new PackError(
    'unknown-key',
    isInEvent ? `The slot with the ID ${id} is in an event.` : `No slot has the ID ${id}.`,
  );
}

/**
 * Brings a save up to the pack's release, through every release between. The result names the new release, so no
 * map is ever applied twice. Fields that a game has added to the save are kept.
 */
export function migrateProgress<Save extends Progress>(pack: Pack, save: Save): Save {
  requireFields(save, FIELD_CHECKS);
  const steps = listSteps(readRows<Migration>(pack, 'migrations'), save.release, pack.release);
  const slot = migrateSlot(steps, save);
  return {
    ...save,
    ...(save.walletState !== undefined &&
      hasWallet(pack) && { walletState: migrateWallet(pack, steps, save.walletState) }),
    ...(save.eventState !== undefined &&
      hasEvents(pack) && { eventState: migrateEvents(pack, steps, save.eventState) }),
    release: pack.release,
    city: pack.row('slots', findSlotKey(pack, slot.slotId)).city,
    ...slot,
    items: save.items
      .map((item) => followKey(steps, 'items', item))
      .filter((item) => pack.rows('items').some(({ key }) => key === item)),
  };
}
