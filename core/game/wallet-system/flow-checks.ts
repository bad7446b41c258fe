import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Gift, WalletEconomy } from '#core/runtime/wallet-economy.ts';
import { type Campaign, simulateCampaign } from '../simulation/campaign.ts';
import { readLedger, readPerkLevels, totalCurrencies } from '../simulation/ledger.ts';
import { modifierWallets } from '../wallets/additions.ts';
import { compileWallets } from '../wallets/compile.ts';
import { messages } from './messages.ts';

function isGiven({ rewards, chests }: WalletEconomy, kind: Gift['kind'], key: string): boolean {
  const rows = [...rewards, ...chests.flatMap(({ drops }) => drops.filter(({ weight }) => weight > 0))];
  return rows.some(({ gift }) => gift.kind === kind && gift.key === key && gift.amount !== 0);
}

function hasSource(economy: WalletEconomy, key: string): boolean {
  return (
    isGiven(economy, 'currency', key) ||
    economy.resets.some(({ currency }) => currency === key) ||
    economy.perks.some(({ duplicateCurrency, duplicateAmount }) => duplicateCurrency === key && duplicateAmount > 0)
  );
}

/** Every player's campaign, or none if one of them cannot be played, which has an error of its own. */
function playAll(resolver: Resolver): Campaign[] {
  const played = catchFailure(() => resolver.keys('policies').map((policy) => simulateCampaign(resolver, { policy })));
  return played instanceof Failure ? [] : played;
}

/** Whether it keeps coming in the second half, none goes, and the player is not saving up: nothing is left to buy. */
function pilesUp({ slots, seconds }: Campaign, economy: WalletEconomy, key: string): boolean {
  const late = readLedger(slots).filter(
    (entry) => entry.kind === 'currency' && entry.key === key && entry.seconds > seconds / 2,
  );
  const { balance = 0 } = totalCurrencies(slots)[key] ?? {};
  const levels = readPerkLevels(slots);
  const costs = [
    ...economy.perks.map(({ key, currency, costs }) => ({ currency, cost: costs[levels[key] ?? 0] })),
    ...economy.chests,
    ...economy.items,
  ].flatMap(({ currency, cost }) => (currency === key && cost ? cost : []));
  return late.length > 0 && late.every(({ amount }) => amount > 0) && costs.every((cost) => cost <= balance);
}

/** Where each currency comes from and goes, and whether each perk is ever had. */
export function* checkFlows(resolver: Resolver): Iterable<Problem> {
  const economy = catchFailure(() => compileWallets(resolver));
  if (economy instanceof Failure || economy.currencies.length + economy.perks.length === 0) return;
  const campaigns = playAll(resolver);
  const counted = new Set(resolver.rows(modifierWallets).map(({ perCurrency }) => perCurrency));
  const working = new Set(resolver.rows(modifierWallets).map(({ perk }) => perk));
  const wares = [...economy.perks, ...economy.chests, ...economy.items];
  const dry = new Set<string | null>();
  for (const { key, start } of economy.currencies) {
    const [address, name] = [addressOf('currencies', key), nameOfRow(resolver, 'currencies', key)];
    if (start === 0 && !hasSource(economy, key)) {
      dry.add(key);
      yield warning(address, messages.noSource({ name }));
    }
    if (counted.has(key)) continue;
    if (!wares.some(({ currency }) => currency === key)) {
      yield warning(address, messages.noSink({ name }));
      continue;
    }
    const earners = campaigns.filter(({ slots }) => totalCurrencies(slots)[key]?.earned);
    const [first] = earners;
    if (!first || !earners.every((campaign) => pilesUp(campaign, economy, key))) continue;
    const { balance = 0, earned = 0 } = totalCurrencies(first.slots)[key] ?? {};
    const policy = nameOfRow(resolver, 'policies', first.policy);
    const amounts = { balance: formatAmount(balance), total: formatAmount(start + earned) };
    yield warning(address, messages.pilesUp({ name, policy, ...amounts }));
  }
  for (const { key, currency } of economy.perks) {
    const name = nameOfRow(resolver, 'perks', key);
    const isMissed = campaigns.length > 0 && !campaigns.some(({ slots }) => readPerkLevels(slots)[key]);
    if (currency === null && !isGiven(economy, 'perk', key))
      yield warning(addressOf('perks', key), messages.unobtainable({ name }));
    else if (isMissed && currency === null) yield warning(addressOf('perks', key), messages.neverWon({ name }));
    else if (isMissed && !dry.has(currency))
      yield warning(addressOf('perks', key, 'cost'), messages.outOfReach({ name }));
    else if (currency !== null && !working.has(key))
      yield warning(addressOf('perks', key), messages.doesNothing({ name }));
  }
}
