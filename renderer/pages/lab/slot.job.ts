import { attempt, type PlainFailure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { readWorld } from '#core/game/progression/campaign.ts';
import { approachSlot, findEntryCarry } from '#core/game/simulation/campaign.ts';
import { advanceCarry, type Carry } from '#core/game/simulation/carry.ts';
import { explainIncome } from '#core/game/simulation/explain.ts';
import { type Recording, recordSlot } from '#core/game/simulation/recording.ts';
import { type SlotTrace, traceSlot } from '#core/game/simulation/trace.ts';
import { defineJob, type Hint } from '#renderer/base/jobs/job.ts';
import { findRoughCarry } from '#renderer/parts/preview/entry-carry.ts';

export interface SlotInput {
  readonly slot: string;
  readonly policies: readonly string[];
  /** Where an endless slot stops. */
  readonly stopSeconds?: number;
}

interface SlotTraces {
  readonly traces: readonly Recording[];
  readonly failures: readonly PlainFailure[];
  /** What each policy brings to the slot. */
  readonly carries: Hint;
  readonly isRough: boolean;
}

export const slotJob = defineJob({
  name: 'lab-slot',
  skipsUnfinished: true,
  isQuick: true,
  shortcut: { findHint: (result: SlotTraces) => result.carries, isRough: (result: SlotTraces) => result.isRough },
  listHandedOver: ({ traces }: SlotTraces) =>
    traces.flatMap(({ samples, shares, purchases }) => [samples, shares, purchases]),
  run(resolver, { slot, policies, stopSeconds }: SlotInput, _report, hint): SlotTraces {
    let isRough = false;
    const carries: Carry[] = [];
    const outcomes = policies.map((policy, at) =>
      attempt(() => {
        const entry = findRoughCarry(resolver, slot, policy, hint?.[at]);
        carries[at] = entry.carry;
        isRough ||= entry.isRough;
        return recordSlot(resolver, slot, policy, { ...entry.carry, stopSeconds });
      }),
    );
    return {
      carries,
      isRough,
      traces: outcomes.flatMap(({ value }) => value ?? []),
      failures: outcomes.flatMap(({ failure }) => failure ?? []),
    };
  },
  *steps(resolver, { slot, policies }) {
    for (const policy of policies) yield* approachSlot(resolver, slot, policy);
  },
});

export interface Moment {
  readonly slot: string;
  readonly policy: string;
  /** Calendar time into the slot. */
  readonly seconds: number;
}

export const explainJob = defineJob({
  name: 'lab-explain',
  skipsUnfinished: true,
  isQuick: true,
  run: (resolver, { slot, policy, seconds }: Moment) =>
    explainIncome(resolver, slot, policy, seconds, findEntryCarry(resolver, slot, policy)),
});

function* traceCity(resolver: Resolver, city: string, policy: string, endlessSeconds?: number): Generator<SlotTrace> {
  let carry: Carry | undefined;
  for (const { key, endless } of readWorld(resolver).cities.find((each) => each.key === city)?.slots ?? []) {
    carry ??= findEntryCarry(resolver, key, policy);
    const trace = traceSlot(resolver, key, policy, { ...carry, stopSeconds: endless ? endlessSeconds : undefined });
    yield { ...trace, samples: [], sampleNumbers: new Float64Array(), shareNumbers: new Float64Array() };
    if (!trace.run.isComplete) return;
    carry = advanceCarry(carry, trace.run);
  }
}

/** A city's slots, without their samples. One visit may finish several slots, so a slot alone says too little. */
export const visitsJob = defineJob({
  name: 'lab-visits',
  skipsUnfinished: true,
  isQuick: true,
  run: (resolver, { city, policy, endlessSeconds }: { city: string; policy: string; endlessSeconds?: number }) => [
    ...traceCity(resolver, city, policy, endlessSeconds),
  ],
});
