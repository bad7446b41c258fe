import { findProblems } from '#core/checks/find-problems.ts';
import { defineJob } from '../jobs/job.ts';

export const problemsJob = defineJob({
  name: 'problems',
  pace: 'patient',
  run: (resolver, _input: null) => findProblems(resolver),
});
