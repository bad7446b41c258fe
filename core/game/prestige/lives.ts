import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Curve, readCurve, sampleCurve } from '../lab/curves.ts';
import { type Campaign, simulateCampaign } from '../simulation/campaign.ts';
import { listLives } from '../simulation/ledger.ts';
import { retraceSlot } from '../simulation/trace.ts';

export interface LifeReport {
  readonly startSeconds: number;
  readonly seconds: number;
  readonly earned: number;
  /** Missing for the life that the simulation ends in. */
  readonly gained?: number;
  /** Income, by the time since the life began. */
  readonly income: Curve;
}

/** With more slots than this, each is drawn as the income that it ends with. */
const MOST_TRACED_SLOTS = 40;
const POINTS_IN_ALL = 2000;
const MOST_POINTS = 100;

function traceIncome(resolver: Resolver, { policy, slots }: Campaign): Curve {
  return slots.flatMap((slot): Curve => {
    const { startSeconds, seconds, income } = slot;
    if (slots.length > MOST_TRACED_SLOTS) return [[startSeconds + seconds, income]];
    const trace = retraceSlot(resolver, slot, policy);
    return readCurve(trace, 'income', 'seconds').map(([time, value]) => [startSeconds + time, value]);
  });
}

/** Every life of one player, with the one that is not over last. Throws a Failure. */
export function reportLives(resolver: Resolver, policy: string): LifeReport[] {
  const campaign = simulateCampaign(resolver, { policy });
  const ended = listLives(campaign.slots);
  const sum = (field: 'seconds' | 'earned') => ended.reduce((total, life) => total + life[field], 0);
  const open = {
    seconds: campaign.seconds - sum('seconds'),
    earned: campaign.earned - sum('earned'),
    gained: undefined,
  };
  const lives = open.seconds > 0 ? [...ended, open] : ended;
  const count = Math.max(2, Math.min(MOST_POINTS, Math.floor(POINTS_IN_ALL / lives.length)));
  let clock = 0;
  const spans = lives.map(({ seconds, earned, gained }) => {
    const startSeconds = clock;
    clock += seconds;
    // Evenly spread on a log axis, and short of the reset itself, at which income is already the next life's.
    const [first, last] = [Math.min(1, seconds / 2), seconds * (1 - 1e-6)];
    const times = Array.from({ length: count }, (_, step) =>
      first > 0 ? first * (last / first) ** (step / (count - 1)) : 0,
    );
    return { startSeconds, seconds, earned, gained, times };
  });
  const incomes = sampleCurve(
    traceIncome(resolver, campaign),
    spans.flatMap(({ startSeconds, times }) => times.map((time) => startSeconds + time)),
  );
  return spans.map(({ times, ...life }, at) => ({
    ...life,
    income: times.map((time, step) => [time, incomes[at * count + step] as number]),
  }));
}
