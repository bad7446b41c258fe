import type { Point } from './sheet.ts';

/** A rectangle of cells, its edges included. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Selection {
  /** The cell that typing goes to. It lies in the last area. */
  readonly active: Point;
  readonly area: Area;
  /** Areas added before it with Ctrl held. */
  readonly others: readonly Area[];
}

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export function areaBetween(a: Point, b: Point): Area {
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.column, b.column),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.column, b.column),
  };
}

export function selectCell(active: Point): Selection {
  return { active, area: areaBetween(active, active), others: [] };
}

export function selectArea(area: Area): Selection {
  return { active: { row: area.top, column: area.left }, area, others: [] };
}

export function areasOf({ area, others }: Selection): Area[] {
  return [...others, area];
}

export function contains(area: Area, { row, column }: Point): boolean {
  return row >= area.top && row <= area.bottom && column >= area.left && column <= area.right;
}

export function isOneCell({ area, others }: Selection): boolean {
  return others.length === 0 && area.top === area.bottom && area.left === area.right;
}

export function span(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

function unite(lists: number[][]): number[] {
  return lists.length === 1 ? lists.flat() : [...new Set(lists.flat())].sort((a, b) => a - b);
}

export function selectedRows(selection: Selection): number[] {
  return unite(areasOf(selection).map(({ top, bottom }) => span(top, bottom)));
}

export function selectedColumns(selection: Selection): number[] {
  return unite(areasOf(selection).map(({ left, right }) => span(left, right)));
}

/** Each selected cell once, however the areas overlap. */
export function* selectedPoints(selection: Selection): Generator<Point> {
  const areas = areasOf(selection);
  for (const [at, area] of areas.entries()) {
    const earlier = areas.slice(0, at);
    for (let row = area.top; row <= area.bottom; row++) {
      for (let column = area.left; column <= area.right; column++) {
        const point = { row, column };
        if (!earlier.some((other) => contains(other, point))) yield point;
      }
    }
  }
}

export function clampPoint({ row, column }: Point, size: Size): Point {
  return { row: Math.max(0, Math.min(row, size.rows - 1)), column: Math.max(0, Math.min(column, size.columns - 1)) };
}

export function clampSelection({ active, area, others }: Selection, size: Size): Selection {
  const clamp = ({ top, left, bottom, right }: Area) =>
    areaBetween(clampPoint({ row: top, column: left }, size), clampPoint({ row: bottom, column: right }, size));
  return { active: clampPoint(active, size), area: clamp(area), others: others.map(clamp) };
}

/** The corner that Shift and an arrow move: the one away from the active cell. */
export function farCorner({ active, area }: Selection): Point {
  return {
    row: active.row === area.bottom ? area.top : area.bottom,
    column: active.column === area.right ? area.left : area.right,
  };
}

export function extendTo(selection: Selection, corner: Point): Selection {
  const { active, area } = selection;
  const fixed = {
    row: active.row === area.bottom ? area.bottom : area.top,
    column: active.column === area.right ? area.right : area.left,
  };
  const extended = areaBetween(fixed, corner);
  return { ...selection, area: extended, active: contains(extended, active) ? active : fixed };
}

/** Enter and Tab walk the active cell round the selected area, by columns or by rows. */
export function walkArea(selection: Selection, step: Point): Selection {
  const { active, area } = selection;
  const [height, width] = [area.bottom - area.top + 1, area.right - area.left + 1];
  const [row, column] = [active.row - area.top, active.column - area.left];
  const goesDown = step.row !== 0;
  const place = goesDown ? column * height + row + step.row : row * width + column + step.column;
  const next = (place + height * width) % (height * width);
  return {
    ...selection,
    active: {
      row: area.top + (goesDown ? next % height : Math.floor(next / width)),
      column: area.left + (goesDown ? Math.floor(next / height) : next % width),
    },
  };
}

/** Where Ctrl and an arrow lead: to the end of a run of filled cells, or across blanks to the start of the next. */
export function findEdge(from: Point, step: Point, size: Size, isBlank: (point: Point) => boolean): Point {
  const whole = { top: 0, left: 0, bottom: size.rows - 1, right: size.columns - 1 };
  const after = ({ row, column }: Point) => ({ row: row + step.row, column: column + step.column });
  const isInRun = contains(whole, after(from)) && !isBlank(from) && !isBlank(after(from));
  let at = from;
  for (let next = after(at); contains(whole, next); next = after(at)) {
    if (isBlank(next) === isInRun) return isInRun ? at : next;
    at = next;
  }
  return at;
}
