import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { defineColumn } from '#core/engine/edits/column-definitions.ts';
import { isSameJson, type Project, rowsOf, withRows } from '#core/engine/project/project.ts';
import { catchUpWithRenames } from '#core/engine/references/catch-up.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { renameRedefinedColumns } from '#core/engine/references/rename.ts';
import { addColumn, addTable } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { canHaveOwnColumns, hasSameSchema, schemaOf } from '#core/engine/systems/schema.ts';
import { type Choice, type Conflict, canKeepBoth } from '../merge/conflict.ts';
import { reuseRows } from '../merge/merge-projects.ts';
import type { FormulaOutcome } from './blocks/block.ts';
import { type FrameOptions, frameSheet } from './blocks/frame-sheet.ts';
import { messages as blockMessages } from './blocks/messages.ts';
import { type CellOptions, createCellReader } from './cell-reader.ts';
import { checkReading } from './check-reading.ts';
import { importTable } from './import-table.ts';
import { keepFormulas } from './keep-formulas.ts';
import { forgetLiveFormulas } from './live-marks.ts';
import { followKeptRows, type KeptApart, mergeSheet } from './merge-sheet.ts';
import { messages } from './messages.ts';
import { isExportOf, type Origin, readOrigin, requireSoundOrigin } from './origin.ts';
import { type FormulaOptions, finishFormulas, type Placed } from './placed.ts';
import { listSheets, type Pairing, pairSheets, type Reading, type ReadingOptions, readSheet } from './reading.ts';
import { Remarks } from './remarks.ts';
import { continueRound, hashOrigin, type NextRound, recordRound } from './rounds.ts';
import { findRenamedSince, updateOrigin } from './since-export.ts';
import type { Workbook } from './workbook.ts';

export interface ImportOptions extends ReadingOptions, CellOptions, FrameOptions, FormulaOptions {
  /** Rows that the sheet lacks are removed, with their children and notes. */
  readonly removesMissing?: boolean;
  /** The sheet is taken as it stands, even over what was edited since its export. */
  readonly overwrites?: boolean;
}

export interface ImportHooks {
  /** Settles a conflict. `ours` is the project, and `theirs` is the sheet. By default the project loses nothing. */
  choose?(conflict: Conflict): Choice;
  /** Is told how each sheet is read before its cells are, so that a guess can be shown even if they fail. */
  onReading?(reading: Reading): void;
}

export interface ImportPlan {
  readonly project: Project;
  readonly conflicts: readonly Conflict[];
  readonly notes: readonly Text[];
  /** How many rows of the project the sheets lack. */
  readonly missingRows: number;
  readonly placed: readonly Placed[];
  /** Set if formulas were to be kept. */
  readonly formulas?: FormulaOutcome;
}

function addDefinitions(project: Project, { table, columns, settings }: Reading, label: string | undefined): Project {
  const isNew = !schemaOf(project).tables.has(table);
  // No formula can mention a new table yet, so there is none to respell.
  const add = isNew ? defineColumn : addColumn;
  const added = [...(settings?.values() ?? [])].map(({ name, definition }) => ({ target: name, definition }));
  return [...columns, ...added].reduce(
    (edited, { target, definition }) => (target && definition ? add(edited, table, target, definition) : edited),
    isNew ? addTable(project, table, { label }) : project,
  );
}

function findOrigin(
  project: Project,
  workbook: Workbook,
  options: ImportOptions,
  remarks: Remarks,
): Origin | undefined {
  if (options.overwrites) return undefined;
  requireSoundOrigin(workbook);
  const origin = readOrigin(workbook);
  if (!origin || isExportOf(origin, project)) return origin;
  remarks.note(messages.otherProject({ name: origin.project }));
  return undefined;
}

/** Removing through `deleteRows` takes children and notes along. */
function removeKeys(project: Project, table: string, keys: ReadonlySet<string>): Project {
  const indexes = rowsOf(project, table).flatMap(({ key }, index) => (keys.has(key) ? [index] : []));
  return indexes.length > 0 ? deleteRows(project, table, indexes) : project;
}

