import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Language, Text } from '#core/base/text/text.ts';
import { isError } from '#core/engine/checks/problem.ts';
import { type Change, findChange } from '#core/engine/edits/change.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { type Difference, diffProjects } from '#core/tools/diff/diff-projects.ts';
import type { Area } from '#core/tools/excel/areas.ts';
import type { Choice } from '#core/tools/merge/conflict.ts';
import type { Conflict } from '#core/tools/merge/merge-projects.ts';
import type { Block, BlockOutcome, FormulaOutcome, LeftOut } from '#core/tools/sheets/blocks/block.ts';
import { findBlocks } from '#core/tools/sheets/blocks/find-blocks.ts';
import { planBlocks } from '#core/tools/sheets/blocks/plan-blocks.ts';
import { type ExportOptions, exportSheets } from '#core/tools/sheets/export-sheets.ts';
import { hasOrigin } from '#core/tools/sheets/origin.ts';
import { type ImportOptions, planImport } from '#core/tools/sheets/plan-import.ts';
import { readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import { listSheets, type Reading } from '#core/tools/sheets/reading.ts';
import { measureSheet } from '#core/tools/sheets/to-source-book.ts';
import { type Workbook, wordsOf } from '#core/tools/sheets/workbook.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';
import type { SheetSize } from './sheet-areas.ts';
import { type ShownCells, showCells } from './shown-cells.ts';

export interface ImportChoices extends ImportOptions {
  readonly encoding?: string;
  /** By default a hand-made workbook is read by its blocks, and any other file by whole sheets. */
  readonly byBlocks?: boolean;
  /** In place of those that were found. */
  readonly blocks?: readonly Block[];
}

interface ImportInput {
  readonly bytes: Uint8Array;
  readonly file: string;
  readonly detectedEncoding?: string;
  readonly language: Language;
  readonly choices: ImportChoices;
  /** How each conflict is settled, by address. */
  readonly winners?: ReadonlyMap<string, Choice>;
}

/** How one sheet was read, with enough of its rows to judge that by. */
export interface SheetView extends Pick<Reading, 'table' | 'header' | 'columns' | 'keyColumn'> {
  readonly sheet: string;
  readonly rowCount: number;
  readonly sample: readonly { row: number; isData: boolean; cells: readonly string[] }[];
}

export interface ImportOutcome {
  readonly change: Change;
  readonly changes: readonly Difference[];
  readonly conflicts: readonly Conflict[];
  readonly notes: readonly Text[];
  readonly missingRows: number;
  readonly newErrors: number;
  readonly formulas?: FormulaOutcome;
}

/** A file that is read by its blocks. `outcomes` and `views` go by the blocks' places. */
export interface BookPreview {
  readonly sheets: readonly SheetSize[];
  readonly blocks: readonly Block[];
  readonly outcomes: readonly BlockOutcome[];
  readonly views: readonly (SheetView | undefined)[];
  readonly leftOut: readonly LeftOut[];
}

/** With a failure there is no outcome, but whatever was guessed before it is there to be corrected. */
export interface ImportPreview {
  readonly sheets: readonly string[];
  readonly text?: Workbook['text'];
  readonly isExported?: boolean;
  readonly formulaCount?: number;
  readonly views: readonly SheetView[];
  readonly book?: BookPreview;
  readonly outcome?: ImportOutcome;
  readonly failure?: Text;
}

const SAMPLED = { rowsAbove: 8, dataRows: 4, characters: 80 };

function viewReading({ sheet, table, header, columns, keyColumn, dataRows }: Reading): SheetView {
  const first = Math.max(0, header.firstDataRow - SAMPLED.rowsAbove);
  const above = Array.from({ length: header.firstDataRow - first }, (_, at) => first + at);
  const sample = [...above.filter((row) => sheet.rows[row]), ...dataRows.slice(0, SAMPLED.dataRows)].map((row) => ({
    row,
    isData: row >= header.firstDataRow,
    cells: columns.map(({ index }) => wordsOf(sheet.rows[row]?.[index]).slice(0, SAMPLED.characters)),
  }));
  return { sheet: sheet.name, table, header, columns, keyColumn, rowCount: dataRows.length, sample };
}

/** A column of whole numbers that gets a formula becomes one of any numbers. */
function showFinalTypes(view: SheetView, project: Project): SheetView {
  const made = schemaOf(project).tables.get(view.table)?.columns;
  const columns = view.columns.map((column) => {
    const type = made?.get(column.target ?? '')?.type;
    return column.definition && type === 'number' ? { ...column, definition: { ...column.definition, type } } : column;
  });
  return { ...view, columns };
}

function planWholeSheets(before: Project, workbook: Workbook, choices: ImportChoices, winners: ImportInput['winners']) {
  const views: SheetView[] = [];
  const plan = catchFailure(() =>
    planImport(before, workbook, choices, {
      choose: ({ address }) => winners?.get(address) ?? 'both',
      onReading: (reading) => views.push(viewReading(reading)),
    }),
  );
  return { plan, views };
}

function planByBlocks(before: Project, workbook: Workbook, choices: ImportChoices) {
  const {
    blocks = findBlocks(before, workbook),
    decimalMark,
    removesMissing,
    updatesOnly,
    keepsFormulas,
    language,
  } = choices;
  const views: (SheetView | undefined)[] = [];
  const onReading = (reading: Reading, index: number) => {
    views[index] = viewReading(reading);
  };
  const options = { decimalMark, removesMissing, updatesOnly, keepsFormulas, language };
  const plan = catchFailure(() => planBlocks(before, workbook, blocks, options, { onReading }));
  const { outcomes = [], leftOut = [] } = plan instanceof Failure ? {} : plan;
  const sheets = listSheets(workbook)
    .map(measureSheet)
    .map(({ sheet, bottom, right }) => ({ name: sheet, rows: bottom + 1, columns: right + 1 }));
  const shown = plan instanceof Failure ? views : views.map((view) => view && showFinalTypes(view, plan.project));
  return { plan, views: [], book: { sheets, blocks, outcomes, views: shown, leftOut } };
}

const countErrors = (resolver: Resolver) => findProblems(resolver).filter(isError).length;

/** Each import has a worker of its own, so this is only ever of one file. */
let opened: { encoding: string | undefined; workbook: Workbook | Failure } | undefined;

export const importJob = defineJob({
  name: 'sheets.import',
  run(resolver, { bytes, file, detectedEncoding, language, choices, winners }: ImportInput): ImportPreview {
    const { encoding } = choices;
    if (!opened || opened.encoding !== encoding)
      opened = { encoding, workbook: catchFailure(() => readWorkbook(bytes, file, encoding, detectedEncoding)) };
    const { workbook } = opened;
    if (workbook instanceof Failure) return { sheets: [], views: [], failure: workbook.text };

    const before = resolver.project;
    const isExported = hasOrigin(workbook);
    const formulaCount = workbook.sheets.reduce((sum, { formulas = [] }) => sum + formulas.length, 0);
    const options = { ...choices, language, keepsFormulas: formulaCount > 0 && (choices.keepsFormulas ?? true) };
    const sheets = listSheets(workbook).map(({ name }) => name);
    const byBlocks = sheets.length > 0 && !isExported && (choices.byBlocks ?? !workbook.text);
    const { plan, ...shown } = byBlocks
      ? planByBlocks(before, workbook, options)
      : planWholeSheets(before, workbook, options, winners);
    const read = { ...shown, sheets, text: workbook.text, isExported, formulaCount };
    if (plan instanceof Failure) return { ...read, failure: plan.text };
    const { project, conflicts, notes, missingRows, formulas } = plan;
    const newErrors = project === before ? 0 : countErrors(new Resolver(project)) - countErrors(resolver);
    const changed = { change: findChange(before, project), changes: diffProjects(before, project) };
    return { ...read, outcome: { ...changed, conflicts, notes, missingRows, formulas, newErrors } };
  },
});

/** The cells in and around an area of the file that `importJob` has opened. */
export const cellsJob = defineJob({
  name: 'sheets.cells',
  run: (_, area: Area): ShownCells =>
    !opened || opened.workbook instanceof Failure ? new Map() : showCells(opened.workbook, area),
});

export const exportJob = defineJob({
  name: 'sheets.export',
  run: (resolver, options: ExportOptions) => exportSheets(resolver, options),
});
