import { setCell } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { policies } from '../economy/policy-tables.ts';
import { readCampaign } from '../progression/campaign.ts';
import { placeGates } from '../progression/gates.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { policyHabits } from '../wallets/additions.ts';
import { rewards } from '../wallets/tables.ts';
import { countDaysBegun, type Gain, measureGain, type Outcome, playLacking, playOut } from './play.ts';

export const HABITS = ['advertsPerDay', 'dollarsPerDay'] as const;
export type Habit = (typeof HABITS)[number];

const TRIGGERS = { advertsPerDay: 'advert', dollarsPerDay: 'dollar' } as const;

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
  /** The adverts watched, or the dollars paid, from the first day on which they give anything. */
  readonly count: number;
  /** When the same player would finish without the habit, if both finish. */
  readonly lackingSeconds: number | undefined;
  readonly gain: Gain | undefined;
}

/** The rewards that a habit sets off. */
export function listRewardsOf(resolver: Resolver, habit: Habit): string[] {
  return resolver.keys(rewards.name).filter((key) => resolver.value(rewards, key, 'trigger') === TRIGGERS[habit]);
}

/** Nobody pays before the shop opens, and what opens in the course of a day first pays the next. */
function countShutDays(resolver: Resolver, habit: Habit, slots: readonly CampaignSlot[]): number {
  const { slotsByKey } = readCampaign(resolver);
  const stops = new Map(placeGates(resolver).map(({ key, stop }) => [key, stop?.slotsCompleted]));
  const gates = listRewardsOf(resolver, habit).map((key) => resolver.value(rewards, key, 'gate'));
  const opening = Math.min(...gates.map((gate) => (gate ? (stops.get(gate) ?? Infinity) : 0)));
  if (opening === 0) return 0;
  const first = slots.find(({ key }) => slotsByKey.get(key)?.order === opening);
  return first ? countDaysBegun(first.startSeconds) : Infinity;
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
  return cases.flatMap(({ policy, habit, perDay }, at) => {
    onProgress?.(at / cases.length);
    const { slots, outcome: having } = playOut(resolver, { policy, seconds });
    if (having.failure) return [];
    trial.update(setCell(resolver.project, { table: policies.name, key: policy, column: habit }, 0));
    const lacking = playLacking(trial, { policy }, having);
    const count = perDay * Math.max(0, having.days - countShutDays(resolver, habit, slots));
    const lackingSeconds = having.isFinished && lacking.isFinished ? lacking.seconds : undefined;
    return { policy, habit, count, lackingSeconds, gain: measureGain(having, lacking) };
  });
}
