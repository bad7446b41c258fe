import type { Text } from '#core/base/text/text.ts';
import { error, type Problem } from '#core/engine/checks/problem.ts';
import { createTableFinder } from '#core/engine/edits/row-finder.ts';
import { patchRow, patchRowsAt } from '#core/engine/edits/rows.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { LINKS_FIELD } from '#core/engine/project/identity.ts';
import { type ConflictMark, MARKS_FIELD, readMarks } from '#core/engine/project/marks.ts';
import {
  findRow,
  isFormula,
  type Json,
  type Project,
  type Row,
  rowsOf,
  storedCell,
  withRows,
} from '#core/engine/project/project.ts';
import { catchUpWithRenames } from '#core/engine/references/catch-up.ts';
import { renameRedefinedColumns, renameRow } from '#core/engine/references/rename.ts';
import { type Choose, type Conflict, canKeepBoth, keepOneRow } from './conflict.ts';
import { messages } from './messages.ts';

/** Their value, under the keys that the rows which it meant have now. */
function readTheirs(project: Project, table: string, row: Row, mark: Extract<ConflictMark, { column: string }>) {
  const { column, theirs, pins } = mark;
  if (!pins) return theirs;
  const at = rowsOf(project, table).indexOf(row);
  const tried = patchRowsAt(project, table, [[at, { [column]: theirs, [LINKS_FIELD]: { [column]: pins } }]]);
  return storedCell(rowsOf(catchUpWithRenames(tried), table)[at] as Row, column);
}

function toConflict(project: Project, table: string, row: Row, mark: ConflictMark): Conflict {
  if ('column' in mark) {
    const address = addressOf(table, row.key, mark.column);
    return { address, ours: storedCell(row, mark.column), theirs: readTheirs(project, table, row, mark) };
  }
  if ('wantedKey' in mark)
    return {
      address: addressOf(table, row.key),
      ours: findRow(project, table, mark.wantedKey) ?? { key: mark.wantedKey },
      theirs: row,
    };
  return { address: addressOf(table, row.key), ours: row, theirs: row, [mark.removedBy]: undefined };
}

const findMarkedRows = createTableFinder((row) => MARKS_FIELD in row);

/** The conflicts that a merge has left in the project. */
export function listUnsettled(project: Project): Conflict[] {
  return [...project.tables].flatMap(([table, rows]) =>
    findMarkedRows(table, rows)
      .map((index) => rows[index] as Row)
      .flatMap((row) => readMarks(row).map((mark) => toConflict(project, table, row, mark))),
  );
}

/** Settles each conflict as chosen. Throws a Failure if their key for a row, or name for a column, cannot be had. */
export function settleConflicts(project: Project, choose: Choose): Project {
  // Keys change last, so that whatever points at the row follows, the cells that were just settled too.
  const lastSteps: ((project: Project) => Project)[] = [];
  const settleRow = (table: string, row: Row): Row[] => {
    const chosen = readMarks(row).map((mark) => {
      const conflict = toConflict(project, table, row, mark);
      const choice = choose(conflict);
      return { mark, theirs: conflict.theirs, choice: choice === 'both' && !canKeepBoth(conflict) ? 'ours' : choice };
    });
    if (chosen.some(({ mark, choice }) => 'removedBy' in mark && mark.removedBy === choice)) return [];
    const open = chosen.flatMap(({ mark, choice }) => (choice === 'later' ? mark : []));
    let settled = patchRow(row, { [MARKS_FIELD]: open.length > 0 ? open : undefined });
    for (const { mark, theirs, choice } of chosen) {
      if ('wantedKey' in mark && (choice === 'ours' || choice === 'theirs'))
        lastSteps.push((edited) => keepOneRow(edited, table, mark.wantedKey, row.key, choice));
      if (choice !== 'theirs' || !('column' in mark)) continue;
      if (mark.column === 'key') lastSteps.push((edited) => renameRow(edited, table, row.key, String(theirs)));
      else settled = patchRow(settled, { [mark.column]: theirs });
    }
    return [settled];
  };
  let settled = project;
  for (const [table, rows] of project.tables) {
    if (findMarkedRows(table, rows).length === 0) continue;
    const kept = rows.flatMap((row) => (MARKS_FIELD in row ? settleRow(table, row) : row));
    settled = withRows(settled, table, kept);
  }
  return lastSteps.reduce((edited, step) => step(edited), renameRedefinedColumns(project, settled));
}

export function describeConflict(conflict: Conflict): Text {
  const { address, ours, theirs } = conflict;
  if (canKeepBoth(conflict)) return messages.keyClash({ key: (ours as Row).key });
  if (parseAddress(address).column === undefined) return messages[ours ? 'theirs' : 'ours'];
  const quote = (value: Json = null) =>
    value === null ? messages.blank : isFormula(value) ? `=${value.formula}` : JSON.stringify(value);
  return messages.cellConflict({ ours: quote(ours), theirs: quote(theirs) });
}

/** Nobody has yet said which value the game should have, so nothing is exported. */
export function checkConflicts({ project }: { project: Project }): Problem[] {
  return listUnsettled(project).map((conflict) => error(conflict.address, describeConflict(conflict)));
}
