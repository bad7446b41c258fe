import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Gift } from '#core/runtime/wallet-economy.ts';
import { reportFailure } from '../economy/checks.ts';
import { attentionSettings } from '../economy/settings.ts';
import { listStops } from '../progression/gates.ts';
import { slots } from '../progression/tables.ts';
import { itemPrices } from '../wallets/additions.ts';
import {
  compileChest,
  compileDrop,
  compilePerk,
  compileReward,
  compileWallets,
  recallRules,
} from '../wallets/compile.ts';
import { compileWish } from '../wallets/habits.ts';
import { findLoop } from '../wallets/loops.ts';
import { messages as walletMessages } from '../wallets/messages.ts';
import { chests, drops, perks, rewards, wishes } from '../wallets/tables.ts';
import { messages } from './messages.ts';

interface Where {
  readonly slot?: string | null;
  readonly city?: string | null;
}

/** What an amount is worked out from, in each slot of the campaign that `where` allows. */
function listInputs(resolver: Resolver, where: Where = {}): { cityIndex: number; playerLevel: number }[] {
  return listStops(resolver).flatMap(({ slot, playerLevel }) =>
    slot &&
    playerLevel !== undefined &&
    (where.slot ?? slot.key) === slot.key &&
    (where.city ?? slot.city) === slot.city
      ? { cityIndex: slot.cityIndex, playerLevel }
      : [],
  );
}

function* checkAmount(resolver: Resolver, address: string, rule: Rule, where?: Where): Iterable<Problem> {
  const run = compileRule(rule);
  const inputs = typeof rule.expression === 'number' ? [{ cityIndex: 0, playerLevel: 1 }] : listInputs(resolver, where);
  for (const { cityIndex, playerLevel } of inputs) {
    const amount = run(cityIndex, playerLevel);
    if (amount >= 0 && amount <= MAX_AMOUNT) continue;
    yield error(address, walletMessages.badAmount({ amount: formatAmount(amount), cityIndex, playerLevel }));
    return;
  }
}

export function* checkRewards(resolver: Resolver): Iterable<Problem> {
  for (const row of resolver.rows(rewards)) {
    const { key, trigger, slot, city } = row;
    const at = (column: string) => addressOf(rewards.name, key, column);
    yield* reportFailure(() => compileReward(row));
    yield* checkAmount(resolver, at('amount'), row.amount, row);
    const home = slot === null ? undefined : resolver.value(slots, slot, 'city');
    if (home !== undefined && city !== null && home !== city) yield warning(at('city'), messages.slotElsewhere);
    else if (home !== undefined && trigger === 'cityCompleted' && resolver.keys(slots.name, home).at(-1) !== slot)
      yield warning(at('slot'), messages.notLastSlot);
    if (trigger === 'vip' && resolver.value(attentionSettings, '', 'vipPaySeconds') === 0)
      yield warning(at('trigger'), messages.noVips);
  }
}

export function* checkWares(resolver: Resolver): Iterable<Problem> {
  for (const row of resolver.rows(perks)) {
    yield* reportFailure(() => compilePerk(row));
    if (row.duplicateAmount > 0 && row.duplicateCurrency === null)
      yield warning(addressOf(perks.name, row.key, 'duplicateAmount'), messages.duplicateIgnored);
  }
  for (const row of resolver.rows(drops)) {
    yield* reportFailure(() => compileDrop(row));
    yield* checkAmount(resolver, addressOf(drops.name, row.key, 'amount'), row.amount);
  }
  for (const row of resolver.rows(chests)) {
    const { key, name, pity } = row;
    const chest = catchFailure(() => compileChest(resolver, row));
    if (chest instanceof Failure) {
      // A bad drop has an error of its own.
      if (chest.place.address?.startsWith(`${chests.name}.`)) yield error(chest.place.address, chest.text);
      continue;
    }
    const drawn = chest.drops.filter(({ weight }) => weight > 0);
    if (drawn.length === 0) yield warning(addressOf(chests.name, key), messages.emptyChest({ name }));
    else if (pity !== null && !drawn.some(({ rare }) => rare))
      yield warning(addressOf(chests.name, key, 'pity'), messages.pityWithoutRare({ name }));
  }
  for (const { key, currency, cost } of resolver.rows(itemPrices))
    if (currency !== null && cost === null) yield error(addressOf('items', key, 'cost'), walletMessages.needsCost);
  for (const table of [perks, chests, itemPrices]) {
    for (const { key, currency, cost } of resolver.rows(table))
      if (currency === null && cost !== null) yield warning(addressOf(table.name, key, 'cost'), messages.costIgnored);
  }
}

export function* checkWishes(resolver: Resolver): Iterable<Problem> {
  /** Each a policy and a currency that one of its wishes takes for ever. */
  const drained = new Set<string>();
  for (const row of resolver.rows(wishes)) {
    const wish = catchFailure(() => compileWish(row));
    if (wish instanceof Failure) {
      yield* reportFailure(() => compileWish(row));
      continue;
    }
    const { kind, key, upTo } = wish;
    const table = `${kind}s`;
    const read = (column: string) => resolver.cell(table, key, column)?.value ?? null;
    const name = nameOfRow(resolver, table, key);
    const purse = `${row.policy}.${read('currency')}`;
    const count = Number(read('maxLevel'));
    if (read('currency') === null) yield warning(addressOf(wishes.name, row.key, kind), messages.notForSale({ name }));
    else if (drained.has(purse)) yield warning(addressOf(wishes.name, row.key), messages.behindEndless);
    else if (kind === 'perk' && upTo !== null && upTo > count)
      yield warning(addressOf(wishes.name, row.key, 'upTo'), messages.aboveMaximum({ name, count }));
    const isEndless = kind === 'chest' ? read('gate') === null : kind === 'item' && read('durationSeconds') !== null;
    if (upTo === null && isEndless) drained.add(purse);
  }
}

/** The most slots in which a loop is looked for. Each look takes some milliseconds. */
const MAX_LOOP_PLACES = 24;

export function* checkLoops(resolver: Resolver): Iterable<Problem> {
  const economy = catchFailure(() => compileWallets(resolver));
  if (economy instanceof Failure || economy.chests.length === 0) return;
  const rules = recallRules(economy);
  const inputs = listInputs(resolver);
  const findAt =
    ({ cityIndex, playerLevel }: (typeof inputs)[number]) =>
    (gift: Gift) =>
      rules.findAmount(gift, cityIndex, playerLevel);
  // With every drop at its richest there is mostly no loop, and then there is none anywhere.
  if (!findLoop(rules, (gift) => inputs.reduce((most, each) => Math.max(most, findAt(each)(gift) || 0), 0))) return;
  const stride = Math.ceil(inputs.length / MAX_LOOP_PLACES);
  for (const each of inputs.filter((_, at) => (inputs.length - 1 - at) % stride === 0)) {
    const loop = findLoop(rules, findAt(each));
    if (!loop) continue;
    yield error(
      loop.place.address as string,
      loop.say((table, key) => nameOfRow(resolver, table, key)),
    );
    return;
  }
}
