import type { XmlElement } from '@rgrove/parse-xml';
import { Failure } from '#core/base/text/failure.ts';
import { messages } from './messages.ts';
import { type NumberReader, readNumberFormats } from './number-formats.ts';
import { createSizeGuard } from './size-guard.ts';
import { LIMITS, type Merge, type Sheet, type SheetCell, type Workbook } from './workbook.ts';
import { openParts } from './xlsx-parts.ts';
import { attributeOf, childOf, childrenOf, parseRoot, readRichText, streamElements } from './xml.ts';

const EXCEL_ROWS = 1_048_576;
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
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(digits) - 1, column: column - 1 };
}

function readCell(cell: XmlElement, { strings, formats }: Shared): SheetCell {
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
  if (type === 'str' || type === 'd' || type === 'inlineStr') return saved;
  const value = type === 's' ? strings[Number(saved)] : Number(saved);
  if (typeof value === 'string') return value || undefined;
  if (value === undefined) throw new Error(`There is no shared string ${saved}.`);
  if (!Number.isFinite(value)) return { error: saved };
  // As a double, a long ID would lose its last digits.
  return /^-?\d{16,}$/.test(saved) ? saved : (formats[Number(style ?? 0)]?.(value) ?? value);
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
  let [at, filledRows] = [-1, 0];
  for (const element of streamElements(xml, 'sheetData', 'row')) {
    at = element.attributes.r ? Number(element.attributes.r) - 1 : at + 1;
    if (!Number.isInteger(at) || at < 0 || at >= EXCEL_ROWS) throw new Error(`There is no row ${at}.`);
    const row = rows[at] ?? [];
    let column = -1;
    for (const cell of childrenOf(element, 'c')) {
      column = cell.attributes.r ? parseCellName(cell.attributes.r).column : column + 1;
      const value = readCell(cell, shared);
      if (value !== undefined) row[column] = value;
    }
    shared.guard(name, row.length > 0 ? ++filledRows : filledRows, row.length || 1);
    if (row.length > 0) rows[at] = row;
  }
  const merges = readMerges(xml);
  fillMergedRows(rows, merges);
  return { name, rows, merges };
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
  const readLinks = (folder: string, part: string) =>
    childrenOf(readTree(`${folder}_rels/${part}.rels`), 'Relationship').map(({ attributes }) => {
      const { Id: id, Type: type = '', Target: target = '' } = attributes;
      return { id, kind: type.split('/').at(-1), path: target.startsWith('/') ? target.slice(1) : folder + target };
    });

  const main = readLinks('', '').find(({ kind }) => kind === 'officeDocument')?.path ?? USUAL_MAIN;
  const book = main.endsWith('.xml') ? readTree(main) : undefined;
  const listed = childrenOf(childOf(book, 'sheets'), 'sheet');
  if (listed.length === 0) throw new Failure(messages.notSpreadsheet, { file });
  const folder = main.slice(0, main.lastIndexOf('/') + 1);
  const links = readLinks(folder, main.slice(folder.length));
  const pathOf = (wanted: string) => links.find(({ kind }) => kind === wanted)?.path;
  const countsFrom1904 = /^(1|true)$/.test(childOf(book, 'workbookPr')?.attributes.date1904 ?? '');
  const shared: Shared = {
    strings: Array.from(streamElements(readText(pathOf('sharedStrings')) ?? '', 'sst', 'si'), readRichText),
    formats: readNumberFormats(readTree(pathOf('styles')), countsFrom1904),
    guard: createSizeGuard(file),
  };
  const pathsById = new Map(links.map(({ id, path }) => [id, path]));
  const sheets = listed.map((sheet) => {
    const { name = '', state = 'visible' } = sheet.attributes;
    const xml = readText(pathsById.get(attributeOf(sheet, 'id')));
    if (xml === undefined) throw new Error(`The sheet ${name} is missing.`);
    return { ...readSheet(name, xml, shared), isHidden: state !== 'visible' };
  });
  return { file, sheets };
}

export function readXlsx(bytes: Uint8Array, file: string): Workbook {
  try {
    return readParts(bytes, file);
  } catch (thrown) {
    // Whether the archive, the XML or a cell gave way, the remedy is the same.
    throw thrown instanceof Failure ? thrown : new Failure(messages.damagedWorkbook, { file });
  }
}
