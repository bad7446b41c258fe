import { type ExportOptions, exportProject } from '#core/tools/export/export-project.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const exportJob = defineJob({
  name: 'export',
  run: (resolver, options: ExportOptions | null) => exportProject(resolver, undefined, options ?? {}),
});
