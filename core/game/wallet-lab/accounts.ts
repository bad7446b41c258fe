import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { readLedger, type WalletEntry } from '../simulation/ledger.ts';
import { currencies } from '../wallets/tables.ts';
import { findPart, listParts } from './flows.ts';
import { type Outcome, playOut } from './play.ts';

const MAX_PERIODS = 90;

/** What one source gave, or one sink took. */
export interface Flow {
  readonly address: string;
  readonly total: number;
  /** The mean a day, in each period. */
  readonly daily: readonly number[];
}

export interface Account {
  readonly currency: string;
  readonly start: number;
  readonly earned: number;
  readonly spent: number;
  readonly balance: number;
  /** The largest first. Those that the tables have and play never reached come last, at 0. */
  readonly sources: readonly Flow[];
  readonly sinks: readonly Flow[];
  /** Seconds, and the balance from then on. */
  readonly balances: readonly (readonly [number, number])[];
}

/** One player's currencies. */
export interface Accounts extends Outcome {
  readonly policy: string;
  /** A long campaign's days are grouped. */
  readonly periodDays: number;
  readonly accounts: readonly Account[];
}

type Calendar = Pick<Accounts, 'seconds' | 'days' | 'periodDays'>;

function sumFlows(parts: readonly string[], entries: readonly WalletEntry[], { days, periodDays }: Calendar): Flow[] {
  const periods = Math.ceil(days / periodDays);
  const sums = new Map(parts.map((address) => [address, new Array<number>(periods).fill(0)]));
  for (const { address, seconds, amount } of entries) {
    const period = Math.min(periods - 1, Math.floor(seconds / DAY_SECONDS / periodDays));
    const own = sums.get(address);
    if (own) own[period] = (own[period] as number) + Math.abs(amount);
  }
  const flows = [...sums].map(([address, own]) => ({
    address,
    total: own.reduce((sum, amount) => sum + amount, 0),
    daily: own.map((amount, period) => amount / Math.min(periodDays, days - period * periodDays)),
  }));
  return flows.sort((a, b) => b.total - a.total);
}

function keepAccount(resolver: Resolver, currency: string, entries: readonly WalletEntry[], calendar: Calendar) {
  const start = resolver.value(currencies, currency, 'start') ?? 0;
  const parts = listParts(resolver, currency);
  const own = entries.filter(({ key }) => key === currency);
  const sum = (addresses: readonly string[], sign: number) =>
    sumFlows(
      addresses,
      own.filter(({ amount }) => Math.sign(amount) === sign),
      calendar,
    );
  const [sources, sinks] = [sum(parts.sources, 1), sum(parts.sinks, -1)];
  const [earned = 0, spent = 0] = [sources, sinks].map((flows) => flows.reduce((all, { total }) => all + total, 0));

  let balance = start;
  const balances: [number, number][] = [[0, start]];
  for (const { seconds, amount } of own) {
    balance += amount;
    if (balances.at(-1)?.[0] === seconds) balances.pop();
    balances.push([seconds, balance]);
  }
  balances.push([calendar.seconds, balance]);
  return { currency, start, earned, spent, balance, sources, sinks, balances } satisfies Account;
}

/** Where each currency came from and went, over the campaign or its first `seconds`. */
export function keepAccounts(resolver: Resolver, policy: string, seconds?: number): Accounts {
  const { slots, outcome } = playOut(resolver, { policy, seconds });
  const calendar = { ...outcome, periodDays: Math.ceil(outcome.days / MAX_PERIODS) };
  const parts = new Map<string, string>();
  const entries = readLedger(slots)
    .filter(({ kind }) => kind === 'currency')
    .map((entry) => {
      const address = parts.get(entry.address) ?? findPart(resolver, entry.address);
      parts.set(entry.address, address);
      return { ...entry, address };
    });
  const accounts = resolver.keys(currencies.name).map((key) => keepAccount(resolver, key, entries, calendar));
  return { ...calendar, policy, accounts };
}
