import type { Text } from '#core/base/text/text.ts';
import { findFirstAddress, type History, lastStep, record, redo, type Step, undo } from '#core/engine/edits/history.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { findRow, type Project } from '#core/engine/project/project.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { listContributions } from './feature.ts';
import { getLocation, type Location, moveTo, watchEdited } from './location.ts';
import { messages } from './messages.ts';
import { goTo } from './navigation.ts';
import { publish, useProjectStore } from './project.ts';
import { notify } from './toasts.ts';

export interface EditOptions {
  /** Edits in a row with the same `joins` undo as one. */
  readonly joins?: string;
  /** The designer has already seen what this does, or did not make it, so no guard asks. */
  readonly isUnguarded?: boolean;
  /** The table that is being edited. If the selected row is left as it was, the previews show the first that is not. */
  readonly table?: string;
  /** Where the rows come from, if not the editors: a file's are known by their keys, and a version's are left as they are. */
  readonly from?: 'file' | 'version';
}

type Transform = (project: Project) => Project;

/**
 * Changes the project in one undo step, and resolves to whether it did. The change is made before this returns,
 * unless a feature's guard has to ask the designer first.
 */
export async function edit(
  label: Text,
  transform: Transform,
  { joins, isUnguarded, table, from }: EditOptions = {},
): Promise<boolean> {
  const where = getLocation();
  const base = useProjectStore.getState().history.project;
  let edited = transform(base);
  for (const guard of isUnguarded || edited === base ? [] : listContributions('guards')) {
    const answer = guard(base, edited);
    if (answer && !(await answer)) edited = base;
    if (edited === base) break;
  }
  const { history, before } = useProjectStore.getState();
  // The files may have changed on disk while a guard was asking.
  if (history.project !== base) edited = edited === base ? history.project : transform(history.project);
  const notices: Text[] = [];
  for (const followUp of listContributions('followUps').filter((each) => each.table === table)) {
    const { project, notice } = followUp.follow(history.project, edited);
    edited = project;
    if (notice) notices.push(notice);
  }
  if (from !== 'version')
    edited = finishEdit(history.project, edited, { entropy: Math.random(), isByKey: from === 'file' });
  const next = record(history, edited, { label, where, joins });
  if (next === history) cancelDraft();
  else
    publish(
      next,
      next.project,
      next.past.length === history.past.length && joins !== undefined ? before : history.project,
    );
  if (next !== history) watchChange(history.project, next, table);
  for (const notice of notices) notify(notice);
  return next !== history;
}

function watchChange(before: Project, history: History<Location>, editedTable: string | undefined): void {
  const isChanged = (address = '') => {
    const { table, key = '' } = parseAddress(address);
    const row = findRow(history.project, table, key);
    return row !== undefined && row !== findRow(before, table, key);
  };
  const step = lastStep(history);
  if (isChanged(getLocation().selection)) watchEdited(undefined);
  else if (step && editedTable !== undefined) {
    const first = findFirstAddress(step.change, editedTable, false);
    if (isChanged(first)) watchEdited(first);
  }
}

let ghostBeforeDraft: Project | undefined;

/**
 * Shows what an edit would do, without recording it: for each move of a drag, or each key typed. `transform` always
 * starts from the recorded project. End with `edit`, or with `cancelDraft` on Escape.
 */
export function showDraft(transform: Transform): void {
  const { history, project, before } = useProjectStore.getState();
  if (project === history.project) ghostBeforeDraft = before;
  const draft = transform(history.project);
  publish(history, draft, draft === history.project ? ghostBeforeDraft : history.project);
}

export function cancelDraft(): void {
  const { history, project } = useProjectStore.getState();
  if (project !== history.project) publish(history, history.project, ghostBeforeDraft);
}

export function undoEdit(): void {
  const { history } = useProjectStore.getState();
  const step = lastStep(history);
  if (!step) return;
  const next = undo(history);
  publish(next, next.project, history.project);
  showStep(step, true);
}

export function redoEdit(): void {
  const { history } = useProjectStore.getState();
  const step = history.future.at(-1);
  if (!step) return;
  const next = redo(history);
  publish(next, next.project, history.project);
  showStep(step, false);
}

/** Goes back to where the step was made and, in a table, to the first cell that it changed. */
function showStep({ label, change, where }: Step<Location>, isUndo: boolean): void {
  notify((isUndo ? messages.undid : messages.redid)({ label }), { replaces: 'history' });
  const changed = findFirstAddress(change, where?.table, isUndo);
  const isInTable = where?.page === 'table' && changed !== undefined && parseAddress(changed).table === where.table;
  if (where) moveTo(isInTable && changed !== where.table ? { ...where, selection: changed } : where);
  else if (changed) goTo(changed);
}
