import { catchFailure, Failure, toPlainFailure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Project } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import type { Conflict } from '../../merge/conflict.ts';
import { reuseRows } from '../../merge/merge-projects.ts';
import { type FormulaOptions, finishFormulas } from '../placed.ts';
import { type ImportOptions, type ImportPlan, importPairs } from '../plan-import.ts';
import { listSheets, type Reading } from '../reading.ts';
import { toSourceBook } from '../to-source-book.ts';
import type { Workbook } from '../workbook.ts';
import type { Block, BlockOutcome, LeftOut } from './block.ts';
import { overlaps } from './cut-sheet.ts';
import { listLeftOut, nameRange, type ReadBlock } from './left-out.ts';
import { messages } from './messages.ts';
import { nameTable, pairSettings, pairTable } from './pair-block.ts';
import { Hints } from './read-cells.ts';

export type BlocksOptions = FormulaOptions &
  Pick<ImportOptions, 'decimalMark' | 'skipsUnreadable' | 'removesMissing' | 'updatesOnly'>;

export interface BlocksHooks {
  /** Is told how the block at `index` is read before its cells are, so that a guess can be shown even if they fail. */
  onReading?(reading: Reading, index: number): void;
}

export interface BlocksPlan extends ImportPlan {
  /** One for each block, in the same order. */
  readonly outcomes: readonly BlockOutcome[];
  readonly leftOut: readonly LeftOut[];
}

/**
 * Works out what importing a workbook's blocks would make of a project. A block that cannot be read is left out, with
 * the reason, and so by default is a cell.
 */
export function planBlocks(
  before: Project,
  workbook: Workbook,
  blocks: readonly Block[],
  options: BlocksOptions = {},
  { onReading }: BlocksHooks = {},
): BlocksPlan {
  const given = { ...options, skipsUnreadable: options.skipsUnreadable ?? true, addsColumns: !options.updatesOnly };
  const { cellNames } = new Hints(toSourceBook(workbook));
  const taken = new Set(blocks.filter(({ kind, isSkipped }) => kind === 'table' && !isSkipped).map(nameTable));
  const read: ReadBlock[] = blocks.map((block) => ({ block, outcome: {} }));
  const [notes, conflicts] = [[] as Text[], [] as Conflict[]];
  let [project, missingRows] = [before, 0];

  const importBlock = (block: Block, index: number) => {
    const range = nameRange(block.area);
    const other = read.find((each) => each.placed && overlaps(each.block.area, block.area));
    if (other) throw new Failure(messages.overlap({ range, other: nameRange(other.block.area) }));
    const sheet = workbook.sheets.find(({ name }) => name === block.area.sheet);
    if (!sheet) throw new Failure(messages.emptyRange({ range }));
    const { pair, options: own } =
      block.kind === 'table'
        ? pairTable(project, sheet, block, given)
        : pairSettings(sheet, block, { cellNames, taken });
    const twin = read.find(({ outcome }) => block.kind === 'table' && outcome.table === pair.table);
    // Either would take the other's rows for its own.
    if (twin && (own.numbersRows || options.removesMissing))
      throw new Failure(messages.sameTable({ table: pair.table, other: nameRange(twin.block.area) }));
    const hooks = { onReading: (reading: Reading) => onReading?.(reading, index) };
    return importPairs(project, workbook, () => [pair], { ...given, ...own, overwrites: true }, hooks);
  };
  // With the constants in first, a formula that reads them is seen to give the sheet's values, and stays.
  const order = [...blocks.entries()].sort(([, a], [, b]) => Number(a.kind === 'table') - Number(b.kind === 'table'));
  for (const [index, block] of order.filter(([, { isSkipped }]) => !isSkipped)) {
    const plan = catchFailure(() => importBlock(block, index));
    if (plan instanceof Failure) {
      read[index] = { block, outcome: { failure: toPlainFailure(plan) } };
      continue;
    }
    const [placed] = plan.placed;
    if (!placed) continue;
    const { table, settings: byRow } = placed.reading;
    const settings = byRow && [...byRow.values()].map(({ name }) => name);
    const isNew = !schemaOf(before).tables.has(table);
    read[index] = { block, placed, outcome: settings ? { table, settings } : { table, isNew, rows: placed.keys.size } };
    for (const name of settings ?? []) taken.add(name);
    project = plan.project;
    missingRows += plan.missingRows;
    notes.push(...plan.notes);
    conflicts.push(...plan.conflicts);
  }
  const placed = read.flatMap((each) => each.placed ?? []);
  const plan = finishFormulas(before, workbook, { project, conflicts, notes, missingRows, placed }, options);
  return {
    ...plan,
    project: reuseRows(before, plan.project),
    outcomes: read.map(({ outcome }) => outcome),
    leftOut: listSheets(workbook).flatMap((sheet) => listLeftOut(sheet, read)),
  };
}
