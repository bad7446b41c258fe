import type { Language, Text } from '#core/base/text/text.ts';
import { defineColumn, setColumnFormula } from '#core/engine/edits/column-definitions.ts';
import { addNotes } from '#core/engine/edits/notes.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { formatAddress, isSingleTable } from '#core/engine/project/address.ts';
import { findRow, formula, type Json, type Project, rowsOf, storedCell } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { canHaveOwnColumns, schemaOf } from '#core/engine/systems/schema.ts';
import { cellName, nameSpot } from './areas.ts';
import { objectToResult } from './check-value.ts';
import { type Candidate, chooseFormulas, countEach } from './choose-formulas.ts';
import { BLANK } from './code.ts';
import { messages } from './messages.ts';
import type { Placement } from './placements.ts';
import type { SourceBook } from './source-book.ts';
import { Ground } from './spell-cells.ts';

/** After so many rounds of trying other translations together, whatever still differs keeps its value. */
const MAX_ROUNDS = 4;

export interface KeptFormulas {
  readonly project: Project;
  /** How many cells have a formula in place of Excel's. */
  readonly kept: number;
  /** The cells that have only their value. `cell` is as in `Sheet!C7`. */
  readonly frozen: readonly { readonly cell: string; readonly address: string; readonly reason: Text }[];
}

export interface FormulaImport {
  readonly book: SourceBook;
  readonly placements: readonly Placement[];
  /** The project before the import. */
  readonly before: Project;
  /** That of the notes. */
  readonly language: Language;
}

/** The formula that fills at least half of a column, if the block is the whole table. */
function findColumnFormula(project: Project, cells: readonly Candidate[]): string | undefined {
  const { table, records } = (cells[0] as Candidate).home.placement;
  if (isSingleTable(table) || !canHaveOwnColumns(table) || records.size !== rowsOf(project, table).length)
    return undefined;
  const counts = countEach(cells.flatMap(({ formula }) => formula ?? []));
  return [...counts].find(([, count]) => count > 1 && 2 * count >= records.size)?.[0];
}

function storeColumn(project: Project, cells: readonly Candidate[], before: Project): Project {
  const { table, column: name, placement } = (cells[0] as Candidate).home;
  const column = schemaOf(project).tables.get(table)?.columns.get(name);
  const byKey = new Map(cells.flatMap(({ home, formula }) => (formula === undefined ? [] : [[home.key, formula]])));
  if (!column || column.derived || byKey.size === 0) return project;
  const filling = findColumnFormula(project, cells);
  let edited =
    filling === undefined || filling === column.formula ? project : setColumnFormula(project, table, name, filling);
  // That a formula's values are whole today says nothing of tomorrow's.
  if (column.type === 'integer' && !schemaOf(before).tables.get(table)?.columns.has(name))
    edited = defineColumn(edited, table, name, { type: 'number' });
  const store = (key: string): Json | undefined => {
    const [own, stored] = [byKey.get(key), storedCell(findRow(project, table, key) ?? {}, name)];
    if (own !== undefined) return own === (filling ?? column.formula) ? undefined : formula(own);
    // A cell that held nothing keeps what it came to, whatever fills the column from now on.
    return filling === undefined || filling === column.formula
      ? stored
      : (stored ?? formula(column.formula ?? BLANK.text));
  };
  return patchRows(
    edited,
    table,
    [...placement.records.values()].map((key) => [key, { [name]: store(key) }]),
  );
}

/** Together, translations can make a circle that Excel's did not, since reading a column reads every cell of it. */
function listWrong(project: Project, candidates: readonly Candidate[]): Candidate[] {
  const resolver = new Resolver(project);
  const wrong = candidates.flatMap((candidate) => {
    const { table, key, column } = candidate.home;
    const { value = null, fault } = resolver.cell(table, key, column) ?? {};
    const reason =
      candidate.formula === undefined ? undefined : objectToResult(fault ?? (value as Json | Rule), candidate.saved);
    if (reason) candidate.reason = reason;
    return reason ? { candidate, isOwn: fault?.cause === undefined } : [];
  });
  const own = wrong.filter(({ isOwn }) => isOwn);
  return (own.length > 0 ? own : wrong).map(({ candidate }) => candidate);
}

/**
 * Puts formulas in place of the values that a workbook's formulas gave, in a project that holds those values. No cell's
 * value changes by it. A formula with no sound translation leaves its value, and a note that has it.
 */
export function keepExcelFormulas(
  values: Project,
  { book, placements, before, language }: FormulaImport,
): KeptFormulas {
  const columns = chooseFormulas(new Ground(book, placements, values));
  const candidates = columns.flat();
  let project = values;
  for (let round = 1; ; round++) {
    project = columns.reduce((edited, cells) => storeColumn(edited, cells, before), values);
    const wrong = listWrong(project, candidates);
    if (wrong.length === 0) break;
    for (const candidate of wrong)
      if (round < MAX_ROUNDS) candidate.moveOn();
      else candidate.formula = undefined;
  }
  const frozen = candidates.filter((candidate) => candidate.formula === undefined);
  const notes = frozen.map(({ excel, home, reason }) => {
    // A shared formula is written only once, for its first cell.
    const cell = excel.origin ? `${excel.sheet}!${cellName(excel.origin.row, excel.origin.column)}` : nameSpot(excel);
    return [formatAddress(home), messages.note({ cell, formula: excel.text, reason })[language]] as const;
  });
  return {
    project: addNotes(project, notes),
    kept: candidates.length - frozen.length,
    frozen: frozen.map(({ excel, home, reason }) => ({ cell: nameSpot(excel), address: formatAddress(home), reason })),
  };
}
