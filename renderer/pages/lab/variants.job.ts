import { compareVariants } from '#core/game/lab/variants.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const variantsJob = defineJob({
  name: 'lab-variants',
  skipsUnfinished: true,
  run: (resolver, policies: readonly string[], report) => compareVariants(resolver, policies, report),
});
