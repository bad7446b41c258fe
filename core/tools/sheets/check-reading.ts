import { Failure } from '#core/base/text/failure.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { findDecimalMarks, isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { VALUE_COLUMN } from './mapping.ts';
import { messages } from './messages.ts';
import type { Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { cellName, columnLetters, isFilled, placeName, type Workbook, wordsOf } from './workbook.ts';

const MAX_ROWS_NAMED = 10;

/** Stops at a shape of sheet that would put values in the wrong place, and notes all that is left out. */
export function checkReading(
  workbook: Workbook,
  { sheet, table, header, dataRows, remarkRows, columns, keyColumn }: Reading,
  { hasRows, isHeaderChosen }: { hasRows: boolean; isHeaderChosen: boolean },
  remarks: Remarks,
): void {
  const place = (row: number, column: number) => placeName(workbook, sheet, row, column);
  const { file } = workbook;
  const [first] = columns;
  const numeric = columns.filter(({ words }) => isNumberLike(words));
  if (!isHeaderChosen && first && (numeric.includes(first) || numeric.length >= columns.length / 2))
    throw new Failure(messages.noHeader({ row: header.namesRow + 1, sheet: sheet.name }), { file });
  if (keyColumn === undefined && (hasRows || isSingleTable(table)))
    throw new Failure(messages.noKeyColumn({ row: header.namesRow + 1, sheet: sheet.name, table }), { file });
  if (isSingleTable(table) && !columns.some(({ target }) => target === VALUE_COLUMN))
    throw new Failure(messages.noValueColumn({ table }), { file });
  if (keyColumn === undefined) remarks.note(messages.numberedRows({ sheet: sheet.name }));

  const sources = new Map<string, number>();
  for (const { index, target } of columns) {
    const other = sources.get(target ?? '');
    const differs = (row: number) => wordsOf(sheet.rows[row]?.[index]) !== wordsOf(sheet.rows[row]?.[other ?? index]);
    if (target && other !== undefined && dataRows.some(differs))
      remarks.fault(
        place(header.namesRow, index),
        messages.repeatedHeading({ column: target, first: cellName(header.namesRow, other) }),
      );
    if (target) sources.set(target, index);
  }

  // An unquoted 1,500 splits in two, and shifts the rest of its row.
  const width = sheet.rows[header.namesRow]?.length ?? 0;
  const lastHeading = columns.findLast(({ words }) => words !== '')?.index ?? 0;
  const isLeftOut = (column: number) => columns.some(({ index, isChosen }) => index === column && isChosen);
  for (const row of workbook.text ? dataRows : []) {
    const cells = sheet.rows[row] ?? [];
    const extra = cells.length > width ? cells.findIndex((cell, at) => at > lastHeading && isFilled(cell)) : -1;
    if (extra >= 0 && !isLeftOut(extra)) remarks.fault(place(row, extra), messages.pastHeader({ row: row + 1 }));
  }

  for (const { index, definition } of workbook.text?.delimiter === ';' ? [] : columns) {
    const hasComma = (row: number) => findDecimalMarks([sheet.rows[row]?.[index]]).has(',');
    const row = definition?.type === 'number' ? dataRows.find(hasComma) : undefined;
    if (row !== undefined)
      remarks.noteCell(place(row, index), messages.decimalComma({ written: wordsOf(sheet.rows[row]?.[index]) }));
  }

  const unknown = columns.filter(
    (each) => !each.target && !each.isChosen && !each.isComment && each.index !== keyColumn,
  );
  const headings = unknown
    .map(({ index, words }) => (words ? `${words} (${columnLetters(index)})` : columnLetters(index)))
    .join(', ');
  if (unknown.length > 0) remarks.note(messages.leftOutColumns({ table, headings }));
  const rows =
    remarkRows
      .slice(0, MAX_ROWS_NAMED)
      .map((row) => row + 1)
      .join(', ') + (remarkRows.length > MAX_ROWS_NAMED ? '…' : '');
  if (remarkRows.length > 0) remarks.note(messages.leftOutRows({ sheet: sheet.name, rows, count: remarkRows.length }));
}
