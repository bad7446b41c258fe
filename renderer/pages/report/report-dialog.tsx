import { useEffect, useId, useState } from 'react';
import type { Language } from '#core/base/text/text.ts';
import type { CallOutput } from '#core/tools/host/contract.ts';
import { nameFromWords } from '#core/tools/sheets/headings.ts';
import { nameOfProject } from '#core/tools/sheets/origin.ts';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { Field, Select } from '#renderer/base/controls/fields.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { host } from '#renderer/base/host/host.ts';
import { saveFile } from '#renderer/base/host/single-files.ts';
import { isCancellation, JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { getProject, useProjectStore, useVariant } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { commitTyping } from '#renderer/parts/files/saving.tsx';
import { FileFailure, useAttempt } from '#renderer/parts/files/use-attempt.tsx';
import { messages } from './messages.ts';
import { type ReportInput, reportJob } from './report.job.ts';

const LANGUAGES = [
  { value: 'en', label: 'English' },
  { value: 'zh', label: '简体中文' },
] as const;

async function readEarlier(folder: string, revision: string): Promise<Omit<ReportInput, 'language'>> {
  if (revision !== '') return { revision, files: await host.call('readRevision', { folder, revision }) };
  const record = await host.call('readShipped', { folder });
  return record === null ? { files: [] } : { record, files: await host.call('readShippedRevision', { folder }) };
}

function ReportDialog({ folder, close }: { folder: string; close(): void }) {
  const [language, setLanguage] = useState<Language>(getLanguage);
  const [revision, setRevision] = useState('');
  const [known, setKnown] = useState<CallOutput<'listRevisions'>>([]);
  const [share, setShare] = useState<unknown>();
  const [worker] = useState(() => new JobWorker());
  const { attempt, failure, isBusy } = useAttempt();
  const listId = useId();
  useEffect(() => () => worker.stop(), [worker]);
  // These are only suggestions. Whatever keeps git from listing them is told if a revision is then asked for.
  useEffect(() => void host.call('listRevisions', { folder }).then(setKnown, () => {}), [folder]);

  const write = async () => {
    const project = getProject();
    const file = `${nameFromWords(nameOfProject(project)) || 'project'}-report.html`;
    try {
      const input = { language, ...(await readEarlier(folder, revision.trim())) };
      if (!(await saveFile(file, await worker.run(reportJob, input, { project, onProgress: setShare })))) return;
    } catch (thrown) {
      if (isCancellation(thrown)) return;
      throw thrown;
    }
    notify(messages.saved({ file }));
    close();
  };
  return (
    <Dialog
      title={messages.title}
      description={messages.description}
      submit={{ label: messages.save, isDisabled: isBusy, onSubmit: () => attempt(write) }}
    >
      <Field label={messages.language}>
        <Select<Language> label={messages.language} options={LANGUAGES} value={language} onChange={setLanguage} />
      </Field>
      <Field label={messages.revision} hint={messages.revisionHint}>
        <input
          className="input"
          list={listId}
          maxLength={200}
          spellCheck={false}
          value={revision}
          onChange={({ target }) => setRevision(target.value)}
        />
      </Field>
      <datalist id={listId}>
        {known.map((each) => (
          <option key={each.revision} value={each.revision} label={each.subject || undefined} />
        ))}
      </datalist>
      {useVariant() !== undefined && <Notice>{t(messages.ofVariant)}</Notice>}
      <FileFailure failure={failure} />
      {isBusy && (
        <span className="row">
          <span className="muted">{t(messages.writing)}</span>
          <progress
            className="grow"
            aria-label={t(messages.writing)}
            value={typeof share === 'number' ? share : undefined}
          />
        </span>
      )}
    </Dialog>
  );
}

export async function showReportDialog(): Promise<void> {
  await commitTyping();
  const { folder = '' } = useProjectStore.getState();
  await openDialog((close) => <ReportDialog folder={folder} close={close} />);
}
