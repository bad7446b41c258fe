import { useState } from 'react';
import { isError } from '#core/checks/problem.ts';
import { type Pack, shortRelease } from '#core/pack/manifest.ts';
import { Dialog, openDialog } from '../controls/dialogs.tsx';
import { Notice } from '../controls/layout.tsx';
import { notify } from '../controls/toasts.tsx';
import { host } from '../host/host.ts';
import { useJob } from '../jobs/use-job.ts';
import { ProblemList } from '../problems/problem-list.tsx';
import { t } from '../state/appearance.ts';
import { getPreference, setPreference } from '../state/preferences.ts';
import { useIsUnsaved, useProjectStore } from '../state/project.ts';
import { exportJob } from './export.job.ts';
import { FolderField } from './folder-browser.tsx';
import { messages } from './messages.ts';
import { childOf } from './paths.ts';
import { commitTyping } from './saving.tsx';
import { useFiles } from './store.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

function Readiness({ pack, warnings }: { pack: Pack; warnings: number }) {
  const isUnsaved = useIsUnsaved();
  return (
    <Notice tone={warnings > 0 ? 'warning' : 'info'}>
      <p>{t(messages.exportReady({ count: pack.files.length, release: shortRelease(pack.manifest) }))}</p>
      {warnings > 0 && <p>{t(messages.exportWarnings({ count: warnings }))}</p>}
      {isUnsaved && <p>{t(messages.exportUnsaved)}</p>}
    </Notice>
  );
}

function ExportDialog({ project, close }: { project: string; close(): void }) {
  const preference = `packFolder.${project}`;
  const [folder, setFolder] = useState(getPreference(preference, childOf(project, 'pack')));
  const { value, failure: jobFailure, isPending } = useJob(exportJob, null);
  const { attempt, failure, isBusy } = useAttempt();
  // A damaged file's rows are missing or stale, which no check would notice.
  const damage = useFiles(({ disk }) => [...(disk?.stored.damaged.values() ?? [])][0]);
  const pack = isPending || damage ? undefined : value?.pack;
  const errors = value?.problems.filter(isError) ?? [];

  const write = async ({ files }: Pack) => {
    await host.call('writePack', { folder, files });
    setPreference(preference, folder);
    notify(messages.exported({ folder }));
    close();
  };
  return (
    <Dialog
      title={messages.exportTitle}
      description={messages.exportHint}
      size="wide"
      submit={{
        label: messages.export,
        isDisabled: !pack || isBusy,
        onSubmit: () => pack && attempt(() => write(pack)),
      }}
    >
      <FolderField label={messages.packFolder} folder={folder} onChange={setFolder} />
      {isPending && <Notice>{t(messages.checking)}</Notice>}
      {pack && <Readiness pack={pack} warnings={value?.problems.length ?? 0} />}
      {errors.length > 0 && (
        <>
          <Notice tone="error">{t(messages.exportBlocked({ count: errors.length }))}</Notice>
          <div className="export-errors column">
            <ProblemList problems={errors} onPick={close} />
          </div>
        </>
      )}
      <FileFailure failure={failure ?? damage ?? jobFailure} />
    </Dialog>
  );
}

export async function showExport(): Promise<void> {
  commitTyping();
  const { folder = '' } = useProjectStore.getState();
  await openDialog((close) => <ExportDialog project={folder} close={close} />);
}
