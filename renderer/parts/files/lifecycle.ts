import { useEffect } from 'react';
import { isUnsaved } from '#core/engine/edits/history.ts';
import { host } from '#renderer/base/host/host.ts';
import { getProjectName, inTurn, useFiles } from '#renderer/base/state/files.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { listUnappliedTables, useUnapplied } from '../source/unapplied.ts';
import { watchDisk } from './disk-changes.ts';
import { keepDrafts, updateDraft } from './drafts.ts';
import { closeProject, openFolder, reportFileFailure } from './opening.tsx';
import { commitTyping } from './saving.tsx';

/** Kept for as long as the tab or window lives, so that a reload comes back to the same project, or to none. */
const OPEN_FOLDER = 'openFolder';

async function start(): Promise<void> {
  const info = await host.call('getAppInfo');
  const folder = sessionStorage.getItem(OPEN_FOLDER) ?? info.startupProject;
  if (folder) await openFolder(folder);
  useFiles.setState({ info });
}

function followProject(): () => void {
  let shown = '';
  let isTyping = false;
  const showState = () => {
    const { folder, history } = useProjectStore.getState();
    const hasEdits = isUnsaved(history);
    const title =
      folder === undefined ? 'Idlewright' : `${hasEdits ? '• ' : ''}${getProjectName().slice(0, 200)} – Idlewright`;
    // Electron closes a saved window without a word to the page, which may hold a half-typed value.
    const unsaved = hasEdits || (isTyping && folder !== undefined) || listUnappliedTables().length > 0;
    if (`${unsaved} ${title}` === shown) return;
    shown = `${unsaved} ${title}`;
    document.title = title;
    if (host.shell === 'electron') void host.call('setWindowState', { title, unsaved });
  };
  const noteTyping = ({ type }: Event) => {
    if (isTyping === (type === 'input')) return;
    isTyping = !isTyping;
    showState();
  };
  const listening = new AbortController();
  for (const type of ['input', 'focusout']) addEventListener(type, noteTyping, { signal: listening.signal });
  const stop = useProjectStore.subscribe(({ folder, history }, previous) => {
    if (folder !== previous.folder) sessionStorage.setItem(OPEN_FOLDER, folder ?? '');
    if (history === previous.history && folder === previous.folder) return;
    if (history.project !== previous.history.project) isTyping = false;
    showState();
  });
  const stopWatchingSource = useUnapplied.subscribe(showState);
  return () => {
    stop();
    stopWatchingSource();
    listening.abort();
  };
}

/** Electron asks through `closeRequested`, since there `beforeunload` would block closing without a word. */
function askBeforeUnload(): () => void {
  const ask = (event: BeforeUnloadEvent) => {
    commitTyping();
    if (!isUnsaved(useProjectStore.getState().history) && listUnappliedTables().length === 0) return;
    inTurn(updateDraft).catch(() => {});
    if (host.shell === 'browser') event.preventDefault();
  };
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}

function answerCloseRequests(): () => void {
  let isAsking = false;
  return host.on('closeRequested', async () => {
    if (isAsking) return;
    isAsking = true;
    const isClosed = await closeProject().finally(() => {
      isAsking = false;
    });
    if (isClosed) await host.call('closeWindow');
  });
}

/** Opens the start-up project, and from then on keeps the window, the host and the disk in step. */
export function FileLifecycle() {
  useEffect(() => {
    const stops = [
      followProject(),
      keepDrafts(),
      watchDisk(),
      askBeforeUnload(),
      answerCloseRequests(),
      host.on('openRequested', ({ folder }) => openFolder(folder)),
    ];
    start().catch(reportFileFailure);
    return () => {
      for (const stop of stops) stop();
    };
  }, []);
  return null;
}
