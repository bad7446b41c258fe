import Papa from 'papaparse';
import { Failure } from '#core/base/text/failure.ts';
import { guessDelimiter } from '#core/tools/sheets/csv.ts';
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

/** Gets each row that is not blank, with its number in the file. One that cannot be parsed has no cells. */
export type TakeRow = (cells: readonly (string | undefined)[] | undefined, row: number) => void;
export type Splitter = (text: string, isLast: boolean) => void;

const MAX_ROW_CHARACTERS = 1_000_000;
const MAX_TITLE_ROWS = 30;
const SNIFFED_LINES = 500;
const LEAST_COLUMNS = 3;

const isBlank = (cell: string) => cell.trim() === '';
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function parseObject(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function listFields(object: Record<string, unknown>, depth = 0): string[] {
  return Object.entries(object).flatMap(([name, value]) => {
    if (!isObject(value)) return Array.isArray(value) ? [] : name;
    return depth < 4 ? listFields(value, depth + 1).map((inner) => `${name}.${inner}`) : [];
  });
}

/** Throws a Failure if it is neither CSV nor JSON Lines. */
export function findLayout(head: string, file: string): LogLayout {
  if (isBlank(head)) throw new Failure(messages.empty, { file });
  if (head.includes('\0') || /^\s*</.test(head)) throw new Failure(messages.notALog, { file });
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

/** A cell without the spaces around it, nor the quotes that such a space hid from the parser. */
export function tidy(cell: string | undefined = ''): string {
  const trimmed = cell.trim();
  return trimmed.endsWith('"') ? trimmed.replace(/^=?"(.*)"$/, '$1') : trimmed;
}

function splitCsv({ delimiter, newline, columns, skippedRows }: LogLayout, file: string, take: TakeRow): Splitter {
  const parse = (text: string, isWhole: boolean): Papa.ParseResult<string[]> =>
    new Papa.Parser({ delimiter, newline }).parse(text, 0, !isWhole);
  let [rest, row] = ['', 0];
  const give = (cells: readonly string[] | undefined) => {
    if (++row <= skippedRows || cells?.every(isBlank)) return;
    // With a cell too many, the others may have moved.
    take(
      cells && cells.length > columns.length && !cells.slice(columns.length).every(isBlank) ? undefined : cells,
      row,
    );
  };
  return (piece, isLast) => {
    const text = rest + piece;
    const end = isLast ? text.length : text.lastIndexOf(newline) + 1;
    const lines = text.slice(0, end);
    const { data, errors, meta } = parse(lines, isLast);
    const isSound = errors.length === 0 && end - meta.cursor < MAX_ROW_CHARACTERS / 2;
    if (isSound) for (const cells of data) give(cells);
    // A quote that is never closed would swallow the rows after it, so each line is then read alone.
    else
      for (const line of lines.split(newline).slice(0, isLast ? undefined : -1)) {
        const alone = parse(line.trimEnd(), true);
        give(alone.errors.length > 0 ? undefined : (alone.data[0] ?? []));
      }
    rest = text.slice(isSound ? meta.cursor : end);
    if (rest.length > MAX_ROW_CHARACTERS) throw new Failure(messages.rowTooLong, { file, line: row + 1 });
  };
}

function readField(object: Record<string, unknown>, name: string, path: readonly string[]): unknown {
  if (path.length === 1 || name in object) return object[name];
  return path.reduce<unknown>((within, step) => (isObject(within) ? within[step] : undefined), object);
}

function splitJsonLines(layout: LogLayout, file: string, take: TakeRow, wanted: readonly number[]): Splitter {
  const fields = wanted.map((at) => ({
    at,
    name: layout.columns[at] ?? '',
    path: layout.columns[at]?.split('.') ?? [],
  }));
  const readCells = (line: string, mayRetry: boolean): (string | undefined)[] | undefined => {
    const object = parseObject(line);
    if (!object) return undefined;
    const cells: (string | undefined)[] = [];
    for (const { at, name, path } of fields) {
      const value = readField(object, name, path);
      // Such an ID has lost its last digits, and would be taken for another player's.
      if (mayRetry && typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER)
        return readCells(line.replace(/(?<=[^\\]"\s*:\s*)-?\d{16,}(?=\s*[,}])/g, '"$&"'), false);
      if (typeof value === 'string') cells[at] = value;
      else if (typeof value === 'number' || typeof value === 'boolean') cells[at] = String(value);
    }
    return cells;
  };
  let [rest, row] = ['', 0];
  return (piece, isLast) => {
    const lines = (rest + piece).split(layout.newline);
    rest = isLast ? '' : (lines.pop() ?? '');
    for (const line of lines) {
      row++;
      if (!isBlank(line)) take(readCells(line, true), row);
    }
    if (rest.length > MAX_ROW_CHARACTERS) throw new Failure(messages.rowTooLong, { file, line: row + 1 });
  };
}

/** Takes a log's text piece by piece, cut anywhere. A row has at least the cells of the `wanted` columns. */
export function createSplitter(layout: LogLayout, file: string, wanted: readonly number[], take: TakeRow): Splitter {
  return layout.delimiter === undefined ? splitJsonLines(layout, file, take, wanted) : splitCsv(layout, file, take);
}