/** Reads the values of the sheets, or parts of them, that `findPairs` gives. */
export function importPairs(
  before: Project,
  workbook: Workbook,
  findPairs: (origin: Origin | undefined, remarks: Remarks) => readonly Pairing[],
  options: ImportOptions,
  { choose = (conflict) => (canKeepBoth(conflict) ? 'both' : 'ours'), onReading }: ImportHooks,
): ImportPlan {
  const remarks = new Remarks();
  const recorded = findOrigin(before, workbook, options, remarks);
  const renamed = findRenamedSince(before, recorded);
  const origin = recorded && updateOrigin(recorded, renamed);
  const pairs = findPairs(origin, remarks);
  const file = workbook.file.replace(/^.*[/\\]/, '');
  const id = recorded && hashOrigin(recorded);

  const conflicts: Conflict[] = [];
  const placed: Placed[] = [];
  const removals = new Map<string, ReadonlySet<string>>();
  const keptApart = new Map<string, KeptApart>();
  // Formulas are compared as they stood before any sheet came in. Only the schema moves on.
  let resolver = new Resolver(before);
  let [project, missingRows, isStale] = [before, 0, false];
  const schemaFirst = pairs.toSorted((a, b) => Number(canHaveOwnColumns(a.table)) - Number(canHaveOwnColumns(b.table)));
  for (const pair of schemaFirst) {
    const { table, sheet } = pair;
    const exported = origin?.tables.find(
      (each) => each.table === table && (each.sheet === sheet.name || pairs.length === 1),
    );
    if (exported && pairs.length > 1 && !schemaOf(project).tables.has(table)) {
      remarks.note(messages.tableGone({ table }));
      continue;
    }
    const newNames = renamed.columnsOf(table);
    const reading = readSheet(project, pair, { ...options, newNames });
    onReading?.(reading);
    const hasRows = rowsOf(project, table).length > 0 && !options.numbersRows;
    checkReading(workbook, reading, { hasRows, isHeaderChosen: options.headerRow !== undefined }, remarks);
    const isNew = !schemaOf(project).tables.has(table);
    if (isNew && options.updatesOnly) throw new Failure(blockMessages.noTableToUpdate({ table }));
    if (
      table === 'settings' &&
      !options.addsColumns &&
      !options.updatesOnly &&
      reading.settings?.size !== reading.dataRows.length
    )
      remarks.note(blockMessages.newSettings);
    project = addDefinitions(project, reading, pair.label);
    if (!hasSameSchema(resolver.project, project)) resolver = new Resolver(project);

    const keepsSpaces = readOrigin(workbook) !== undefined;
    const readCell = createCellReader(resolver, workbook, reading, { ...options, keepsSpaces }, remarks);
    const edit = importTable({
      resolver,
      workbook,
      reading,
      origin: isNew ? undefined : exported,
      updatesOnly: options.updatesOnly,
      readCell,
      remarks,
    });
    placed.push({ reading, keys: edit.keys });
    const place = exported && !isNew && id !== undefined ? { workbook: id, sheet: exported.sheet, file } : undefined;
    const round: NextRound = place ? continueRound(project, place, edit, newNames) : edit;
    if (round.earlier?.undone)
      remarks.note(messages.takenBack({ sheet: sheet.name, file: round.earlier.file, count: round.earlier.undone }));
    if (round.otherFile !== undefined) remarks.note(messages.otherCopy({ sheet: sheet.name, file: round.otherFile }));

    const present = resolver.storedRows(table);
    const merged = mergeSheet(
      withRows(project, table, present),
      table,
      { ...edit, ...round },
      { ...options, renamed, choose },
    );
    conflicts.push(...merged.conflicts);
    isStale ||= !isSameJson(round.base, present);
    missingRows += merged.missingKeys.length;
    removals.set(table, merged.removedKeys);
    keptApart.set(table, merged.keptApart);
    if (merged.rows !== present) project = withRows(project, table, merged.rows);
    const isChanged = !isSameJson(merged.rows, present) || merged.removedKeys.size > 0;
    if (place && isChanged)
      project = recordRound(project, place, {
        exported: edit.base,
        said: merged.listTaken(),
        replaces: round.earlier?.key,
      });
  }
  remarks.throwFaults(workbook.file);
  if (isStale) remarks.note(messages.stale);
  project = followKeptRows(before, project, keptApart);
  for (const [table, keys] of removals) project = removeKeys(project, table, keys);
  project = keepFormulas(before, project, removals.keys());
  project = reuseRows(before, catchUpWithRenames(renameRedefinedColumns(before, project)));
  return { project, conflicts, notes: remarks.listNotes(), missingRows, placed };
}

/** Works out what importing a workbook would make of a project. Throws a Failure that names the cells at fault. */
export function planImport(
  before: Project,
  given: Workbook,
  options: ImportOptions = {},
  hooks: ImportHooks = {},
): ImportPlan {
  const workbook = forgetLiveFormulas(given, findOrigin(before, given, options, new Remarks()));
  const findPairs = (origin: Origin | undefined, remarks: Remarks) => {
    const pairs = pairSheets(before, workbook, options, origin);
    const isCorrected = [
      options.headerRow,
      options.firstRow,
      options.key,
      options.range,
      ...Object.keys(options.mapping ?? {}),
    ].some((each) => each !== undefined);
    if (pairs.length > 1 && isCorrected) throw new Failure(messages.needsOneSheet);
    const unread = listSheets(workbook).filter((sheet) => !pairs.some((pair) => pair.sheet === sheet));
    if (unread.length > 0 && options.sheet === undefined)
      remarks.note(messages.leftOutSheets({ sheets: unread.map(({ name }) => name).join(', ') }));
    return pairs.map((pair) => frameSheet(pair, options, readOrigin(workbook) !== undefined, remarks));
  };
  return finishFormulas(before, workbook, importPairs(before, workbook, findPairs, options, hooks), options);
}
