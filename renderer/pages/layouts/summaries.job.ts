import { measureComplexity, summariseLayout } from '#core/game/layout/summary.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const complexityJob = defineJob({
  name: 'layout complexity',
  run: (resolver, _input: null) => measureComplexity(resolver),
});

export const summariesJob = defineJob({
  name: 'layout summaries',
  isQuick: true,
  run: (resolver, _input: null) =>
    new Map(resolver.keys('layouts').map((key) => [key, summariseLayout(resolver, key)])),
});
