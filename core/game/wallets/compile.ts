import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { OPERATIONS } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { isSystemOn } from '#core/engine/systems/schema.ts';
import type {
  ChestEconomy,
  DropEconomy,
  ItemEconomy,
  PerkEconomy,
  ResetEconomy,
  RewardEconomy,
  WalletEconomy,
} from '#core/runtime/wallet-economy.ts';
import { WalletRules } from '#core/runtime/wallet-rules.ts';
import { tabulateLevels } from '../economy/level-tables.ts';
import { items } from '../economy/modifier-tables.ts';
import { gates } from '../progression/tables.ts';
import { itemPrices } from './additions.ts';
import { requireRisingGain } from './gain.ts';
import { messages } from './messages.ts';
import { resets } from './reset-tables.ts';
import { chests, currencies, drops, GIFT_KINDS, perks, rewards } from './tables.ts';

export const hasWallets = (resolver: Pick<Resolver, 'schema'>) =>
  isSystemOn(resolver, 'wallets') && isSystemOn(resolver, 'tycoon');
export const hasResets = (resolver: Resolver) => hasWallets(resolver) && isSystemOn(resolver, 'prestige');

/** The one of some cells that is filled in. `locate` gives a cell's address. */
export function requireOne<Kind extends string>(
  cells: Readonly<Record<NoInfer<Kind>, string | null>>,
  kinds: readonly Kind[],
  locate: (kind: Kind) => string,
  reasons: readonly [none: Text, several: Text],
): { kind: Kind; key: string } {
  const [kind, other] = kinds.filter((each) => cells[each] !== null);
  if (kind === undefined) throw new Failure(reasons[0], { address: locate(kinds[0] as Kind) });
  if (other !== undefined) throw new Failure(reasons[1], { address: locate(other) });
  return { kind, key: cells[kind] as string };
}

const GIFT_FAULTS = [messages.needsGift, messages.twoGifts] as const;

export function compileReward(row: ResolvedRow<typeof rewards>): RewardEconomy {
  const { key, trigger, slot, city, gate, amount } = row;
  const given = requireOne(row, GIFT_KINDS, (kind) => addressOf(rewards.name, key, kind), GIFT_FAULTS);
  return { key, trigger, slot, city, gate, gift: { ...given, amount: amount.expression } };
}

export function compileDrop(row: ResolvedRow<typeof drops>): DropEconomy {
  const { key, weight, rare, amount } = row;
  const locate = (kind: string) => addressOf(drops.name, key, kind === 'chest' ? 'givesChest' : kind);
  const given = requireOne({ ...row, chest: row.givesChest }, GIFT_KINDS, locate, GIFT_FAULTS);
  return { key, weight, rare, gift: { ...given, amount: amount.expression } };
}

function requireCost(table: string, row: { key: string; currency: string | null; cost: unknown }): void {
  if (row.currency !== null && row.cost === null)
    throw new Failure(messages.needsCost, { address: addressOf(table, row.key, 'cost') });
}

export function compilePerk(row: ResolvedRow<typeof perks>): PerkEconomy {
  const { key, currency, cost, maxLevel, gate, duplicateCurrency, duplicateAmount } = row;
  requireCost(perks.name, row);
  const costs = currency !== null && cost ? tabulateLevels(cost, 0, maxLevel, addressOf(perks.name, key, 'cost')) : [];
  return { key, currency, costs, maxLevel, gate, duplicateCurrency, duplicateAmount };
}

export function compileChest(resolver: Resolver, row: ResolvedRow<typeof chests>): ChestEconomy {
  const { key, currency, cost, draws, pity, gate } = row;
  requireCost(chests.name, row);
  return { key, currency, cost, draws, pity, gate, drops: resolver.requireRows(drops, key).map(compileDrop) };
}

function compileItem(resolver: Resolver, { key, durationSeconds }: ResolvedRow<typeof items>): ItemEconomy {
  const { currency, cost } = resolver.requireRow(itemPrices, key);
  return { key, currency, cost, durationSeconds };
}

export function compileReset(resolver: Resolver, key: string): ResetEconomy {
  return resolver.memo(`reset ${key}`, () => {
    const { currency, gain, cumulative, scope, gate } = resolver.requireRow(resets, key);
    requireRisingGain(gain, addressOf(resets.name, key, 'gain'));
    return { key, currency, gain: gain.expression, cumulative, scope, gate };
  });
}

/**
 * The wallet's tables as plain numbers, for a project that `hasWallets`. It is the same object for as long as its
 * content is the same. Throws a Failure with an address.
 */
export function compileWallets(resolver: Resolver): WalletEconomy {
  return resolver.steadyMemo('wallet economy', () => ({
    currencies: resolver.requireRows(currencies).map(({ key, start }) => ({ key, start })),
    rewards: resolver.requireRows(rewards).map(compileReward),
    perks: resolver.requireRows(perks).map(compilePerk),
    chests: resolver.requireRows(chests).map((row) => compileChest(resolver, row)),
    items: resolver.requireRows(items).map((row) => compileItem(resolver, row)),
    gates: resolver.requireRows(gates).map(({ key, slotId, playerLevel }) => ({ key, slotId, playerLevel })),
    resets: hasResets(resolver) ? resolver.keys(resets.name).map((key) => compileReset(resolver, key)) : [],
  }));
}

const known = new WeakMap<WalletEconomy, Map<string | undefined, WalletRules>>();

/** What a `Wallet` is made from. A perk that is left out has no levels, and turns into nothing. */
export function recallRules(economy: WalletEconomy, withoutPerk?: string): WalletRules {
  const byPerk = known.get(economy) ?? new Map<string | undefined, WalletRules>();
  let rules = byPerk.get(withoutPerk);
  if (!rules) {
    const left = economy.perks.map((perk) =>
      perk.key === withoutPerk ? { ...perk, costs: [], maxLevel: 0, duplicateAmount: 0 } : perk,
    );
    rules = new WalletRules({ ...economy, perks: left }, OPERATIONS);
    known.set(economy, byPerk.set(withoutPerk, rules));
  }
  return rules;
}
