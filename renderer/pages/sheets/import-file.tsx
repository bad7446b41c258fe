import type { Text } from '#core/base/text/text.ts';
import { applyChange } from '#core/engine/edits/change.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { isSingleTable, parseAddress } from '#core/engine/project/address.ts';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { mergeProjects } from '#core/tools/merge/merge-projects.ts';
import { detectSheetEncoding } from '#core/tools/sheets/read-workbook.ts';
import { checkFileBytes } from '#core/tools/sheets/size-guard.ts';
import { stemOf } from '#core/tools/sheets/workbook.ts';
import { openDialog } from '#renderer/base/controls/dialogs.tsx';
import { edit } from '#renderer/base/state/editing.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { goTo, goToTable } from '#renderer/base/state/navigation.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { openNewProject } from '#renderer/parts/files/opening.tsx';
import { commitTyping, mayLeaveProject, save } from '#renderer/parts/files/saving.tsx';
import { type Agreement, ImportDialog, type ImportDialogProps } from './import-dialog.tsx';
import { isDataChange } from './import-outcome.tsx';
import { messages } from './messages.ts';
import { findTableToPlay, showPlay } from './play-dialog.tsx';
import { playMessages } from './play-messages.ts';

async function askToImport(file: File, props: Omit<ImportDialogProps, 'source' | 'onDone'>) {
  checkFileBytes(file.size, file.name);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const source = { file: file.name, bytes, detectedEncoding: await detectSheetEncoding(bytes) };
  return openDialog<Agreement>((close) => <ImportDialog {...props} source={source} onDone={close} />);
}

/** Makes the changes in one undo step and shows them. Gives the tables that got their first rows, unless it was refused. */
async function applyImport(
  label: Text,
  { outcome, base }: Agreement,
  { isFresh = false } = {},
): Promise<string[] | undefined> {
  const imported = applyChange(base, outcome.change);
  // The files can change on disk while a guard is asking.
  const transform = (project: Project) =>
    isFresh || project === base ? imported : mergeProjects(base, project, imported).project;
  if (!(await edit(label, transform, { from: 'file' }))) return undefined;
  const changed = outcome.changes.filter(isDataChange);
  const isOfRows = (table: string) => !isSingleTable(table) && table !== 'notes';
  const row = changed.find(({ address }) => isOfRows(parseAddress(address).table));
  if (row) goToTable(row.address);
  else if (changed[0]) goTo(changed[0].address);
  return [...imported.tables.keys()].filter((table) => rowsOf(base, table).length === 0);
}

/** Shows what a file would change, and makes those changes if the designer agrees. */
export async function importFile(file: File): Promise<void> {
  commitTyping();
  const title = messages.importTitle({ file: file.name });
  const agreed = await askToImport(file, { title, description: messages.importHint });
  const filled = agreed && (await applyImport(title, agreed));
  if (!filled) return;
  const table = findTableToPlay(filled);
  const action = table && { label: playMessages.offer, run: () => void showPlay(table) };
  notify(messages.imported({ file: file.name }), { action });
}

/** The project's folder is made only once the designer has agreed, so that cancelling leaves nothing behind. */
export async function startFromFile(file: File): Promise<void> {
  const parent = useFiles.getState().info?.projectsFolder;
  if (parent === undefined || !(await mayLeaveProject())) return;
  const name = stemOf(file.name).trim() || file.name;
  const blank = createProject(name);
  const title = messages.startTitle({ file: file.name });
  const description = messages.startHint({ name, folder: parent });
  const agreed = await askToImport(file, { title, description, into: blank });
  if (!agreed) return;
  const folder = await openNewProject(blank, { parent, name });
  const filled = await applyImport(messages.importTitle({ file: file.name }), agreed, { isFresh: true });
  await save();
  notify(messages.started({ folder }));
  const table = findTableToPlay(filled);
  if (table) await showPlay(table);
}
