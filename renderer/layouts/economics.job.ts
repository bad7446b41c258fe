import { playSlotsOn } from '#core/layout/earnings.ts';
import { measureLayout } from '#core/layout/measure.ts';
import { defineJob } from '../jobs/job.ts';

export const measureJob = defineJob({
  name: 'layout measure',
  pace: 'quick',
  run: (resolver, layout: string) => measureLayout(resolver, layout),
});

export const earningsJob = defineJob({
  name: 'layout earnings',
  pace: 'slow',
  run: (resolver, { layout, policy }: { layout: string; policy: string }) => playSlotsOn(resolver, layout, policy),
});
