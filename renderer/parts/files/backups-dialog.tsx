import { History } from 'lucide-react';
import type { CallOutput } from '#core/tools/host/contract.ts';
import { readBackup } from '#core/tools/host/disk-project.ts';
import { reuseRows } from '#core/tools/merge/merge-projects.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { confirm, Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { EmptyState } from '#renderer/base/controls/layout.tsx';
import { host } from '#renderer/base/host/host.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { describeTime } from '#renderer/base/state/describe-failure.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getProject, useProjectStore } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';
import { FileFailure, useAttempt } from './use-attempt.tsx';

function confirmPart(paths: readonly string[]): Promise<boolean> {
  return confirm({
    title: messages.partTitle,
    description: messages.partHint({ count: paths.length }),
    action: messages.restore,
    children: <code>{paths.join(', ')}</code>,
  });
}

function BackupsDialog({
  folder,
  backups,
  close,
}: {
  folder: string;
  backups: CallOutput<'listBackups'>;
  close(): void;
}) {
  const { attempt, failure, isBusy } = useAttempt();
  const restore = async (id: string) => {
    const files = await host.call('readBackup', { folder, id });
    const { project: old, damaged } = readBackup(files, getProject());
    if (damaged.size > 0 && !(await confirmPart([...damaged.keys()]))) return;
    const hasChanged = await edit(messages.backupsTitle, (project) => reuseRows(project, old), {
      isUnguarded: true,
      from: 'version',
    });
    notify(hasChanged ? messages.restored : messages.sameAsBackup);
    close();
  };
  return (
    <Dialog title={messages.backupsTitle} description={messages.backupsHint}>
      <FileFailure failure={failure} />
      {backups.length === 0 ? (
        <EmptyState icon={History} title={messages.noBackups} hint={messages.noBackupsHint} />
      ) : (
        <ul className="file-list scroll">
          {backups.map(({ id, timeMs }) => (
            <li key={id}>
              <Button variant="quiet" icon={History} disabled={isBusy} onClick={() => attempt(() => restore(id))}>
                {t(messages.beforeSave({ time: describeTime(timeMs) }))}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

export async function showBackups(): Promise<void> {
  const { folder = '' } = useProjectStore.getState();
  const backups = await host.call('listBackups', { folder });
  await openDialog((close) => <BackupsDialog folder={folder} backups={backups} close={close} />);
}
