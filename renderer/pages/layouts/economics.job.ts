import { playSlotsOn } from '#core/game/lab/earnings.ts';
import { measureLayout } from '#core/game/layout/measure.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const measureJob = defineJob({
  name: 'layout measure',
  isQuick: true,
  run: (resolver, layout: string) => measureLayout(resolver, layout),
});

export const earningsJob = defineJob({
  name: 'layout earnings',
  skipsUnfinished: true,
  run: (resolver, { layout, policy }: { layout: string; policy: string }) => playSlotsOn(resolver, layout, policy),
});
