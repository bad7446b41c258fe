import { playEverySlot } from '#core/game/simulation/checks.ts';
import type { Assets } from '#core/tools/assets/checks.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { listVariants, resolveVariant } from '#core/tools/variants/view.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const problemsJob = defineJob({
  name: 'problems',
  goesLast: true,
  *steps(resolver) {
    for (const variant of [undefined, ...listVariants(resolver.project)])
      yield* playEverySlot(resolveVariant(resolver, variant));
  },
  run: (resolver, assets: Assets | null) => findProblems(resolver, assets),
});
