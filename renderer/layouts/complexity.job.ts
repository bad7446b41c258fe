import { measureComplexity } from '#core/layout/summary.ts';
import { defineJob } from '../jobs/job.ts';

export const complexityJob = defineJob({
  name: 'layout complexity',
  pace: 'slow',
  run: (resolver, _input: null) => measureComplexity(resolver),
});
