import { measurePacing } from '#core/game/review/pacing.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const pacingJob = defineJob({
  name: 'changes-pacing',
  run: (resolver, _input: null) => measurePacing(resolver),
});
