import { isUnsaved } from '#core/engine/edits/history.ts';
import type { DraftFile } from '#core/tools/host/contract.ts';
import { readDraft, toDraft } from '#core/tools/host/drafts.ts';
import { reuseRows } from '#core/tools/merge/merge-projects.ts';
import { confirm } from '#renderer/base/controls/dialogs.tsx';
import { host } from '#renderer/base/host/host.ts';
import { useConnection } from '#renderer/base/host/http-transport.ts';
import { describeTime } from '#renderer/base/state/describe-failure.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { type Draft, inTurn, useFiles } from '#renderer/base/state/files.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { notify, toFailure, withdraw } from '#renderer/base/state/toasts.ts';
import { mergeAsking } from './conflicts.tsx';
import { messages } from './messages.ts';

const DRAFT_DELAY_MS = 400;
const windowId = crypto.randomUUID();

/** The browser lets go of this lock when the window goes, however it goes. So a draft that is locked is still in use. */
function lockDraft(): void {
  // A tab that has lost its server cannot save, so it lets go too, and the next tab is offered what it last kept.
  void navigator.locks.request(
    windowId,
    () => new Promise<void>((release) => useConnection.subscribe(({ isLost }) => isLost && release())),
  );
}

lockDraft();
useConnection.subscribe(({ isLost }, before) => before.isLost && !isLost && lockDraft());

let hasDraft = false;

async function sendDraft(folder: string, files: DraftFile[]): Promise<void> {
  if (files.length > 0 || hasDraft) await host.call('keepDraft', { folder, id: windowId, files });
  hasDraft = files.length > 0;
}

/** Brings the host's copy of this window's unsaved edits up to date. Call it in a turn. */
export async function updateDraft(): Promise<void> {
  const { disk } = useFiles.getState();
  const { history } = useProjectStore.getState();
  if (disk) await sendDraft(disk.folder, isUnsaved(history) ? toDraft(disk, history.project) : []);
}

/** For when the edits have been saved or given up. Call it in a turn. */
export async function forgetDraft(): Promise<void> {
  const { disk } = useFiles.getState();
  if (disk) await sendDraft(disk.folder, []).catch(() => {});
}

/** Keeps a draft shortly after every edit. Returns the function that stops it. */
export function keepDrafts(): () => void {
  let isDue = false;
  let hasWarned = false;
  const keep = async () => {
    isDue = false;
    if (useConnection.getState().isLost) return;
    try {
      await inTurn(updateDraft);
      hasWarned = false;
      withdraw('draft');
    } catch (thrown) {
      if (!hasWarned)
        notify(messages.draftFailed({ reason: toFailure(thrown).text }), {
          isError: true,
          isLasting: true,
          replaces: 'draft',
        });
      hasWarned = true;
    }
  };
  const keepSoon = () => {
    if (!isDue) setTimeout(keep, DRAFT_DELAY_MS);
    isDue = true;
  };
  const stops = [
    useProjectStore.subscribe(({ history }, previous) => history !== previous.history && keepSoon()),
    useConnection.subscribe(keepSoon),
  ];
  addEventListener('focus', refreshDrafts);
  return () => {
    for (const stop of stops) stop();
    removeEventListener('focus', refreshDrafts);
  };
}

export async function listAbandonedDrafts(folder: string): Promise<Draft[]> {
  const [drafts, { held = [] }] = await Promise.all([host.call('listDrafts', { folder }), navigator.locks.query()]);
  return drafts.filter(({ id }) => id !== windowId && !held.some(({ name }) => name === id));
}

/** Another tab may have closed, or reconnected and taken its edits back. */
function refreshDrafts(): void {
  inTurn(async () => {
    const { disk } = useFiles.getState();
    if (disk && host.shell === 'browser') useFiles.setState({ drafts: await listAbandonedDrafts(disk.folder) });
  }).catch(() => {});
}

async function removeDraft(folder: string, { id }: Draft): Promise<void> {
  await host.call('keepDraft', { folder, id, files: [] });
  useFiles.setState(({ drafts }) => ({ drafts: drafts.filter((draft) => draft.id !== id) }));
}

export function restoreDraft(draft: Draft): Promise<void> {
  return inTurn(async () => {
    const { disk, drafts } = useFiles.getState();
    if (!disk || !drafts.some(({ id }) => id === draft.id)) return;
    const { base, edited } = readDraft(disk, draft.files);
    const merged = await mergeAsking(base, edited, useProjectStore.getState().history.project, {
      title: messages.recoveryTitle,
      ours: messages.recovered({ time: describeTime(draft.timeMs) }),
      theirs: messages.current,
    });
    if (!merged) return;
    await edit(messages.restoreEdits, (project) => reuseRows(project, merged), { isUnguarded: true, from: 'version' });
    // The edits are this window's now. The old draft goes only once the new one is safe.
    await updateDraft();
    await removeDraft(disk.folder, draft);
  });
}

export async function discardDraft(draft: Draft): Promise<void> {
  const { disk } = useFiles.getState();
  const question = { title: messages.discardTitle, description: messages.discardHint, action: messages.discard };
  if (disk && (await confirm({ ...question, isDanger: true }))) await removeDraft(disk.folder, draft);
}
