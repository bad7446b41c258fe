import { previewLiveFormulas } from '#core/tools/sheets/export-sheets.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export const liveFormulasJob = defineJob({
  name: 'sheets.liveFormulas',
  run: (resolver, { table }: { table?: string }) => previewLiveFormulas(resolver, table),
});
