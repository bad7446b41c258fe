import { History } from 'lucide-react';
import type { CallOutput } from '#core/host/contract.ts';
import { readBackup } from '#core/host/disk-project.ts';
import { reuseRows } from '#core/merge/merge-projects.ts';
import { Button } from '../controls/buttons.tsx';
import { confirm, Dialog, openDialog } from '../controls/dialogs.tsx';
import { EmptyState } from '../controls/layout.tsx';
import { notify } from '../controls/toasts.tsx';
import { host } from '../host/host.ts';
import { t } from '../state/appearance.ts';
import { edit } from '../state/editing.ts';
import { getProject, useProjectStore } from '../state/project.ts';
import { describeTime } from './describe.ts';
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
    const hasChanged = await edit(messages.backupsTitle, (project) => reuseRows(project, old), { isUnguarded: true });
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
