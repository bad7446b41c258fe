import type { XmlElement } from '@rgrove/parse-xml';
import { Failure } from '#core/base/text/failure.ts';
import { EXCEL_COLUMNS, EXCEL_ROWS, parseColumnLetters } from '../excel/areas.ts';
import type { ExcelTable } from '../excel/source-book.ts';
import { messages } from './messages.ts';
import { type NumberReader, readNumberFormats } from './number-formats.ts';
import { FormulaGatherer, readDefinedNames, readExcelTable } from './read-formulas.ts';
import { createSizeGuard } from './size-guard.ts';
import {
  type FormattedNumber,
  LIMITS,
  type Merge,
  numberCell,
  type Sheet,
  type SheetCell,
  type Workbook,
} from './workbook.ts';
import { openParts } from './xlsx-parts.ts';
import { attributeOf, childOf, childrenOf, parseRoot, readRichText, streamElements, unescapeXml } from './xml.ts';

const LONG_DIGITS = /^-?\d{16,}$/;
const ROOT_LINKS = '_rels/.rels';
const USUAL_MAIN = 'xl/workbook.xml';

interface Shared {
  readonly strings: readonly string[];
  readonly formats: readonly NumberReader[];
  readonly guard: ReturnType<typeof createSizeGuard>;
}

function parseCellName(name: string): { row: number; column: number } {
  const [, letters, digits] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(name) ?? [];
  if (!letters) throw new Error(`"${name}" is no cell.`);
  return { row: Number(digits) - 1, column: parseColumnLetters(letters) };
}

function readCell(
  cell: XmlElement,
  { strings, formats }: Shared,
  onFormatted: (number: FormattedNumber) => void,
): SheetCell {
  const { t: type, s: style } = cell.attributes;
  const inline = type === 'inlineStr' ? childOf(cell, 'is') : undefined;
  if (inline) return readRichText(inline) || undefined;
  const saved = childOf(cell, 'v')?.text;
  if (!saved) {
    // A formula that gives "" has a saved value, and it is blank.
    const formula = saved === '' && type === 'str' ? undefined : childOf(cell, 'f');
    return formula && { unsavedFormula: formula.text };
  }
  if (type === 'e') return { error: saved };
  if (type === 'b') return saved === '1' || saved === 'true';
  if (type === 'str' || type === 'd' || type === 'inlineStr') return unescapeXml(saved);
  const value = type === 's' ? strings[Number(saved)] : Number(saved);
  if (typeof value === 'string') return value || undefined;
  if (value === undefined) throw new Error(`There is no shared string ${saved}.`);
  if (!Number.isFinite(value)) return { error: saved };
  // As a double, a long ID would lose its last digits.
  const format = LONG_DIGITS.test(saved) ? { kind: 'code' as const, read: () => saved } : formats[Number(style ?? 0)];
  if (format?.kind) onFormatted({ kind: format.kind, saved: value });
  return format?.read(value) ?? value;
}

/** Among shorter numbers, one of sixteen digits is no ID but a cost that has grown, if a double holds all of it. */
function restoreLongNumbers(rows: (SheetCell[] | undefined)[], formatted: Map<number, FormattedNumber>) {
  const [hasNumbers, longDigits] = [new Map<number, boolean>(), new Map<number, string>()];
  for (const [place, { kind, saved }] of formatted) {
    const [row, column] = [rows[Math.floor(place / EXCEL_COLUMNS)], place % EXCEL_COLUMNS];
    const written = kind === 'code' ? String(row?.[column]) : '';
    if (!row || !LONG_DIGITS.test(written) || ![saved, BigInt(saved)].map(String).includes(written)) continue;
    if (!hasNumbers.has(column))
      hasNumbers.set(
        column,
        rows.some((each) => typeof each?.[column] === 'number'),
      );
    if (!hasNumbers.get(column)) continue;
    row[column] = saved;
    formatted.delete(place);
    longDigits.set(place, written);
  }
  return longDigits;
}

function readMerges(xml: string): Merge[] {
  return [...streamElements(xml, 'mergeCells', 'mergeCell')].map(({ attributes: { ref = '' } }) => {
    const [from = '', to = from] = ref.split(':');
    const [first, last] = [parseCellName(from), parseCellName(to)];
    return { top: first.row, left: first.column, bottom: last.row, right: last.column };
  });
}

/** A value merged down several rows belongs to each of them. */
function fillMergedRows(rows: (SheetCell[] | undefined)[], merges: readonly Merge[]): void {
  let steps = 0;
  for (const { top, left, bottom } of merges) {
    const value = rows[top]?.[left];
    for (let at = top + 1; value !== undefined && at <= bottom && at < rows.length; at++) {
      if (++steps > LIMITS.cells) throw new Error('Merged cells overlap.');
      const row = rows[at];
      if (row) row[left] = value;
    }
  }
}

