import type { Text } from '#core/base/text/text.ts';
import { error, type Problem } from '#core/engine/checks/problem.ts';
import { createTableFinder } from '#core/engine/edits/row-finder.ts';
import { patchRow } from '#core/engine/edits/rows.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { type ConflictMark, MARKS_FIELD, readMarks, type Side } from '#core/engine/project/marks.ts';
import { isFormula, type Json, type Project, type Row, storedCell, withRows } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import type { Conflict } from './merge-projects.ts';
import { messages } from './messages.ts';

function toConflict(table: string, row: Row, mark: ConflictMark): Conflict {
  if ('column' in mark)
    return { address: addressOf(table, row.key, mark.column), ours: storedCell(row, mark.column), theirs: mark.theirs };
  return { address: addressOf(table, row.key), ours: row, theirs: row, [mark.removedBy]: undefined };
}

const findMarkedRows = createTableFinder((row) => MARKS_FIELD in row);

/** The conflicts that a merge has left in the project. */
export function listUnsettled(project: Project): Conflict[] {
  return [...project.tables].flatMap(([table, rows]) =>
    findMarkedRows(table, rows)
      .map((index) => rows[index] as Row)
      .flatMap((row) => readMarks(row).map((mark) => toConflict(table, row, mark))),
  );
}

/** Gives every conflict the chosen side's value. Throws a Failure if their key for a row cannot be had. */
export function settleConflicts(project: Project, choose: (conflict: Conflict) => Side): Project {
  const renames: [table: string, key: string, newKey: string][] = [];
  const settleRow = (table: string, row: Row): Row[] => {
    const chosen = readMarks(row).map((mark) => ({ mark, side: choose(toConflict(table, row, mark)) }));
    if (chosen.some(({ mark, side }) => 'removedBy' in mark && mark.removedBy === side)) return [];
    let settled = patchRow(row, { [MARKS_FIELD]: undefined });
    for (const { mark, side } of chosen) {
      if (side === 'ours' || !('column' in mark)) continue;
      if (mark.column === 'key') renames.push([table, row.key, String(mark.theirs)]);
      else settled = patchRow(settled, { [mark.column]: mark.theirs });
    }
    return [settled];
  };
  let settled = project;
  for (const [table, rows] of project.tables) {
    if (findMarkedRows(table, rows).length === 0) continue;
    settled = withRows(
      settled,
      table,
      rows.flatMap((row) => (MARKS_FIELD in row ? settleRow(table, row) : row)),
    );
  }
  // Keys change last, so that whatever points at the row follows, the cells that were just settled too.
  return renames.reduce((edited, rename) => renameRow(edited, ...rename), settled);
}

export function describeConflict({ address, ours, theirs }: Conflict): Text {
  if (parseAddress(address).column === undefined) return messages[ours ? 'theirs' : 'ours'];
  const quote = (value: Json = null) =>
    value === null ? messages.blank : isFormula(value) ? `=${value.formula}` : JSON.stringify(value);
  return messages.cellConflict({ ours: quote(ours), theirs: quote(theirs) });
}

/** Nobody has yet said which value the game should have, so nothing is exported. */
export function checkConflicts({ project }: { project: Project }): Problem[] {
  return listUnsettled(project).map((conflict) => error(conflict.address, describeConflict(conflict)));
}
