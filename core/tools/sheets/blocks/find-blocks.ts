import type { Project } from '#core/engine/project/project.ts';
import { isNumberLike } from '#core/engine/typing/sheet-numbers.ts';
import { type Area, heightOf, widthOf } from '../../excel/areas.ts';
import { listSheets } from '../reading.ts';
import { measureSheet, toSourceBook } from '../to-source-book.ts';
import { isFilled, type Sheet, type SheetCell, type Workbook, wordsOf } from '../workbook.ts';
import type { Block } from './block.ts';
import { CellMap, range } from './cell-map.ts';
import { overlaps } from './cut-sheet.ts';
import { findLabelledValues, findSettings, type IsSingledOut, isRowOfSettings } from './find-settings.ts';
import { findTable, findTotals, isWordRow, type Shape, widen } from './find-tables.ts';
import { nameBlocks } from './name-blocks.ts';
import { findReadCells, Hints } from './read-cells.ts';

/** Past these, the rest of a sheet is left out, and listed. */
const MOST_BLOCKS = 200;
const MOST_REGIONS = 5000;
const HEADER_REACH = 3;

function findShapesIn(cells: CellMap, region: Area, isSingledOut: IsSingledOut): Shape[] {
  const settings = findSettings(cells, region, isSingledOut);
  if (settings) return [settings];
  const [first, ...others] = cells.filledIn(region, region.top);
  const isTitle = first === region.left && others.length === 0 && isWordRow(cells, region, region.top);
  if (isTitle && widthOf(region) > 1) return [];
  const table = findTable(cells, region);
  if (!table) return findLabelledValues(cells, region);
  const { area } = table;
  return [isRowOfSettings(cells, area) ? { area, kind: 'settings', isSideways: true, hasNoHeader: true } : table];
}

/** A header with gaps, set off by a blank row, looks like loose words until the rows under it are found. */
function reachHeader({ rows }: Sheet, shape: Shape, earlier: readonly Shape[]): Shape {
  const { area, kind, hasNoHeader } = shape;
  if (kind !== 'table' || !hasNoHeader) return shape;
  const isHeading = (cell: SheetCell) => isFilled(cell) && !isNumberLike(cell);
  const top = range(area.top - HEADER_REACH, area.top - 1).findLast((row) =>
    [area.left, area.right].every((column) => isHeading(rows[row]?.[column])),
  );
  const headed = { ...area, top: top ?? area.top };
  return top === undefined || earlier.some((each) => overlaps(each.area, headed)) ? shape : { area: headed, kind };
}

/** The blocks of one sheet, but for those that are `known`. */
export function findShapes(
  sheet: Sheet,
  known: readonly Shape[] = [],
  isSingledOut: IsSingledOut = () => false,
): Shape[] {
  const hasMarkers = sheet.rows.slice(0, 10).some((row) => /^##(var|type|column.*)?$/.test(wordsOf(row?.[0])));
  if (hasMarkers)
    return [{ area: measureSheet(sheet), kind: 'table', isSideways: /^##column/.test(wordsOf(sheet.rows[0]?.[0])) }];
  const cells = new CellMap(sheet);
  const take = ({ area, kind }: Shape) => {
    for (const each of [area, ...(kind === 'table' ? findTotals(cells, area) : [])]) cells.take(each);
  };
  known.forEach(take);
  const shapes: Shape[] = [];
  for (let turn = 0; turn < MOST_REGIONS && shapes.length < MOST_BLOCKS; turn++) {
    const next = cells.nextRegion();
    if (!next) break;
    const region = widen(cells, next);
    const found = findShapesIn(cells, region, isSingledOut).map((shape) => reachHeader(cells.sheet, shape, shapes));
    found.forEach(take);
    if (found.length === 0) cells.take({ ...region, bottom: region.top });
    shapes.push(...found);
  }
  return shapes;
}

/** The tables and the settings of a workbook, sheet by sheet from the top. Tables are named as `project` allows. */
export function findBlocks(project: Project, workbook: Workbook): Block[] {
  const sheets = listSheets(workbook);
  const maps = new Map(sheets.map((sheet) => [sheet.name, new CellMap(sheet)]));
  const hints = new Hints(toSourceBook(workbook), maps);
  const shapes = sheets.flatMap((sheet) => {
    const declared = (workbook.tables ?? [])
      .filter((table) => table.sheet === sheet.name && heightOf(table) > 0)
      .map(({ top, left, bottom, right, hasHeader }): Shape => {
        const area = { sheet: sheet.name, top: hasHeader ? top - 1 : top, left, bottom, right };
        const settings = findSettings(maps.get(sheet.name) as CellMap, area, () => false);
        return settings && !settings.hasNoHeader ? settings : { area, kind: 'table', hasNoHeader: !hasHeader };
      });
    return [...declared, ...findShapes(sheet, declared, hints.isSingledOut)];
  });
  const named = nameBlocks(project, workbook, shapes, hints);
  const placeOf = ({ area }: Block) => sheets.findIndex(({ name }) => name === area.sheet);
  return [...named, ...findReadCells(hints, maps, named)].sort(
    (a, b) => placeOf(a) - placeOf(b) || a.area.top - b.area.top || a.area.left - b.area.left,
  );
}