function readSheet(name: string, xml: string, shared: Shared): Sheet {
  const rows: (SheetCell[] | undefined)[] = [];
  let [at, column, filledRows] = [-1, -1, 0];
  const [gatherer, formatted] = [new FormulaGatherer(), new Map<number, FormattedNumber>()];
  const onFormatted = (number: FormattedNumber) => formatted.set(numberCell(at, column), number);
  for (const element of streamElements(xml, 'sheetData', 'row')) {
    at = element.attributes.r ? Number(element.attributes.r) - 1 : at + 1;
    if (!Number.isInteger(at) || at < 0 || at >= EXCEL_ROWS) throw new Error(`There is no row ${at}.`);
    const row = rows[at] ?? [];
    column = -1;
    for (const cell of childrenOf(element, 'c')) {
      column = cell.attributes.r ? parseCellName(cell.attributes.r).column : column + 1;
      const value = readCell(cell, shared, onFormatted);
      gatherer.add(childOf(cell, 'f'), name, at, column);
      if (value !== undefined) row[column] = value;
    }
    shared.guard(name, row.length > 0 ? ++filledRows : filledRows, row.length || 1);
    if (row.length > 0) rows[at] = row;
  }
  const longDigits = restoreLongNumbers(rows, formatted);
  const merges = readMerges(xml);
  fillMergedRows(rows, merges);
  return { name, rows, merges, formulas: gatherer.formulas, formatted, longDigits };
}

function readParts(bytes: Uint8Array, file: string): Workbook {
  const readPart = openParts(bytes, file);
  const readText = (path: string | undefined) => {
    const text = path === undefined ? undefined : readPart(path);
    // Without the styles that it links to, a workbook's dates would pass for numbers.
    if (text === undefined && path && path !== ROOT_LINKS && path !== USUAL_MAIN)
      throw new Error(`${path} cannot be read.`);
    return text;
  };
  const readTree = (path: string | undefined) => parseRoot(readText(path) ?? '<missing/>');
  const readLinks = (part: string) => {
    const folder = part.slice(0, part.lastIndexOf('/') + 1);
    return childrenOf(readTree(`${folder}_rels/${part.slice(folder.length)}.rels`), 'Relationship').map(
      ({ attributes }) => {
        const { Id: id, Type: type = '', Target: target = '' } = attributes;
        const path = target.startsWith('/') ? target.slice(1) : (folder + target).replace(/[^/]+\/\.\.\//, '');
        return { id, kind: type.split('/').at(-1), path };
      },
    );
  };

  const main = readLinks('').find(({ kind }) => kind === 'officeDocument')?.path ?? USUAL_MAIN;
  const book = main.endsWith('.xml') ? readTree(main) : undefined;
  const listed = childrenOf(childOf(book, 'sheets'), 'sheet');
  if (listed.length === 0) throw new Failure(messages.notSpreadsheet, { file });
  const links = readLinks(main);
  const pathOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.path;
  const countsFrom1904 = /^(1|true)$/.test(childOf(book, 'workbookPr')?.attributes.date1904 ?? '');
  const shared: Shared = {
    strings: Array.from(streamElements(readText(pathOf('sharedStrings')) ?? '', 'sst', 'si'), readRichText),
    formats: readNumberFormats(readTree(pathOf('styles')), countsFrom1904),
    guard: createSizeGuard(file),
  };
  const pathsById = new Map(links.map(({ id, path }) => [id, path]));
  const tables: ExcelTable[] = [];
  const sheets = listed.map((sheet): Sheet => {
    const { name = '', state = 'visible' } = sheet.attributes;
    const id = attributeOf(sheet, 'id');
    // A macro module is listed as a sheet, and has no part.
    if (!id) return { name, rows: [], merges: [], isHidden: true };
    const path = pathsById.get(id);
    const xml = readText(path);
    if (path === undefined || xml === undefined) throw new Error(`The sheet ${name} is missing.`);
    for (const link of /<(\w+:)?tablePart\s/.test(xml.slice(xml.lastIndexOf('sheetData'))) ? readLinks(path) : []) {
      const table =
        link.kind === 'table' ? readExcelTable(parseRoot(readPart(link.path) ?? '<missing/>'), name) : undefined;
      if (table) tables.push(table);
    }
    return { ...readSheet(name, xml, shared), isHidden: state !== 'visible' };
  });
  return {
    file,
    sheets,
    tables,
    names: readDefinedNames(
      book,
      sheets.map(({ name }) => name),
    ),
  };
}

export function readXlsx(bytes: Uint8Array, file: string): Workbook {
  try {
    return readParts(bytes, file);
  } catch (thrown) {
    // Whether the archive, the XML or a cell gave way, the remedy is the same.
    throw thrown instanceof Failure ? thrown : new Failure(messages.damagedWorkbook, { file });
  }
}
