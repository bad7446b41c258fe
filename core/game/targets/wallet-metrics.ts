import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listLives, readPerkLevels, totalCurrencies } from '../simulation/ledger.ts';
import type { SlotRun } from '../simulation/slot-run.ts';
import { targetWallets, WALLET_METRICS } from '../wallets/additions.ts';
import { LIFE_METRICS, targetLives } from '../wallets/reset-tables.ts';
import { messages } from './messages.ts';

const METRICS: ReadonlySet<string> = new Set([...WALLET_METRICS, ...LIFE_METRICS].map(({ value }) => value));
const TOTALS = { balance: 'balance', currencyEarned: 'earned', currencySpent: 'spent' } as const;

export interface Reading {
  readonly value: number;
  /** What is measured has not ended, so the value is only the least that it can be. */
  readonly isOpen?: boolean;
}

export function isWalletMetric(metric: string): boolean {
  return METRICS.has(metric);
}

/** The row of `currencies` or `perks` that a target measures, for a metric that needs one. Throws a Failure. */
export function requireSubject(resolver: Resolver, key: string, metric: string): string {
  const column = metric === 'perkLevel' ? 'perk' : metric in TOTALS ? 'currency' : undefined;
  const subject = column ? resolver.requireRow(targetWallets, key)[column] : '';
  if (subject !== null) return subject;
  const reason = column === 'perk' ? messages.needsPerk : messages.needsCurrency;
  throw new Failure(reason, { address: addressOf('targets', key, column) });
}

/** One of the metrics that wallets and prestige add, over some slots in a row. */
export function readWalletMetric(resolver: Resolver, key: string, metric: string, runs: readonly SlotRun[]): Reading {
  const subject = requireSubject(resolver, key, metric);
  if (metric === 'perkLevel') return { value: readPerkLevels(runs)[subject] ?? 0 };
  if (metric in TOTALS) return { value: totalCurrencies(runs)[subject]?.[TOTALS[metric as keyof typeof TOTALS]] ?? 0 };
  const lives = listLives(runs);
  if (metric === 'lives') return { value: lives.length };
  const wanted = resolver.requireRow(targetLives, key).life ?? Math.max(1, lives.length);
  const life = lives[wanted - 1];
  if (life) return { value: life.seconds };
  return { value: wanted === lives.length + 1 ? (runs.at(-1)?.wallet?.end.lifeSeconds ?? 0) : 0, isOpen: true };
}
