import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { ResetEconomy, WalletEconomy } from '#core/runtime/wallet-economy.ts';
import { reportFailure } from '../economy/checks.ts';
import { type Campaign, simulateCampaign } from '../simulation/campaign.ts';
import { listLives, readLedger } from '../simulation/ledger.ts';
import { modifierWallets } from '../wallets/additions.ts';
import { compileReset, compileWallets, hasResets, recallRules } from '../wallets/compile.ts';
import { messages as walletMessages } from '../wallets/messages.ts';
import { policyResets, resets } from '../wallets/reset-tables.ts';
import { messages } from './check-messages.ts';
import { checkRepayment } from './trials.ts';

/** Lifetime earnings at which a life that has earned nothing is tried. */
const LIFETIMES = [0, 1e6, 1e15, 1e40, 1e100];

/** Why a reset is of no use to these players, if it is not. */
function judgeFirstReset(resolver: Resolver, economy: WalletEconomy, reset: ResetEconomy, played: readonly Campaign[]) {
  const { key, currency } = reset;
  const isCounted = resolver.rows(modifierWallets).some(({ perCurrency }) => perCurrency === currency);
  const isSpent = [...economy.perks, ...economy.chests, ...economy.items].some((ware) => ware.currency === currency);
  const name = nameOfRow(resolver, 'currencies', currency);
  if (!isCounted && !isSpent)
    return warning(addressOf(resets.name, key, 'currency'), messages.buysNothing({ currency: name }));
  const address = addressOf(resets.name, key, 'gain');
  const makers = played.filter(({ slots }) => listLives(slots).some((life) => life.reset === key));
  const richest = played.reduce<Campaign | undefined>((a, b) => (a && a.earned >= b.earned ? a : b), undefined);
  if (richest && makers.length === 0) {
    const { earned } = richest;
    const pay = formatAmount(Math.floor(recallRules(economy).findGain(reset, earned, earned)));
    const policy = nameOfRow(resolver, 'policies', richest.policy);
    return warning(address, messages.neverReached({ policy, earned: formatAmount(earned), pay }));
  }
  // A balance that is counted works at once. Otherwise the pay must buy something before the player resets again.
  const idle = isCounted ? [] : makers.filter((campaign) => !spendsFirstPay(campaign, reset));
  if (!idle[0] || idle.length < makers.length) {
    const opener = makers.find((campaign) => !idle.includes(campaign) && listLives(campaign.slots)[0]?.reset === key);
    return opener && checkRepayment(resolver, opener);
  }
  const gained = formatAmount(listLives(idle[0].slots).find((life) => life.reset === key)?.gained ?? 0);
  const policy = nameOfRow(resolver, 'policies', idle[0].policy);
  return warning(address, messages.tooLittle({ policy, gained, currency: name }));
}

function spendsFirstPay({ slots }: Campaign, { key, currency }: ResetEconomy): boolean {
  const entries = readLedger(slots).filter((entry) => entry.kind === 'currency' && entry.key === currency);
  const [first = 0, second] = entries.flatMap(({ address }, at) => (address === addressOf(resets.name, key) ? at : []));
  return entries.slice(first, second).some(({ amount }) => amount < 0);
}

export function* checkResets(resolver: Resolver): Iterable<Problem> {
  if (!hasResets(resolver)) return;
  for (const { key } of resolver.rows(resets)) yield* reportFailure(() => compileReset(resolver, key));
  const economy = catchFailure(() => compileWallets(resolver));
  if (economy instanceof Failure || economy.resets.length === 0) return;
  const policies = resolver.rows(policyResets).filter(({ resetRatio }) => resetRatio !== null);
  const played = catchFailure(() => policies.map(({ key: policy }) => simulateCampaign(resolver, { policy })));
  for (const reset of economy.resets) {
    const isFree = LIFETIMES.some((lifetime) => recallRules(economy).findGain(reset, 0, lifetime) >= 1);
    if (isFree && !reset.cumulative)
      yield error(addressOf(resets.name, reset.key, 'gain'), walletMessages.resetsAtOnce);
    else if (policies.length === 0) yield warning(addressOf(resets.name, reset.key), messages.neverResets);
    else if (!(played instanceof Failure)) yield* [judgeFirstReset(resolver, economy, reset, played) ?? []].flat();
  }
}
