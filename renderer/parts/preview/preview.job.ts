import { readCurve } from '#core/game/lab/curves.ts';
import { approachSlot, playCampaign, simulateCampaign } from '#core/game/simulation/campaign.ts';
import type { Carry } from '#core/game/simulation/carry.ts';
import type { SlotRun } from '#core/game/simulation/slot-run.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';
import { findRoughCarry } from './entry-carry.ts';

export interface IncomeCurve {
  readonly run: SlotRun;
  readonly carry: Carry;
  readonly isRough: boolean;
  /** Seconds into the slot, and income. */
  readonly points: readonly (readonly [number, number])[];
  /** When each later station opens. */
  readonly openings: readonly { readonly seconds: number; readonly income: number; readonly dish: string }[];
}

export const incomeCurveJob = defineJob({
  name: 'income-curve',
  skipsUnfinished: true,
  isQuick: true,
  shortcut: { findHint: (curve: IncomeCurve) => [curve.carry], isRough: (curve: IncomeCurve) => curve.isRough },
  run(resolver, { slot, policy }: { slot: string; policy: string }, _report, hint): IncomeCurve {
    const { carry, isRough } = findRoughCarry(resolver, slot, policy, hint?.[0]);
    const trace = traceSlot(resolver, slot, policy, carry);
    const { run, purchases, stations } = trace;
    return {
      run,
      carry,
      isRough,
      points: readCurve(trace, 'income', 'seconds'),
      openings: purchases
        .filter(({ kind }) => kind === 'open')
        .map(({ seconds, incomeAfter, index }) => ({
          seconds,
          income: incomeAfter,
          dish: stations[index]?.dish ?? '',
        })),
    };
  },
  steps: (resolver, { slot, policy }) => approachSlot(resolver, slot, policy),
});

export interface SlotTime {
  readonly key: string;
  readonly id: number;
  readonly city: string;
  /** When it is entered, and how long it takes, by the clock and in play time. */
  readonly startSeconds: number;
  readonly seconds: number;
  readonly startPlaySeconds: number;
  readonly playSeconds: number;
  readonly income: number;
  readonly longestWaitSeconds: number;
}

export interface Pacing {
  readonly seconds: number;
  readonly playSeconds: number;
  /** In play order, as far as the first endless slot. */
  readonly slots: readonly SlotTime[];
}

/** The whole campaign's times. The worker plays again only the slots that an edit can have changed. */
export const campaignJob = defineJob({
  name: 'campaign',
  skipsUnfinished: true,
  run(resolver, { policy }: { policy: string }): Pacing {
    const campaign = simulateCampaign(resolver, { policy });
    const slots = campaign.slots.map((slot): SlotTime => {
      const { key, id, city, startSeconds, seconds, startPlaySeconds, playSeconds, income, longestWaitSeconds } = slot;
      return { key, id, city, startSeconds, seconds, startPlaySeconds, playSeconds, income, longestWaitSeconds };
    });
    return { seconds: campaign.seconds, playSeconds: campaign.playSeconds, slots };
  },
  steps: (resolver, { policy }) => playCampaign(resolver, { policy }),
});
