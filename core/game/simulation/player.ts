import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { WalletEconomy } from '#core/runtime/wallet-economy.ts';
import { items } from '../economy/modifier-tables.ts';
import { DAY_SECONDS, policies, policyItems, visits } from '../economy/policy-tables.ts';
import { compileWallets, hasWallets } from '../wallets/compile.ts';
import { compileHabits, type Habits } from '../wallets/habits.ts';
import type { Taste } from './buyer.ts';

/** A part of the day in which the player is either in the game or not, and the same items are in use. */
export interface Stretch {
  readonly endSeconds: number;
  readonly isPresent: boolean;
  readonly items: readonly string[];
}

export const DAILY_TRIGGERS: readonly string[] = ['day', 'advert', 'dollar'];

/** What a wallet can get and buy, and what one player does with it. */
export interface Means extends Habits {
  readonly economy: WalletEconomy;
  readonly hasDailyRewards: boolean;
  /** Daily ones, or those of VIPs. */
  readonly hasTimedRewards: boolean;
}

/** A policy as the simulator plays it. The clock starts with the first visit, and so does each of its days. */
export interface Player extends Taste {
  readonly key: string;
  /** The time of day at which the clock starts, since midnight. */
  readonly startSeconds: number;
  /** No boost runs over into the first day from the day before. */
  readonly firstDay: readonly Stretch[];
  readonly laterDays: readonly Stretch[];
  /** Missing in a project without wallets. */
  readonly means?: Means;
}

type Span = readonly [start: number, end: number];

/** Uses are shared out over the visits, or else evenly over the day. One that finds the last still running follows it. */
function scheduleBoost(usesPerDay: number, durationSeconds: number, stays: readonly Span[]): Span[] {
  const spans: [number, number][] = [];
  for (let use = 0; use < usesPerDay; use++) {
    const start = stays[Math.floor((use * stays.length) / usesPerDay)]?.[0] ?? (use * DAY_SECONDS) / usesPerDay;
    const last = spans.at(-1);
    if (last && last[1] >= start) last[1] += durationSeconds;
    else spans.push([start, start + durationSeconds]);
  }
  return spans;
}

function cutDay(stays: readonly Span[], held: ReadonlyMap<string, readonly Span[]>, wraps: boolean): Stretch[] {
  const covers = (spans: readonly Span[], at: number) =>
    spans.some(([start, end]) => (start <= at && at < end) || (wraps && at + DAY_SECONDS < end));
  const edges = [stays, ...held.values()].flat(2).flatMap((edge) => [edge, edge - DAY_SECONDS]);
  const ends = [...new Set([...edges.filter((edge) => edge > 0 && edge < DAY_SECONDS), DAY_SECONDS])].sort(
    (a, b) => a - b,
  );
  const stretches: Stretch[] = [];
  for (const [at, endSeconds] of ends.entries()) {
    const middle = ((ends[at - 1] ?? 0) + endSeconds) / 2;
    const isPresent = stays.length === 0 || covers(stays, middle);
    const inUse = [...held].flatMap(([item, spans]) => (covers(spans, middle) ? item : []));
    const last = stretches.at(-1);
    if (last?.isPresent === isPresent && last.items.join('.') === inUse.join('.')) stretches.pop();
    stretches.push({ endSeconds, isPresent, items: inUse });
  }
  return stretches;
}

function buildMeans(resolver: Resolver, policy: string): Means {
  const economy = compileWallets(resolver);
  const hasDailyRewards = economy.rewards.some(({ trigger }) => DAILY_TRIGGERS.includes(trigger));
  const hasTimedRewards = hasDailyRewards || economy.rewards.some(({ trigger }) => trigger === 'vip');
  return { ...compileHabits(resolver, policy), economy, hasDailyRewards, hasTimedRewards };
}

function buildPlayer(resolver: Resolver, key: string): Player {
  const { attended, tapsPerSecond, buyer } = resolver.requireRow(policies, key);
  const day = resolver.requireRows(visits, key).sort((a, b) => a.startSeconds - b.startSeconds);
  const startSeconds = day[0]?.startSeconds ?? 0;
  const stays = day.map((visit): Span => {
    const start = visit.startSeconds - startSeconds;
    return [start, start + visit.durationSeconds];
  });
  const held = new Map(
    resolver.requireRows(policyItems, key).map(({ item, usesPerDay }): [string, Span[]] => {
      const { durationSeconds } = resolver.requireRow(items, item);
      return [item, durationSeconds === null ? [[0, DAY_SECONDS]] : scheduleBoost(usesPerDay, durationSeconds, stays)];
    }),
  );
  const [firstDay, laterDays] = [cutDay(stays, held, false), cutDay(stays, held, true)];
  const player = { key, attended, tapsPerSecond, buyer, startSeconds, firstDay, laterDays };
  return hasWallets(resolver) ? { ...player, means: buildMeans(resolver, key) } : player;
}

/** The same object for as long as the policy plays the same. Throws a Failure with an address. */
export function compilePlayer(resolver: Resolver, key: string): Player {
  return resolver.steadyMemo(`player ${key}`, () => buildPlayer(resolver, key));
}

/** Whether visits or timed boosts make a slot's outcome depend on when it is entered. */
export function followsClock({ firstDay, laterDays }: Player): boolean {
  return firstDay.length > 1 || laterDays.length > 1;
}

/** Where a player stands in their day. Its times count from the start of the slot. */
export class Routine {
  stretch: Stretch;
  private readonly player: Player;
  private day: readonly Stretch[];
  private dayStartSeconds: number;
  private index: number;

  constructor(player: Player, clockSeconds: number) {
    const timeOfDay = clockSeconds % DAY_SECONDS;
    this.player = player;
    this.day = clockSeconds < DAY_SECONDS ? player.firstDay : player.laterDays;
    this.dayStartSeconds = -timeOfDay;
    this.index = this.day.findIndex(({ endSeconds }) => endSeconds > timeOfDay);
    this.stretch = this.day[this.index] as Stretch;
  }

  get endSeconds(): number {
    return this.dayStartSeconds + this.stretch.endSeconds;
  }

  /** Moves on to the next stretch, and tells whether that begins a day. */
  advance(): boolean {
    this.index = (this.index + 1) % this.day.length;
    if (this.index === 0) {
      this.day = this.player.laterDays;
      this.skipDays(1);
    }
    this.stretch = this.day[this.index] as Stretch;
    return this.index === 0;
  }

  skipDays(days: number): void {
    this.dayStartSeconds += days * DAY_SECONDS;
  }
}
