import { useEffect, useMemo } from 'react';
import { readRecording } from '#core/game/simulation/trace.ts';
import type { Job } from '#renderer/base/jobs/job.ts';
import { JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { type SlotInput, slotJob } from './slot.job.ts';

// These can be stopped without stopping the checks or the live preview.
export const campaignWorker = new JobWorker();
export const chanceWorker = new JobWorker({ keepsOnlyNewest: true });

/** Seeded runs take long, so those for an older project are abandoned, and never shown beside a newer one's curves. */
export function useChance<Input, Output>(job: Job<Input, Output>, input: Input | undefined) {
  const isWanted = input !== undefined;
  useEffect(() => (isWanted ? () => chanceWorker.stop() : undefined), [isWanted]);
  const state = useJob(job, input, 'present', chanceWorker);
  return { ...state, value: state.isPending ? undefined : state.value };
}

/** One slot as some players play it, now and in the baseline. */
export function useSlotTraces(input: SlotInput | undefined) {
  const compared = useCompared(slotJob, input, 'baseline');
  const now = useMemo(() => compared.now?.traces.map(readRecording), [compared.now]);
  const old = useMemo(() => compared.old?.traces.map(readRecording), [compared.old]);
  return { ...compared, now, old, failures: compared.now?.failures ?? [] };
}
