import type { Text } from '#core/base/text/text.ts';
import { type Area, cellName } from '../../excel/areas.ts';
import type { Placed } from '../placed.ts';
import { isFilled, type Sheet } from '../workbook.ts';
import type { Block, BlockOutcome, LeftOut } from './block.ts';
import { holds } from './cut-sheet.ts';
import { TOTAL } from './find-tables.ts';
import { messages } from './messages.ts';
import { findTitle } from './name-blocks.ts';

export interface ReadBlock {
  readonly block: Block;
  readonly outcome: BlockOutcome;
  readonly placed?: Placed;
}

/** `Sheet!A3:F20`, or `Sheet!C7` for one cell. */
export function nameRange({ sheet, top, left, bottom, right }: Area): string {
  return `${sheet}!${[...new Set([cellName(top, left), cellName(bottom, right)])].join(':')}`;
}

/** Says why a cell of a block did not come in, or nothing if it did. */
function createExplainer({ block, outcome, placed }: ReadBlock): (row: number, column: number) => Text | undefined {
  const whole = outcome.failure ? messages.failed({ reason: outcome.failure.text }) : messages.skipped;
  if (!placed) return () => whole;
  const { header, dataRows, columns, keyColumn, settings } = placed.reading;
  const data = new Set(dataRows);
  const fields = new Set(
    columns.filter(({ index, target }) => target || index === keyColumn).map(({ index }) => index),
  );
  const headings = new Set([
    header.namesRow,
    header.typesRow,
    ...header.labelRows,
    block.isSideways ? block.area.left : block.area.top,
  ]);
  return (row, column) => {
    const [line, field] = block.isSideways ? [column, row] : [row, column];
    if (!data.has(line)) return headings.has(line) ? undefined : messages.remark;
    if (settings) {
      const setting = settings.get(line);
      if (!setting) return messages.noSetting;
      return fields.has(field) || setting.isDescribed ? undefined : messages.column;
    }
    if (!placed.keys.has(line)) return messages.newRow;
    return fields.has(field) ? undefined : messages.column;
  };
}

/** Every filled cell that has a reason, in as few ranges as lie straight under each other. */
export function gatherRanges(sheet: Sheet, explain: (row: number, column: number) => Text | undefined): LeftOut[] {
  type Run = { -readonly [Field in keyof Area]: Area[Field] } & { cells: number; reason: Text };
  const all: Run[] = [];
  let above: Run[] = [];
  for (const [row, cells] of sheet.rows.entries()) {
    const runs: Run[] = [];
    let run: Run | undefined;
    cells?.forEach((cell, column) => {
      if (typeof cell !== 'number' && !isFilled(cell)) return;
      const reason = explain(row, column);
      if (run && reason === run.reason) Object.assign(run, { right: column, cells: run.cells + 1 });
      else {
        run = reason && { sheet: sheet.name, top: row, bottom: row, left: column, right: column, cells: 1, reason };
        if (run) runs.push(run);
      }
    });
    above = runs.map((each) => {
      const over = above.find(
        ({ left, right, reason }) => left === each.left && right === each.right && reason === each.reason,
      );
      if (!over) all.push(each);
      return over ? Object.assign(over, { bottom: row, cells: over.cells + each.cells }) : each;
    });
  }
  return all.map(({ cells, reason, ...area }) => ({ area, cells, reason }));
}

export function listLeftOut(sheet: Sheet, all: readonly ReadBlock[]): LeftOut[] {
  const own = all.filter(({ block }) => block.area.sheet === sheet.name);
  // Where a skipped block lies under another, the other one counts.
  const blocks = own
    .toSorted((a, b) => Number(!a.placed) - Number(!b.placed))
    .map((each) => ({ area: each.block.area, explain: createExplainer(each) }));
  const titles = blocks.flatMap(({ area }) => {
    const row = findTitle(sheet, area, blocks)?.row;
    return row === undefined ? [] : { ...area, top: row, bottom: row };
  });
  const isUnderTable = (row: number, column: number) =>
    own.some(
      ({ block: { area, kind } }) => kind === 'table' && holds({ ...area, bottom: area.bottom + 3 }, row, column),
    );
  return gatherRanges(sheet, (row, column) => {
    const within = blocks.find(({ area }) => holds(area, row, column));
    if (within) return within.explain(row, column);
    const cells = sheet.rows[row] ?? [];
    if (isUnderTable(row, column) && cells.some((cell) => typeof cell === 'string' && TOTAL.test(cell)))
      return messages.total;
    if (typeof cells[column] !== 'string') return messages.loose;
    return titles.some((title) => holds(title, row, column)) ? messages.title : messages.words;
  });
}
