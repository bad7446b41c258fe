import { Failure } from '#core/base/text/failure.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import type { Area } from '../../excel/areas.ts';
import type { Pairing, ReadingOptions } from '../reading.ts';
import type { Remarks } from '../remarks.ts';
import { measureSheet } from '../to-source-book.ts';
import { isFilled, LIMITS, type Merge, type Sheet } from '../workbook.ts';
import { cutSheet, holds } from './cut-sheet.ts';
import { findShapes } from './find-blocks.ts';
import { gatherRanges, nameRange } from './left-out.ts';
import { messages } from './messages.ts';

const MOST_RANGES_NAMED = 10;

export interface FrameOptions {
  /** Only these cells are read. */
  readonly range?: Merge;
  /** The records lie in columns. */
  readonly isSideways?: boolean;
}

export function requireCells(sheet: Sheet, area: Area): Sheet {
  if (sheet.rows.some((row) => row?.some(isFilled))) return sheet;
  throw new Failure(messages.emptyRange({ range: nameRange(area) }));
}

/** The one table of a sheet that has constants above it or beside it. */
function findMainTable(sheet: Sheet): Area | undefined {
  const find = (part: Sheet) => {
    const shapes = findShapes(part);
    const [table, ...others] = shapes.filter(({ kind }) => kind === 'table');
    if (!table || others.length > 0 || table.hasNoHeader || table.isSideways) return undefined;
    const { top, right } = table.area;
    // Further down, or with a header of their own, names and numbers may well be more of the table.
    const isApart = ({ area, kind, hasNoHeader, isSideways }: (typeof shapes)[number]) =>
      kind === 'settings' &&
      (area.bottom < top || (hasNoHeader && !isSideways && area.left > right + 1 && area.top <= top));
    return shapes.some(isApart) ? table.area : undefined;
  };
  // Most sheets have none, and their first rows show it.
  return find({ ...sheet, rows: sheet.rows.slice(0, LIMITS.headerRows) }) && find(sheet);
}

/** The part of a sheet that one table is read from, the right way up. */
export function frameSheet(
  pair: Pairing,
  options: FrameOptions & ReadingOptions,
  isExported: boolean,
  remarks: Remarks,
): Pairing {
  const { sheet, table } = pair;
  const { range, isSideways } = options;
  if (range || isSideways) {
    const area = { ...measureSheet(sheet), ...range };
    return { table, sheet: requireCells(cutSheet(sheet, area, isSideways), area) };
  }
  const isChosen = options.hasNoHeader || [options.headerRow, options.firstRow].some((row) => row !== undefined);
  const found =
    isExported || isChosen || isSingleTable(table) || (options.mapping && Object.keys(options.mapping).length > 0)
      ? undefined
      : findMainTable(sheet);
  if (!found) return pair;
  // Below it, whatever starts in the table's first column is for the table's own reading to judge.
  const last = sheet.rows.findLastIndex((row) => isFilled(row?.[found.left]));
  const area = { ...found, bottom: Math.max(found.bottom, last) };
  const outside = gatherRanges(sheet, (row, column) => (holds(area, row, column) ? undefined : messages.loose));
  const ranges = outside.slice(0, MOST_RANGES_NAMED).map((each) => nameRange(each.area));
  remarks.note(messages.besideTable({ ranges: ranges.join(', ') + (outside.length > ranges.length ? '…' : '') }));
  return { table, sheet: cutSheet(sheet, area) };
}
