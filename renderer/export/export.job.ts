import { exportProject } from '#core/pack/export-project.ts';
import { defineJob } from '../jobs/job.ts';

export const exportJob = defineJob({
  name: 'export',
  pace: 'slow',
  run: (resolver, _input: null) => exportProject(resolver),
});
