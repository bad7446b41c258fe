import { joinTexts, type Text } from '#core/base/text/text.ts';
import { findChange } from '#core/engine/edits/change.ts';
import { findFirstAddress, type History, lastStep, record, redo, type Step, undo } from '#core/engine/edits/history.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { findNewKeys } from '#core/engine/project/identity.ts';
import { findRow, type Project, rowsOf } from '#core/engine/project/project.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { variants } from '#core/engine/schema/variant-tables.ts';
import { foldEdit } from '#core/tools/variants/fold.ts';
import { applyVariant, baseOf, uncover, variantOf } from '#core/tools/variants/view.ts';
import { listContributions } from './feature.ts';
import { getLocation, moveTo, watchEdited } from './location.ts';
import { messages } from './messages.ts';
import { goTo } from './navigation.ts';
import { getRecordedProject, getVariant, publish, useProjectStore, type Whereabouts } from './project.ts';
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
  /** It starts from the base and changes that, whichever variant is picked. By default, a version does. */
  readonly isInBase?: boolean;
}

type Transform = (project: Project) => Project;

/**
 * Changes the project in one undo step, and resolves to whether it did. The change is made before this returns,
 * unless a feature's guard has to ask the designer first. While a variant is picked, the cells go to that.
 */
export async function edit(label: Text, transform: Transform, options: EditOptions = {}): Promise<boolean> {
  const { joins, isUnguarded, table, from, isInBase = from === 'version' } = options;
  const where = { ...getLocation(), variant: getVariant() };
  const readStart = () => (isInBase ? baseOf(getRecordedProject()) : getRecordedProject());
  const first = readStart();
  let edited = transform(first);
  const tried = foldEdit(first, edited);
  if (tried.objection) return editInBase(tried.objection, label, transform, options);
  for (const guard of isUnguarded || edited === first ? [] : listContributions('guards')) {
    const answer = guard(first, edited);
    if (answer && !(await answer)) edited = first;
    if (edited === first) break;
  }
  const { history, before } = useProjectStore.getState();
  const [start, shown] = [readStart(), getRecordedProject()];
  // The files may have changed on disk while a guard was asking.
  if (start !== first) edited = edited === first ? start : transform(start);
  const { project: followed, notices } = follow(start, edited, table);
  const folded = foldEdit(start, followed);
  if (folded.objection) return editInBase(folded.objection, label, transform, options);
  edited = baseOf(folded.project);
  if (from !== 'version')
    edited = finishEdit(history.project, edited, { entropy: Math.random(), isByKey: from === 'file' });
  const next = record(history, edited, { label, where, joins });
  if (next === history) {
    cancelDraft();
    for (const notice of notices) notify(notice);
    return false;
  }
  const isJoined = next.past.length === history.past.length && joins !== undefined;
  publish(next, applyVariant(next.project, followVariant(history.project, next.project)), isJoined ? before : shown);
  watchChange(shown, table);
  for (const notice of notices) notify(notice);
  if (folded.shared.length > 0)
    notify(messages.sharedByVariants({ tables: joinTexts(folded.shared.map((each) => each.label)) }));
  return true;
}

function follow(before: Project, after: Project, table: string | undefined) {
  const notices: Text[] = [];
  let project = after;
  for (const followUp of listContributions('followUps').filter((each) => each.table === table)) {
    const followed = followUp.follow(before, project);
    project = followed.project;
    if (followed.notice) notices.push(followed.notice);
  }
  return { project, notices };
}

/** The designer stays in the base afterwards, or the cells of a new row would go to the variant, and leave it blank. */
async function editInBase(reason: Text, label: Text, transform: Transform, options: EditOptions): Promise<boolean> {
  cancelDraft();
  for (const ask of listContributions('variantGuards')) if (!(await ask(reason))) return false;
  const view = getRecordedProject();
  pickVariant(undefined);
  // An edit that was planned on what was shown brings the variant's values with it.
  return edit(label, (base) => uncover(transform(base), view), options);
}

/** The picked variant's key once an edit is made, which may have renamed it. */
function followVariant(before: Project, after: Project): string | undefined {
  const key = getVariant();
  return key && (findNewKeys(rowsOf(before, variants.name), rowsOf(after, variants.name)).get(key) ?? key);
}

/** Shows a variant, or with no key the base, and has edits go to it. What was shown becomes the ghost. */
export function pickVariant(key: string | undefined): void {
  const { history } = useProjectStore.getState();
  if (key !== getVariant()) publish(history, applyVariant(history.project, key), getRecordedProject());
}

function watchChange(before: Project, editedTable: string | undefined): void {
  const { project } = useProjectStore.getState();
  const isChanged = (address = '') => {
    const { table, key = '' } = parseAddress(address);
    const row = findRow(project, table, key);
    return row !== undefined && row !== findRow(before, table, key);
  };
  if (isChanged(getLocation().selection)) watchEdited(undefined);
  else if (editedTable !== undefined) {
    const first = findFirstAddress(findChange(before, project), editedTable, false);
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
  const recorded = getRecordedProject();
  if (project === recorded) ghostBeforeDraft = before;
  const edited = transform(recorded);
  const folded = foldEdit(recorded, edited);
  const draft = folded.objection ? edited : applyVariant(folded.project, variantOf(recorded));
  publish(history, draft, draft === recorded ? ghostBeforeDraft : recorded);
}

export function cancelDraft(): void {
  const { history, project } = useProjectStore.getState();
  if (project !== getRecordedProject()) publish(history, getRecordedProject(), ghostBeforeDraft);
}

export function undoEdit(): void {
  const { history } = useProjectStore.getState();
  const step = lastStep(history);
  if (step) showStep(undo(history), step, true);
}

export function redoEdit(): void {
  const { history } = useProjectStore.getState();
  const step = history.future.at(-1);
  if (step) showStep(redo(history), step, false);
}

/** Goes back to where the step was made, and to its variant; in a table, to the first cell that it changed. */
function showStep(next: History<Whereabouts>, { label, change, where }: Step<Whereabouts>, isUndo: boolean): void {
  const { variant, ...location } = where ?? { ...getLocation(), variant: undefined };
  const before = applyVariant(getRecordedProject(), variant);
  const after = applyVariant(next.project, variant);
  publish(next, after, before);
  notify((isUndo ? messages.undid : messages.redid)({ label }), { replaces: 'history' });
  const changed =
    variant === undefined
      ? findFirstAddress(change, where?.table, isUndo)
      : findFirstAddress(findChange(before, after), where?.table);
  const isInTable = where?.page === 'table' && changed !== undefined && parseAddress(changed).table === where.table;
  if (where) moveTo(isInTable && changed !== where.table ? { ...location, selection: changed } : location);
  else if (changed) goTo(changed);
}
