import { compareVariants } from '#core/game/lab/variants.ts';
import { listVariants, resolveVariant } from '#core/tools/variants/view.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';
import { type SlotInput, slotJob } from './slot.job.ts';

export const variantsJob = defineJob({
  name: 'lab-variants',
  skipsUnfinished: true,
  run: (resolver, policies: readonly string[], report) => compareVariants(resolver, policies, report),
});

/** One slot in the base, and then in each variant. */
export const variantSlotsJob = defineJob({
  name: 'lab-variant-slots',
  skipsUnfinished: true,
  run: (resolver, input: SlotInput, report) =>
    [undefined, ...listVariants(resolver.project)].map(
      (variant) => slotJob.run(resolveVariant(resolver, variant), input, report).traces[0],
    ),
});
