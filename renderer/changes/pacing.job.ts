import { measurePacing } from '#core/diff/pacing.ts';
import { defineJob } from '../jobs/job.ts';

export const pacingJob = defineJob({
  name: 'changes-pacing',
  pace: 'slow',
  run: (resolver, _input: null) => measurePacing(resolver),
});
