import { reportGenerators } from '#core/game/generators/worth.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const generatorsJob = defineJob({
  name: 'generators',
  isQuick: true,
  skipsUnfinished: true,
  run: (resolver, { slot, policy, life }: { slot: string; policy: string; life: number }) =>
    reportGenerators(resolver, slot, policy, life),
});
