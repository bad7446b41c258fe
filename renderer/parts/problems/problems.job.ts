import { playEverySlot } from '#core/game/simulation/checks.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const problemsJob = defineJob({
  name: 'problems',
  steps: playEverySlot,
  run: (resolver, _input: null) => findProblems(resolver),
});
