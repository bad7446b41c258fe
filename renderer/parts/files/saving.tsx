import { Failure } from '#core/base/text/failure.ts';
import { isUnsaved, lastStep } from '#core/engine/edits/history.ts';
import { parseFolder, saveToFolder, toTextFiles } from '#core/tools/host/disk-project.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { confirm, Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { host } from '#renderer/base/host/host.ts';
import { useConnection } from '#renderer/base/host/http-transport.ts';
import { baseName, parentOf } from '#renderer/base/host/paths.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getProjectName, inTurn, setDisk, useFiles } from '#renderer/base/state/files.ts';
import { markSaved, useProjectStore } from '#renderer/base/state/project.ts';
import { isTypingIn } from '#renderer/base/state/shortcuts.ts';
import { notify, toFailure } from '#renderer/base/state/toasts.ts';
import { nameUnappliedTables } from '../source/unapplied.ts';
import { takeDiskChanges } from './disk-changes.ts';
import { forgetDraft } from './drafts.ts';
import { messages } from './messages.ts';
import { type Place, PlaceDialog } from './place-dialog.tsx';
import { askToReconnect } from './reconnecting.tsx';
import { FileFailure } from './use-attempt.tsx';

const SAVE_ATTEMPTS = 3;

const saveListeners = new Set<() => void>();

/** Returns the function that stops listening. */
export function onSaved(listener: () => void): () => void {
  saveListeners.add(listener);
  return () => saveListeners.delete(listener);
}

/** Fields commit when they lose the focus, so this makes a half-typed value part of what is saved or exported. */
export function commitTyping(): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !isTypingIn(field)) return;
  field.blur();
  if (field.isConnected) field.focus({ preventScroll: true });
}

/** False if there were conflicts with the disk, and the designer left them unsettled. */
async function writeEdits(): Promise<boolean> {
  for (let attempt = 1; ; attempt++) {
    const { disk } = useFiles.getState();
    if (!disk) return false;
    const { history } = useProjectStore.getState();
    const outcome = await saveToFolder(disk, history.project, (changes) =>
      host.call('saveProject', { folder: disk.folder, changes }),
    );
    if ('saved' in outcome) {
      setDisk(outcome.saved);
      // An edit made while the files were being written is not in them.
      markSaved(lastStep(history));
      if (!isUnsaved(useProjectStore.getState().history)) await forgetDraft();
      return true;
    }
    if (attempt === SAVE_ATTEMPTS) throw new Failure(messages.keepsChanging, { file: outcome.conflicts[0] });
    if (!(await takeDiskChanges(disk, 'ask'))) return false;
  }
}

function announceSave(): void {
  const tables = nameUnappliedTables();
  notify(tables ? messages.savedInPart({ tables }) : messages.saved, { isError: !!tables, replaces: 'saved' });
}

/** Tells whether the edits are on disk, here or under another name. */
export async function save(): Promise<boolean> {
  commitTyping();
  try {
    const isSaved = await inTurn(writeEdits);
    if (!isSaved) return false;
    announceSave();
    for (const listener of saveListeners) listener();
    return true;
  } catch (thrown) {
    if (useConnection.getState().isLost) return (await askToReconnect()) && save();
    const failure = toFailure(thrown);
    const next = await openDialog<() => Promise<boolean>>((close) => (
      <Dialog
        title={messages.saveFailed}
        description={messages.editsKept}
        actions={<Button onClick={() => close(saveAs)}>{t(messages.saveAs)}</Button>}
        submit={{ label: messages.tryAgain, onSubmit: () => close(save) }}
      >
        <FileFailure failure={failure} />
      </Dialog>
    ));
    return (await next?.()) ?? false;
  }
}

async function moveToCopy(place: Place): Promise<void> {
  const { disk } = useFiles.getState();
  if (!disk) return;
  const { history } = useProjectStore.getState();
  const sound = toTextFiles(history.project, disk.stored);
  // A damaged file whose rows never loaded goes along as it is, so that the copy can still be mended.
  const damaged = [...disk.texts]
    .filter(([path]) => disk.stored.damaged.has(path) && !sound.some((file) => file.path === path))
    .map(([path, text]) => ({ path, text }));
  // The old folder may have gone, which is one reason to save elsewhere.
  const shipped = await host.call('readShipped', { folder: disk.folder }).catch(() => null);
  const copy = parseFolder(await host.call('createProject', { ...place, from: { files: [...sound, ...damaged] } }));
  if (shipped !== null) await host.call('writeShipped', { folder: copy.folder, text: shipped });
  await forgetDraft();
  setDisk(copy);
  useFiles.setState({ drafts: [] });
  useProjectStore.setState({ folder: copy.folder });
  markSaved(lastStep(history));
}

/** Goes on in a new folder, with the undo history, and leaves the old one as it was last saved. */
export async function saveAs(): Promise<boolean> {
  commitTyping();
  const { folder = '' } = useProjectStore.getState();
  const isSaved = await openDialog<true>((close) => (
    <PlaceDialog
      title={messages.saveAsTitle}
      action={messages.save}
      name={t(messages.copyName({ name: baseName(folder) }))}
      near={parentOf(folder)}
      onSubmit={(place) => inTurn(() => moveToCopy(place)).then(() => close(true))}
    />
  ));
  if (isSaved) announceSave();
  return isSaved ?? false;
}

/** Asks about unsaved edits before the project is left. False if the designer would rather stay. */
export async function mayLeaveProject(): Promise<boolean> {
  commitTyping();
  const tables = nameUnappliedTables();
  const question = {
    title: messages.unappliedTitle,
    description: messages.unappliedHint({ tables }),
    action: messages.discard,
  };
  if (tables !== '' && !(await confirm({ ...question, isDanger: true }))) return false;
  const { folder, history } = useProjectStore.getState();
  if (folder === undefined || !isUnsaved(history)) return true;
  const answer = await openDialog<'save' | 'discard'>((close) => (
    <Dialog
      title={messages.askToSave({ name: getProjectName() })}
      description={messages.askToSaveHint}
      actions={<Button onClick={() => close('discard')}>{t(messages.dontSave)}</Button>}
      submit={{ label: messages.save, onSubmit: () => close('save') }}
    />
  ));
  return answer === 'save' ? save() : answer === 'discard';
}
