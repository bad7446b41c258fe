import { setCell } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { policies } from '../economy/policy-tables.ts';
import { policyHabits } from '../wallets/additions.ts';
import { type Gain, measureGain, type Outcome, playLacking, playOut } from './play.ts';

export const HABITS = ['advertsPerDay', 'dollarsPerDay'] as const;
export type Habit = (typeof HABITS)[number];

export interface Journey extends Outcome {
  readonly policy: string;
  /** When each city is first entered, in seconds. */
  readonly arrivals: ReadonlyMap<string, number>;
}

export function traceJourney(resolver: Resolver, policy: string, seconds?: number): Journey {
  const { slots, outcome } = playOut(resolver, { policy, seconds });
  const arrivals = new Map<string, number>();
  for (const { city, startSeconds } of slots) if (!arrivals.has(city)) arrivals.set(city, startSeconds);
  return { ...outcome, policy, arrivals };
}

export interface HabitWorth {
  readonly policy: string;
  readonly habit: Habit;
  /** The adverts watched, or the dollars paid, in all. */
  readonly count: number;
  readonly gain: Gain | undefined;
}

/** What each player's adverts and dollars do for them, against the very same player without that one habit. */
export function weighHabits(resolver: Resolver, seconds?: number, onProgress?: (share: number) => void): HabitWorth[] {
  const cases = resolver.keys(policies.name).flatMap((policy) =>
    HABITS.flatMap((habit) => {
      const perDay = resolver.value(policyHabits, policy, habit) ?? 0;
      return perDay > 0 ? { policy, habit, perDay } : [];
    }),
  );
  const trial = new Resolver(resolver.project);
  return cases.map(({ policy, habit, perDay }, at) => {
    onProgress?.(at / cases.length);
    const having = playOut(resolver, { policy, seconds }).outcome;
    trial.update(setCell(resolver.project, { table: policies.name, key: policy, column: habit }, 0));
    const gain = measureGain(having, playLacking(trial, { policy }, having));
    return { policy, habit, count: perDay * having.days, gain };
  });
}
