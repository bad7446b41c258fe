import { type Area, heightOf, type Spot, widthOf } from '../../excel/areas.ts';
import { isSettingsHeader } from '../read-settings.ts';
import { type CellMap, range } from './cell-map.ts';
import { isWordRow, type Shape, TOTAL } from './find-tables.ts';

/** A longer list of names and numbers is a table that lacks its header. */
const MOST_SETTINGS = 300;
const KEY_HEADING = /^(key|id|level|name|键|编号|等级|名称)$/i;

/** Whether a defined name, or a formula that reads it alone, shows a cell to be a constant. */
export type IsSingledOut = (spot: Spot) => boolean;

/** A region that is all names and values: down it, perhaps with a header and remarks, or in two rows across. */
export function findSettings(cells: CellMap, area: Area, isSingledOut: IsSingledOut): Shape | undefined {
  const { sheet, top, left, bottom } = area;
  if (widthOf(area) < 2 || heightOf(area) > MOST_SETTINGS) return undefined;
  if (heightOf(area) > 1 && isSettingsHeader(cells.sheet.rows[top]?.slice(left, area.right + 1) ?? [])) {
    const columns = range(left, area.right).filter((at) =>
      range(top + 1, bottom).some((row) => cells.isValue(row, at)),
    );
    if (columns.length <= 1 && columns[0] !== left) return { area, kind: 'settings' };
  }
  const rows = range(top, bottom).filter((row) => cells.filledIn(area, row).length > 1);
  const column = cells.filledIn(area, rows[0] ?? -1)[1] ?? -1;
  const isPair = (row: number) => {
    const [name, value, ...remarks] = cells.filledIn(area, row);
    return name === left && cells.isWord(row, left) && value === column && remarks.every((at) => cells.isWord(row, at));
  };
  if (rows[0] === top && rows.every(isPair)) {
    const [words, values] = [true, false].map((is) => rows.filter((row) => cells.isWord(row, column) === is).length);
    const isMarked = /[:：=]$/.test(cells.wordsAt(top, left)) || isSingledOut({ sheet, row: top, column });
    const isMixed = widthOf(area) === 2 && (words ?? 0) > 1 && (values ?? 0) > 1;
    if (cells.isValue(top, column) || isMarked || isMixed) return { area, kind: 'settings', hasNoHeader: true };
    const constants = rows.filter((row) => isSingledOut({ sheet, row, column }));
    if (widthOf(area) === 2 && constants.length > rows.length / 2) return { area, kind: 'settings' };
  }
  return undefined;
}

/** A table of one row of numbers is names with their values under them. */
export function isRowOfSettings(cells: CellMap, area: Area): boolean {
  const { top, left, bottom } = area;
  return (
    heightOf(area) === 2 &&
    isWordRow(cells, area, top) &&
    !KEY_HEADING.test(cells.wordsAt(top, left)) &&
    cells.filledIn(area, bottom).every((column) => cells.isValue(bottom, column) && cells.has(top, column))
  );
}

/** The labelled values in the top row of a region that has no shape as a whole, each with those like it below. */
export function findLabelledValues(cells: CellMap, region: Area): Shape[] {
  const { sheet, top } = region;
  const filled = cells.filledIn(region, top);
  return filled.flatMap((left, at): Shape | [] => {
    const right = filled[at + 1] ?? -1;
    if (!cells.isWord(top, left)) return [];
    const isPair = (row: number) =>
      cells.isWord(row, left) && cells.isValue(row, right) && cells.filledIn({ left, right }, row).length === 2;
    if (isPair(top)) {
      // Several numbers after one label are no pair.
      if (
        cells.isValue(top, right + 1) ||
        (TOTAL.test(cells.wordsAt(top, left)) && cells.isValue(top, filled[at + 2] ?? -1))
      )
        return [];
      let bottom = top;
      while (isPair(bottom + 1) && bottom - top < MOST_SETTINGS) bottom++;
      return { area: { sheet, top, left, bottom, right }, kind: 'settings', hasNoHeader: true };
    }
    const isAbove =
      cells.isValue(top + 1, left) && ![cells.has(top + 1, left - 1), cells.has(top + 2, left)].includes(true);
    const area = { sheet, top, left, bottom: top + 1, right: left };
    return isAbove ? { area, kind: 'settings', isSideways: true, hasNoHeader: true } : [];
  });
}
