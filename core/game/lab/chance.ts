import { findSpread, type Spread } from '#core/base/math/percentile.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { findEntryCarry, playCampaign } from '../simulation/campaign.ts';
import { traceSlot } from '../simulation/trace.ts';
import { type Clock, type Measure, readCurve, sampleCurve } from './curves.ts';
import { findFinishSeconds, groupBySlot, type Period } from './periods.ts';

// Runs take the seeds from 1 up, so that `simulate --seed N` repeats any one of them.

export interface SlotChance {
  readonly slot: string;
  /** Where an endless slot stops. */
  readonly stopSeconds?: number;
  readonly measure: Measure;
  readonly clock: Clock;
  readonly runs: number;
}

export interface CampaignChance {
  readonly periods: readonly Period[];
  readonly clock: Clock;
  readonly runs: number;
}

export type Spreads = [x: number, spread: Spread][];

const STEPS = 150;

/** Times up to an end that are close together on a linear axis and on a log axis alike. */
export function spreadTimes(endSeconds: number, steps: number): number[] {
  const shares = Array.from({ length: steps }, (_, at) => (at + 1) / steps);
  const first = Math.min(10, endSeconds / 100);
  const times = shares.flatMap((share) => [share * endSeconds, endSeconds * (first / endSeconds) ** (1 - share)]);
  return endSeconds > 0 ? [...new Set(times)].sort((a, b) => a - b) : [];
}

/** A measure of one slot over time, across seeded runs. */
export function spreadSlot(resolver: Resolver, policy: string, chance: SlotChance, onRun?: () => void): Spreads {
  const { slot, stopSeconds, measure, clock, runs } = chance;
  const options = { ...findEntryCarry(resolver, slot, policy), stopSeconds };
  const times = spreadTimes(traceSlot(resolver, slot, policy, options).run[clock], STEPS);
  const readings = Array.from({ length: runs }, (_, run) => {
    onRun?.();
    return sampleCurve(
      readCurve(traceSlot(resolver, slot, policy, { ...options, seed: run + 1 }), measure, clock),
      times,
    );
  });
  return times.map((time, at) => [time, findSpread(readings.map((values) => values[at] ?? 0))]);
}

/** The time that each period takes, and the time by which it is done, across seeded runs. */
export function spreadCampaign(resolver: Resolver, policy: string, chance: CampaignChance, onRun?: () => void) {
  const { periods, clock, runs } = chance;
  const outcomes = periods.map(() => ({ taken: [] as number[], finished: [] as number[] }));
  for (let seed = 1; seed <= runs; seed++) {
    onRun?.();
    const byKey = groupBySlot(playCampaign(resolver, { policy, seed }));
    for (const [at, { slots }] of periods.entries()) {
      const played = slots.flatMap((key) => byKey.get(key) ?? []);
      if (played.length === 0) continue;
      outcomes[at]?.taken.push(played.reduce((sum, slot) => sum + slot[clock], 0));
      outcomes[at]?.finished.push(findFinishSeconds(played, clock));
    }
  }
  const spread = (field: 'taken' | 'finished'): Spreads =>
    outcomes.flatMap((outcome, at) => (outcome[field].length > 0 ? [[at + 1, findSpread(outcome[field])]] : []));
  return { taken: spread('taken'), finished: spread('finished') };
}
