import { denoise } from '#core/base/math/round.ts';
import type { Language } from '#core/base/text/text.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import {
  findRow,
  isSameJson,
  type JsonObject,
  type Project,
  SINGLE_KEY,
  storedCell,
} from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { keepExcelFormulas } from '../excel/keep-excel-formulas.ts';
import { findPlacedCell, type PlacedField, type Placement } from '../excel/placements.ts';
import type { ExcelFormula, SourceBook } from '../excel/source-book.ts';
import { messages } from './blocks/messages.ts';
import { VALUE_COLUMN } from './mapping.ts';
import { DAY_SECONDS } from './number-formats.ts';
import { readOrigin } from './origin.ts';
import type { ImportPlan } from './plan-import.ts';
import { findSettingFactor } from './read-settings.ts';
import type { Reading } from './reading.ts';
import { toSourceBook } from './to-source-book.ts';
import { formatAt, type Workbook } from './workbook.ts';

/** How a sheet was read, and the key that each of its rows got. */
export interface Placed {
  readonly reading: Reading;
  readonly keys: ReadonlyMap<number, string>;
}

export interface FormulaOptions {
  /** Excel's formulas are translated. Otherwise only their values come in. */
  readonly keepsFormulas?: boolean;
  /** That of the notes on cells whose formula could not be kept. */
  readonly language?: Language;
}

function toPlacement(project: Project, { reading, keys }: Placed): Placement {
  const { sheet, table, header, dataRows, columns, keyColumn, settings } = reading;
  const toField = (name: string, rows: readonly number[], column: number, factor?: number): PlacedField => {
    const isSeconds = schemaOf(project).tables.get(table)?.columns.get(name)?.unit === 'seconds';
    const isDays = isSeconds && rows.some((row) => formatAt(sheet, row, column) === 'time');
    return { column: name, factor: isDays ? DAY_SECONDS : factor };
  };
  if (settings) {
    const at = columns.find(({ target }) => target === VALUE_COLUMN)?.index ?? 0;
    const findFactor = (row: number, name: string) => {
      const column = schemaOf(project).tables.get(table)?.columns.get(name);
      return column && findSettingFactor(reading, row, at, column);
    };
    const fields = new Map(
      [...settings].map(([row, { name }]) => [row, toField(name, [row], at, findFactor(row, name))]),
    );
    const records = new Map([[at, SINGLE_KEY]]);
    return { sheet: sheet.name, table, isSideways: !sheet.isSideways, records, fields, headings: [keyColumn ?? 0] };
  }
  const fields = columns.flatMap(({ index, factor, target = index === keyColumn ? 'key' : undefined }) =>
    target === undefined ? [] : [[index, toField(target, dataRows, index, factor)] as const],
  );
  const headings = [header.namesRow, ...header.labelRows];
  return { sheet: sheet.name, table, isSideways: sheet.isSideways, records: keys, fields: new Map(fields), headings };
}

/** A time is read to the millisecond, but its formula is checked against all the digits that Excel saved. */
function sharpenTimes(project: Project, book: SourceBook, placements: readonly Placement[]): Project {
  const patches = new Map<string, [string, JsonObject][]>(placements.map(({ table }) => [table, []]));
  for (const formula of book.formulas) {
    const [home, days] = [findPlacedCell(placements, formula), book.valueAt(formula)];
    if (home?.factor !== DAY_SECONDS || typeof days !== 'number') continue;
    const stored = storedCell(findRow(project, home.table, home.key) ?? {}, home.column);
    if (typeof stored === 'number' && Math.abs(stored - days * DAY_SECONDS) < 0.001)
      patches.get(home.table)?.push([home.key, { [home.column]: denoise(days * DAY_SECONDS) }]);
  }
  return [...patches].reduce(
    (edited, [table, cells]) => (cells.length > 0 ? patchRows(edited, table, cells) : edited),
    project,
  );
}

/** Puts formulas in place of the values that Excel's gave or, if that is not wanted, says how many there are. */
export function finishFormulas(
  before: Project,
  workbook: Workbook,
  plan: ImportPlan,
  { keepsFormulas, language = 'en' }: FormulaOptions,
): ImportPlan {
  if (!keepsFormulas && !workbook.sheets.some(({ formulas }) => formulas?.length)) return plan;
  const placements = plan.placed.map((placed) => toPlacement(plan.project, placed));
  const isExported = readOrigin(workbook) !== undefined;
  const isWanted = (formula: ExcelFormula) => {
    const home = findPlacedCell(placements, formula);
    if (!home || !isExported) return home !== undefined;
    // In a workbook of ours, a cell that changes nothing has the project's own formula, which is spelled better.
    const [was, is] = [before, plan.project].map((project) => findRow(project, home.table, home.key));
    return is !== undefined && (!was || !isSameJson(storedCell(was, home.column), storedCell(is, home.column)));
  };
  const whole = toSourceBook(workbook);
  const book = { ...whole, formulas: whole.formulas.filter(isWanted) };
  const count = book.formulas.length;
  if (!keepsFormulas)
    return count > 0 ? { ...plan, notes: [...plan.notes, messages.formulasAsValues({ count })] } : plan;
  const values = sharpenTimes(plan.project, book, placements);
  const { project, ...formulas } = keepExcelFormulas(values, { book, placements, before, language });
  return { ...plan, project, formulas };
}
