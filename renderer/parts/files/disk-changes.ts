import { isUnsaved, lastStep } from '#core/engine/edits/history.ts';
import { type DiskProject, reparseFolder } from '#core/tools/host/disk-project.ts';
import { toDraft } from '#core/tools/host/drafts.ts';
import { mergeProjects } from '#core/tools/merge/merge-projects.ts';
import { host } from '#renderer/base/host/host.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { inTurn, setDisk, useFiles } from '#renderer/base/state/files.ts';
import { markSaved, useProjectStore } from '#renderer/base/state/project.ts';
import { notify, toFailure } from '#renderer/base/state/toasts.ts';
import { mergeAsking } from './conflicts.tsx';
import { messages } from './messages.ts';

const getHistory = () => useProjectStore.getState().history;

/**
 * Takes what has changed on disk into the open project, as one step that can be undone. Changes that clash with
 * unsaved edits are put to the designer now, or else wait in a banner. Tells whether the project is up to date.
 * Call it in a turn.
 */
export async function takeDiskChanges(known: DiskProject, conflicts: 'ask' | 'wait'): Promise<boolean> {
  const disk = reparseFolder(known, await host.call('readProject', { folder: known.folder }));
  if (disk === known) {
    setDisk(known);
    return true;
  }
  const sides = [known.stored.project, getHistory().project, disk.stored.project] as const;
  const attempt = mergeProjects(...sides);
  let merged = attempt.conflicts.length === 0 ? attempt.project : undefined;
  if (!merged && conflicts === 'ask') merged = await mergeAsking(...sides);
  if (!merged) {
    useFiles.setState({ diskFailure: undefined, conflicts: attempt.conflicts.length });
    return false;
  }

  const hadEdits = isUnsaved(getHistory());
  const hasChanged = merged !== sides[1];
  if (hasChanged) await edit(messages.fromDisk, () => merged, { isUnguarded: true, from: 'version' });
  setDisk(disk);
  // No earlier step is what the files hold any more, so undoing to one must count as unsaved.
  const isSaved = (!hadEdits && getHistory().project === merged) || toDraft(disk, getHistory().project).length === 0;
  markSaved(isSaved ? lastStep(getHistory()) : undefined);
  if (hasChanged) notify(messages.tookFromDisk);
  return true;
}

export function checkDisk(conflicts: 'ask' | 'wait' = 'wait'): Promise<void> {
  return inTurn(async () => {
    const { disk } = useFiles.getState();
    try {
      if (disk) await takeDiskChanges(disk, conflicts);
    } catch (thrown) {
      useFiles.setState({ diskFailure: toFailure(thrown) });
    }
  });
}

/** Returns the function that stops watching. */
export function watchDisk(): () => void {
  const check = () => void checkDisk();
  const stop = host.on('projectChanged', async ({ folder }) => {
    // The project may still be opening, so which one is open is asked in turn.
    if (await inTurn(async () => folder === useFiles.getState().disk?.folder)) check();
  });
  // Network drives report no changes, so coming back to the window looks too.
  addEventListener('focus', check);
  return () => {
    stop();
    removeEventListener('focus', check);
  };
}
