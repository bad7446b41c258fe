import { reportGenerators } from '#core/game/generators/worth.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const generatorsJob = defineJob({
  name: 'generators',
  isQuick: true,
  skipsUnfinished: true,
  run: (resolver, { slot, policy }: { slot: string; policy: string }) => reportGenerators(resolver, slot, policy),
});
