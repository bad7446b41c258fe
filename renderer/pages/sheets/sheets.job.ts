import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { isError } from '#core/engine/checks/problem.ts';
import { type Change, findChange } from '#core/engine/edits/change.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { type Difference, diffProjects } from '#core/tools/diff/diff-projects.ts';
import type { Choice } from '#core/tools/merge/conflict.ts';
import type { Conflict } from '#core/tools/merge/merge-projects.ts';
import { type ExportOptions, exportSheets } from '#core/tools/sheets/export-sheets.ts';
import { hasOrigin } from '#core/tools/sheets/origin.ts';
import { type ImportOptions, planImport } from '#core/tools/sheets/plan-import.ts';
import { readWorkbook } from '#core/tools/sheets/read-workbook.ts';
import { listSheets, type Reading } from '#core/tools/sheets/reading.ts';
import { type Workbook, wordsOf } from '#core/tools/sheets/workbook.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

export interface ImportChoices extends ImportOptions {
  readonly encoding?: string;
}

interface ImportInput {
  readonly bytes: Uint8Array;
  readonly file: string;
  readonly detectedEncoding?: string;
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
}

/** With a failure there is no outcome, but whatever was guessed before it is there to be corrected. */
export interface ImportPreview {
  readonly sheets: readonly string[];
  readonly text?: Workbook['text'];
  readonly isExported?: boolean;
  readonly views: readonly SheetView[];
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

const countErrors = (resolver: Resolver) => findProblems(resolver).filter(isError).length;

/** Each import has a worker of its own, so this is only ever of one file. */
let opened: { encoding: string | undefined; workbook: Workbook | Failure } | undefined;

export const importJob = defineJob({
  name: 'sheets.import',
  run(resolver, { bytes, file, detectedEncoding, choices, winners }: ImportInput): ImportPreview {
    const { encoding } = choices;
    if (!opened || opened.encoding !== encoding)
      opened = { encoding, workbook: catchFailure(() => readWorkbook(bytes, file, encoding, detectedEncoding)) };
    const { workbook } = opened;
    if (workbook instanceof Failure) return { sheets: [], views: [], failure: workbook.text };

    const views: SheetView[] = [];
    const before = resolver.project;
    const plan = catchFailure(() =>
      planImport(before, workbook, choices, {
        choose: ({ address }) => winners?.get(address) ?? 'both',
        onReading: (reading) => views.push(viewReading(reading)),
      }),
    );
    const sheets = listSheets(workbook).map(({ name }) => name);
    const read = { sheets, text: workbook.text, isExported: hasOrigin(workbook), views };
    if (plan instanceof Failure) return { ...read, failure: plan.text };
    const { project, ...told } = plan;
    const newErrors = project === before ? 0 : countErrors(new Resolver(project)) - countErrors(resolver);
    return {
      ...read,
      outcome: { ...told, change: findChange(before, project), changes: diffProjects(before, project), newErrors },
    };
  },
});

export const exportJob = defineJob({
  name: 'sheets.export',
  run: (resolver, options: ExportOptions) => exportSheets(resolver, options),
});
