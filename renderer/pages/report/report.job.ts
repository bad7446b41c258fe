import type { Language } from '#core/base/text/text.ts';
import { readEarlierRelease, readEarlierRevision } from '#core/game/report/earlier.ts';
import { buildReport } from '#core/game/report/report.ts';
import { printHtml } from '#core/tools/document/html.ts';
import type { TextFile } from '#core/tools/host/contract.ts';
import { parseShippedRecord } from '#core/tools/release/shipped-record.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export interface ReportInput {
  readonly language: Language;
  readonly revision?: string;
  /** The text of the record of what shipped. */
  readonly record?: string;
  /** Those of the revision, or those that were committed with the record. */
  readonly files: readonly TextFile[];
}

export const reportJob = defineJob({
  name: 'report',
  run(resolver, { language, revision, record, files }: ReportInput, onProgress) {
    const release = record === undefined ? undefined : readEarlierRelease(parseShippedRecord(record), files);
    const earlier = revision === undefined ? release : readEarlierRevision(revision, files);
    return printHtml(buildReport(resolver, { language, earlier, onProgress }), language);
  },
});
