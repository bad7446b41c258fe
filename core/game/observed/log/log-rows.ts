import Papa from 'papaparse';
import { Failure } from '#core/base/text/failure.ts';
import { guessDelimiter } from '#core/tools/sheets/csv.ts';
import { type Cell, tidy } from './cells.ts';
import { createJsonReader, isObject, listFields, parseObject } from './json-rows.ts';
import { messages } from './messages.ts';
import { readTimeMs } from './times.ts';

/** How a log is laid out, as its first rows show. */
export interface LogLayout {
  /** Missing for JSON Lines. */
  readonly delimiter?: string;
  readonly newline: '\n' | '\r';
  /** A CSV file's headings, or the fields of JSON, with dots for those within others. */
  readonly columns: readonly string[];
  /** The header, and any titles above it. */
  readonly skippedRows: number;
}

/** Is told of each row that is not blank, by its number in the file, once the cells hold it. Not all can be parsed. */
export type TakeRow = (row: number, isParsed: boolean) => void;
/** By column. Only the columns that are wanted have one. */
export type Cells = readonly (Cell | undefined)[];
export type Splitter = (text: string, isLast: boolean) => void;

const MAX_ROW_CHARACTERS = 1_000_000;
const MAX_TITLE_ROWS = 30;
const SNIFFED_LINES = 500;
/** A workbook, a zip file or a database has zeros among its first bytes. */
const SNIFFED_CHARACTERS = 24;
const CARRIAGE_RETURN = 13;
const LEAST_COLUMNS = 3;

const isBlank = (cell: string) => cell.trim() === '';

/** Throws a Failure if it is neither CSV nor JSON Lines. */
export function findLayout(head: string, file: string): LogLayout {
  if (isBlank(head)) throw new Failure(messages.empty, { file });
  if (head.slice(0, SNIFFED_CHARACTERS).includes('\0') || /^\s*</.test(head))
    throw new Failure(messages.notALog, { file });
  const newline = head.includes('\n') ? '\n' : '\r';
  const lines = head.split(newline, SNIFFED_LINES);
  const objects = lines.map(parseObject).filter(isObject);
  if (/^\s*\[\s*\{/.test(head) || (/^\s*\{/.test(head) && objects.length === 0))
    throw new Failure(messages.notJsonLines, { file });
  if (objects.length > 0)
    return { newline, columns: [...new Set(objects.flatMap((object) => listFields(object)))], skippedRows: 0 };

  const delimiter = guessDelimiter(lines.map((line) => line.trimEnd()).join('\n'));
  const rows = Papa.parse<string[]>(head, { delimiter, newline, preview: MAX_TITLE_ROWS }).data;
  const widths = rows.map((row) =>
    /^(#\s|\/\/)/.test(row[0] ?? '') ? 0 : row.filter((cell) => !isBlank(cell)).length,
  );
  const at = widths.findIndex((width) => width >= LEAST_COLUMNS);
  const first = rows[at]?.map(tidy);
  if (!first) throw new Failure(messages.tooFewColumns, { file });
  const hasHeader = first.every((cell) => Number.isNaN(readTimeMs(cell)));
  const columns = first.map((heading, index) =>
    hasHeader && heading !== '' && first.indexOf(heading) === index ? heading : String(index + 1),
  );
  return { delimiter, newline, columns, skippedRows: hasHeader ? at + 1 : at };
}

function splitCsv(layout: LogLayout, file: string, cells: Cells, take: TakeRow): Splitter {
  const { delimiter = ',', newline, columns, skippedRows } = layout;
  const parse = (text: string, isWhole: boolean): Papa.ParseResult<string[]> =>
    new Papa.Parser({ delimiter, newline }).parse(text, 0, !isWhole);
  let rest = '';
  let row = 0;
  const give = (values: readonly string[] | undefined) => {
    if (++row <= skippedRows || values?.every(isBlank)) return;
    for (let at = 0; at < cells.length; at++) cells[at]?.set(values?.[at] ?? '');
    // With a cell too many, the others may have moved.
    take(row, !!values && (values.length <= columns.length || values.slice(columns.length).every(isBlank)));
  };

  /** Whole lines with no quotes in them need no parser. */
  const splitPlain = (text: string, length: number) => {
    let next = text.indexOf(delimiter);
    for (let start = 0; start < length; ) {
      const lineEnd = text.indexOf(newline, start);
      const end = lineEnd > start && text.charCodeAt(lineEnd - 1) === CARRIAGE_RETURN ? lineEnd - 1 : lineEnd;
      let column = 0;
      let from = start;
      for (; next >= 0 && next < end; next = text.indexOf(delimiter, from)) {
        if (column < cells.length) cells[column]?.set(text, from, next);
        column++;
        from = next + 1;
      }
      if (column < cells.length) cells[column]?.set(text, from, end);
      const isUsual = column + 1 === columns.length && row >= skippedRows && end - start > 2 * columns.length;
      if (isUsual) take(++row, true);
      else give(text.slice(start, end).split(delimiter));
      start = lineEnd + 1;
    }
  };

  /** Gives how much of the text it has used. */
  const splitQuoted = (lines: string, isLast: boolean) => {
    const { data, errors, meta } = parse(lines, isLast);
    if (errors.length === 0 && lines.length - meta.cursor < MAX_ROW_CHARACTERS / 2) {
      for (const values of data) give(values);
      return meta.cursor;
    }
    // A quote that is never closed would swallow the rows after it, so each line is then read alone.
    for (const line of lines.split(newline).slice(0, -1)) {
      const alone = parse(line.trimEnd(), true);
      give(alone.errors.length > 0 ? undefined : (alone.data[0] ?? []));
    }
    return lines.length;
  };

  return (piece, isLast) => {
    const text = [rest, piece, isLast ? newline : ''].join('');
    let used = text.lastIndexOf(newline) + 1;
    if (text.includes('"')) used = splitQuoted(text.slice(0, used), isLast);
    else splitPlain(text, used);
    rest = text.slice(used);
    if (rest.length > MAX_ROW_CHARACTERS) throw new Failure(messages.rowTooLong, { file, line: row + 1 });
  };
}

function splitJsonLines({ columns, newline }: LogLayout, file: string, cells: Cells, take: TakeRow): Splitter {
  const fill = createJsonReader(columns, cells);
  let [rest, row] = ['', 0];
  return (piece, isLast) => {
    const lines = (rest + piece).split(newline);
    rest = isLast ? '' : (lines.pop() ?? '');
    for (const line of lines) {
      row++;
      if (!isBlank(line)) take(row, fill(line));
    }
    if (rest.length > MAX_ROW_CHARACTERS) throw new Failure(messages.rowTooLong, { file, line: row + 1 });
  };
}

/** Takes a log's text piece by piece, cut anywhere. */
export function createSplitter(layout: LogLayout, file: string, cells: Cells, take: TakeRow): Splitter {
  return (layout.delimiter === undefined ? splitJsonLines : splitCsv)(layout, file, cells, take);
}
