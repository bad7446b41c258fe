import { useEffect, useState } from 'react';
import { nameFromWords } from '#core/tools/sheets/headings.ts';
import { nameOfProject } from '#core/tools/sheets/origin.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Checkbox, Field, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { saveFile } from '#renderer/base/host/single-files.ts';
import { isCancellation, JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { getLocation } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { commitTyping } from '#renderer/parts/files/saving.tsx';
import { FileFailure, useAttempt } from '#renderer/parts/files/use-attempt.tsx';
import { nameUnappliedTables } from '#renderer/parts/source/unapplied.ts';
import { LiveSummary, liveMessages } from './live-summary.tsx';
import { messages } from './messages.ts';
import { exportJob } from './sheets.job.ts';

const WHOLE_PROJECT = '';

function ExportDialog({ close }: { close(): void }) {
  const { project, schema } = useResolver();
  const { page, table: open = WHOLE_PROJECT } = getLocation();
  const [table, setTable] = useState(page === 'table' ? open : WHOLE_PROJECT);
  const [kind, setKind] = useState<'xlsx' | 'csv'>('xlsx');
  const [isTicked, setTicked] = useState(false);
  const hasFormulas = isTicked && kind === 'xlsx';
  const [worker] = useState(() => new JobWorker());
  useEffect(() => () => worker.stop(), [worker]);
  const { attempt, failure, isBusy } = useAttempt();

  const tables = nameUnappliedTables();

  const write = async () => {
    const format = kind === 'csv' && table === WHOLE_PROJECT ? 'zip' : kind;
    const file = `${table || nameFromWords(nameOfProject(project)) || 'project'}.${format}`;
    try {
      const { bytes } = await worker.run(
        exportJob,
        { format, table: table || undefined, language: getLanguage(), hasFormulas },
        { project },
      );
      if (!(await saveFile(file, bytes))) return;
    } catch (thrown) {
      if (isCancellation(thrown)) return;
      throw thrown;
    }
    notify(messages.exported({ file }));
    close();
  };
  return (
    <Dialog
      title={messages.exportTitle}
      submit={{
        label: isBusy ? messages.exporting : messages.export,
        isDisabled: isBusy,
        onSubmit: () => attempt(write),
      }}
    >
      <Field label={messages.what}>
        <Select
          label={messages.what}
          value={table}
          options={[
            { value: WHOLE_PROJECT, label: messages.wholeProject },
            ...[...schema.tables.values()].map(({ name, label }) => ({ value: name, label })),
          ]}
          onChange={setTable}
        />
      </Field>
      <Field label={messages.format} hint={kind === 'xlsx' ? messages.workbookHint : messages.csvHint}>
        <Select
          label={messages.format}
          value={kind}
          options={[
            { value: 'xlsx', label: messages.workbook },
            { value: 'csv', label: table === WHOLE_PROJECT ? messages.zippedCsv : messages.csv },
          ]}
          onChange={(chosen: typeof kind) => setKind(chosen)}
        />
      </Field>
      <Checkbox label={liveMessages.tick} checked={hasFormulas} disabled={kind !== 'xlsx'} onChange={setTicked} />
      {hasFormulas && <LiveSummary key={table} table={table || undefined} />}
      {tables && <Notice tone="warning">{t(messages.unapplied({ tables }))}</Notice>}
      <FileFailure failure={failure} />
    </Dialog>
  );
}

export async function showExport(): Promise<void> {
  commitTyping();
  await openDialog((close) => <ExportDialog close={close} />);
}
