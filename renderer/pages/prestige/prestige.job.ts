import { reportLives } from '#core/game/prestige/lives.ts';
import { sweepRatios } from '#core/game/prestige/trials.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const livesJob = defineJob({
  name: 'lives',
  isQuick: true,
  skipsUnfinished: true,
  run: (resolver, policy: string) => reportLives(resolver, policy),
});

export const ratiosJob = defineJob({
  name: 'reset ratios',
  skipsUnfinished: true,
  run: (resolver, policy: string, report) => sweepRatios(resolver, policy, report),
});
