import { type Area, cellName, heightOf, listSpots, nameSpot, type Spot, widthOf } from '../../excel/areas.ts';
import { listReads, locateName } from '../../excel/list-reads.ts';
import type { ExcelFormula, SourceBook } from '../../excel/source-book.ts';
import type { Block } from './block.ts';
import { type CellMap, range } from './cell-map.ts';
import { holds } from './cut-sheet.ts';
import { isWordRow } from './find-tables.ts';

/** A larger range outside every table is no handful of constants. */
const MOST_CELLS_READ = 12;
const LABEL_REACH = 30;

const sizeOf = (area: Area) => heightOf(area) * widthOf(area);

/** What a workbook's formulas and defined names say of its cells. */
export class Hints {
  /** By `nameSpot`, the cells that have a defined name of their own. */
  readonly cellNames = new Map<string, string>();
  readonly areaNames: { name: string; area: Area }[] = [];
  /** What each formula reads. Of a long run that was filled down, only the two ends are here. */
  readonly reads: { formula: ExcelFormula; areas: Area[] }[];
  private readonly singled = new Set<string>();

  constructor(book: SourceBook, maps: ReadonlyMap<string, CellMap> = new Map()) {
    for (const defined of book.names) {
      const area = locateName(book, defined);
      if (area && sizeOf(area) > 1) this.areaNames.push({ name: defined.name, area });
      else if (area) this.cellNames.set(nameSpot({ ...area, row: area.top, column: area.left }), defined.name);
    }
    const skeleton = (formula: ExcelFormula | undefined) => formula?.text.replace(/(?<=[A-Z])\d+/g, '');
    const isWithinRun = (formula: ExcelFormula) => {
      const [cells, own] = [maps.get(formula.sheet), skeleton(formula)];
      const isSame = (step: number) => skeleton(cells?.formulaAt(formula.row + step, formula.column)) === own;
      return [-MOST_CELLS_READ, -1, 1, MOST_CELLS_READ].every(isSame);
    };
    this.reads = book.formulas
      .filter((formula) => maps.has(formula.sheet) && !isWithinRun(formula))
      .map((formula) => ({ formula, areas: listReads(book, formula) }));
    for (const { formula, areas } of this.reads)
      for (const { sheet, top: row, left: column } of areas.filter((area) => sizeOf(area) === 1))
        if (sheet !== formula.sheet || (row !== formula.row && column !== formula.column))
          this.singled.add(nameSpot({ sheet, row, column }));
  }

  readonly isSingledOut = (spot: Spot): boolean =>
    this.cellNames.has(nameSpot(spot)) || this.singled.has(nameSpot(spot));
}

/** The words to a cell's left, with its column's heading if it is one of several values there, as a total is. */
function findLabel(cells: CellMap, { sheet, row, column }: Spot, blocks: readonly Block[]): string {
  const isLabel = (at: number, across: number) => cells.isWord(at, across);
  const beside = range(Math.max(0, column - LABEL_REACH), column - 1).findLast((at) => isLabel(row, at));
  const table = blocks.find(
    ({ area, kind }) =>
      kind === 'table' &&
      area.sheet === sheet &&
      holds({ ...area, top: area.top - 3, bottom: area.bottom + 3 }, row, column),
  );
  const isOneOfSeveral = beside !== column - 1 || cells.isValue(row, column + 1);
  const above = isLabel(row - 1, column) ? cells.wordsAt(row - 1, column) : '';
  // Under a row of group headings, the second row names the column.
  const lastHeading = ({ area }: Block) =>
    area.top +
    Number(
      isWordRow(cells, area, area.top + 1) && cells.isValue(area.top + 2, column) && isLabel(area.top + 1, column),
    );
  const heading = table ? cells.wordsAt(lastHeading(table), column) : above;
  const words = [cells.wordsAt(row, beside ?? -1), isOneOfSeveral || table ? heading : ''].filter(Boolean).join(' ');
  return words || `${sheet} ${cellName(row, column)}`;
}

/** A setting for each cell outside the blocks that their formulas read, and for those that it reads in turn. */
export function findReadCells(hints: Hints, maps: ReadonlyMap<string, CellMap>, found: readonly Block[]): Block[] {
  const added = new Map<string, Block>();
  const isTaken = (spot: Spot) =>
    added.has(nameSpot(spot)) ||
    found.some(({ area }) => area.sheet === spot.sheet && holds(area, spot.row, spot.column));
  const add = (spot: Spot, isAlone: boolean) => {
    const { sheet, row, column } = spot;
    const cells = maps.get(sheet);
    if (!(isAlone ? cells?.has(row, column) : cells?.isValue(row, column)) || !cells || isTaken(spot)) return;
    const name = hints.cellNames.get(nameSpot(spot)) ?? findLabel(cells, spot, found);
    const area = { sheet, top: row, left: column, bottom: row, right: column };
    added.set(nameSpot(spot), { area, kind: 'settings', name, hasNoHeader: true });
  };
  let waiting = hints.reads;
  for (let size = -1; size < added.size; ) {
    size = added.size;
    waiting = waiting.filter(({ formula, areas }) => {
      if (!isTaken(formula)) return true;
      for (const area of areas.filter((each) => sizeOf(each) <= MOST_CELLS_READ))
        for (const spot of listSpots(area)) add(spot, sizeOf(area) === 1);
      return false;
    });
  }
  return [...added.values()];
}
