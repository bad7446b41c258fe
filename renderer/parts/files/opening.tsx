import type { Project } from '#core/engine/project/project.ts';
import type { FolderContents } from '#core/tools/host/contract.ts';
import { parseFolder, toTextFiles } from '#core/tools/host/disk-project.ts';
import { openDialog } from '#renderer/base/controls/dialogs.tsx';
import { host } from '#renderer/base/host/host.ts';
import { parentOf } from '#renderer/base/host/paths.ts';
import { describeFailure } from '#renderer/base/state/describe-failure.ts';
import { inTurn, releaseUnlessOpen, setDisk, useFiles } from '#renderer/base/state/files.ts';
import { showProject, showWelcome, useProjectStore } from '#renderer/base/state/project.ts';
import { notify, toFailure } from '#renderer/base/state/toasts.ts';
import { forgetDraft, listAbandonedDrafts } from './drafts.ts';
import { chooseFolder } from './folder-browser.tsx';
import { messages } from './messages.ts';
import { NewProjectDialog } from './new-project-dialog.tsx';
import type { Place } from './place-dialog.tsx';
import { mayLeaveProject } from './saving.tsx';

export function reportFileFailure(thrown: unknown): void {
  notify(describeFailure(toFailure(thrown)), { isError: true, replaces: 'files' });
}

/** The open project, unsaved edits and all, stays until the next one has been read without fault. */
function switchTo(read: () => Promise<FolderContents>): Promise<string> {
  return inTurn(async () => {
    const contents = await read();
    try {
      const disk = parseFolder(contents);
      const drafts = await listAbandonedDrafts(disk.folder);
      await forgetDraft();
      setDisk(disk);
      useFiles.setState({ drafts });
      showProject(disk.folder, disk.stored.project);
      return disk.folder;
    } finally {
      releaseUnlessOpen(contents.folder);
    }
  });
}

export async function openFolder(folder: string): Promise<void> {
  if (folder === useProjectStore.getState().folder || !(await mayLeaveProject())) return;
  await switchTo(() => host.call('openProject', { folder })).catch(reportFileFailure);
}

export async function chooseAndOpen(): Promise<void> {
  const { folder: current } = useProjectStore.getState();
  const folder = await chooseFolder(messages.openTitle, { startIn: current && parentOf(current), needsProject: true });
  if (folder) await openFolder(folder);
}

export async function openSample(sample: string, name: string, parent: string): Promise<void> {
  const folder = await switchTo(() =>
    host.call('createProject', { parent, name, from: { sample }, numberIfTaken: true }),
  );
  notify(messages.copyMade({ folder }));
}

/** Makes a folder for a project and opens it. A name that is taken gets a number. Gives the folder. */
export function openNewProject(project: Project, place: Place): Promise<string> {
  return switchTo(() =>
    host.call('createProject', { ...place, from: { files: toTextFiles(project) }, numberIfTaken: true }),
  );
}

export async function startNewProject(): Promise<void> {
  if (!(await mayLeaveProject())) return;
  await openDialog((close) => (
    <NewProjectDialog
      onCreate={async (project, place) => {
        await switchTo(() => host.call('createProject', { ...place, from: { files: toTextFiles(project) } }));
        close();
      }}
    />
  ));
}

/** Tells whether it was closed. */
export async function closeProject(): Promise<boolean> {
  if (!(await mayLeaveProject())) return false;
  await inTurn(async () => {
    await forgetDraft();
    setDisk(undefined);
    showWelcome();
  });
  return true;
}
