import { Failure } from '#core/base/text/failure.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { findDecimalMarks, isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { FULL_KEY_COLUMN, VALUE_COLUMN } from './mapping.ts';
import { messages } from './messages.ts';
import type { Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { cellName, columnLetters, isFilled, placeName, type Workbook, wordsOf } from './workbook.ts';

const MAX_ROWS_NAMED = 10;
/** 101,205 is one number or two IDs. 1,500 and 100,000 are hardly lists. */
const MAY_BE_IDS = /^(\d{0,3}|[1-9]\d\d(,[1-9]\d\d)+)$/;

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
    if (extra >= 0 && !isLeftOut(extra))
      remarks.fault(place(row, extra), messages.pastHeader({ row: row + 1 }), messages.orLeaveOut);
  }

  for (const { index, definition } of workbook.text?.delimiter === ';' ? [] : columns) {
    const hasComma = (row: number) => findDecimalMarks([sheet.rows[row]?.[index]]).has(',');
    const row = definition?.type === 'number' ? dataRows.find(hasComma) : undefined;
    if (row !== undefined)
      remarks.noteCell(place(row, index), messages.decimalComma({ written: wordsOf(sheet.rows[row]?.[index]) }));
  }

  for (const { index, words, target = '', definition, factor, isChosen } of columns) {
    const heading = place(header.namesRow, index);
    if (factor) remarks.noteCell(heading, messages.scaled({ column: target, factor }));
    if (definition && target === FULL_KEY_COLUMN && index === keyColumn && words !== target)
      remarks.noteCell(heading, messages.dottedKeys({ column: target }));
    if (definition?.type !== 'integer' && definition?.type !== 'number') continue;
    const wordsAt = (row: number) => wordsOf(sheet.rows[row]?.[index]);
    const row = dataRows.every((each) => MAY_BE_IDS.test(wordsAt(each)))
      ? dataRows.find((each) => wordsAt(each).includes(','))
      : undefined;
    if (row !== undefined && !isChosen) {
      const [written, ids] = [wordsAt(row), wordsAt(row).split(',')];
      remarks.noteCell(
        place(row, index),
        messages.numberOrList({ written, number: ids.join(''), list: ids.join('; ') }),
      );
    }
  }
  const { typesRow = -1 } = header;
  const types = (sheet.rows[typesRow] ?? []).filter(isFilled).map(wordsOf);
  if (!header.hasMarkers && typesRow < header.firstDataRow && new Set(types).size === 1)
    remarks.note(messages.typesRow({ sheet: sheet.name, row: typesRow + 1 }));

  const nameAll = (some: Reading['columns']) =>
    some.map(({ index, words }) => (words ? `${words} (${columnLetters(index)})` : columnLetters(index))).join(', ');
  // Luban's markers are no content, and the settings' notes are written by the export.
  const comments = columns.filter(
    ({ isComment, isChosen, index, words }) =>
      isComment &&
      !isChosen &&
      index !== keyColumn &&
      !(header.hasMarkers && index === 0) &&
      !(isSingleTable(table) && words === '# note'),
  );
  if (comments.length > 0) remarks.note(messages.commentColumns({ sheet: sheet.name, headings: nameAll(comments) }));
  const unknown = columns.filter(
    (each) => !each.target && !each.isChosen && !each.isComment && each.index !== keyColumn,
  );
  if (unknown.length > 0) remarks.note(messages.leftOutColumns({ table, headings: nameAll(unknown) }));
  const rows =
    remarkRows
      .slice(0, MAX_ROWS_NAMED)
      .map((row) => row + 1)
      .join(', ') + (remarkRows.length > MAX_ROWS_NAMED ? '…' : '');
  if (remarkRows.length > 0) remarks.note(messages.leftOutRows({ sheet: sheet.name, rows, count: remarkRows.length }));
}
