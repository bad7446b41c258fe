import { findProblems } from '#core/checks/find-problems.ts';
import { playEverySlot } from '#core/simulation/checks.ts';
import { defineJob } from '../jobs/job.ts';

export const problemsJob = defineJob({
  name: 'problems',
  pace: 'patient',
  groundwork: playEverySlot,
  run: (resolver, _input: null) => findProblems(resolver),
});
