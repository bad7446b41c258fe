/** A cell of the grid. (0, 0) is the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export function rectOf({ x, y, width = 1, height = 1 }: Point & Partial<Size>): Rect {
  return { x, y, width, height };
}

/** The smallest rectangle that holds them all. */
export function boundsOf(rects: readonly Rect[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function intersect(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function isOnGrid({ x, y, width, height }: Rect, grid: Size): boolean {
  return x >= 0 && y >= 0 && x + width <= grid.width && y + height <= grid.height;
}

/** Whether two rectangles share a stretch of edge. Meeting at a corner does not count. */
export function isBeside(a: Rect, b: Rect): boolean {
  const { x, y, width, height } = a;
  const wider = { x: x - 1, y, width: width + 2, height };
  const taller = { x, y: y - 1, width, height: height + 2 };
  return !intersect(a, b) && !!(intersect(wider, b) ?? intersect(taller, b));
}

/** The cells of a rectangle that are on the grid, each as `y × width + x`. */
export function listCells(rect: Rect, grid: Size): number[] {
  const cells: number[] = [];
  const [right, bottom] = [Math.min(rect.x + rect.width, grid.width), Math.min(rect.y + rect.height, grid.height)];
  for (let y = Math.max(rect.y, 0); y < bottom; y++) {
    for (let x = Math.max(rect.x, 0); x < right; x++) cells.push(y * grid.width + x);
  }
  return cells;
}

export function pointOf(cell: number, grid: Size): Point {
  return { x: cell % grid.width, y: Math.floor(cell / grid.width) };
}

/** The cells above, left, right and below that are on the grid. */
export function listNeighbours(cell: number, { width, height }: Size): number[] {
  const neighbours: number[] = [];
  if (cell >= width) neighbours.push(cell - width);
  if (cell % width > 0) neighbours.push(cell - 1);
  if (cell % width < width - 1) neighbours.push(cell + 1);
  if (cell < width * (height - 1)) neighbours.push(cell + width);
  return neighbours;
}

/** Covers exactly these cells with few rectangles, in reading order. */
export function coverCells(cells: Iterable<number>, grid: Size): Rect[] {
  const left = new Set(cells);
  const rects: Rect[] = [];
  for (const cell of [...left].sort((a, b) => a - b)) {
    if (!left.has(cell)) continue;
    const rect = { ...pointOf(cell, grid), width: 1, height: 1 };
    while (rect.x + rect.width < grid.width && left.has(cell + rect.width)) rect.width++;
    const rowBelow = () => listCells({ ...rect, y: rect.y + rect.height, height: 1 }, grid);
    while (rect.y + rect.height < grid.height && rowBelow().every((below) => left.has(below))) rect.height++;
    for (const covered of listCells(rect, grid)) left.delete(covered);
    rects.push(rect);
  }
  return rects;
}

/** What is left of a rectangle around a hole: up to four pieces. */
export function subtract(rect: Rect, hole: Rect): Rect[] {
  const cut = intersect(rect, hole);
  if (!cut) return [rectOf(rect)];
  const { x, y, width, height } = rect;
  return [
    { x, y, width, height: cut.y - y },
    { ...cut, x, width: cut.x - x },
    { ...cut, x: cut.x + cut.width, width: x + width - cut.x - cut.width },
    { x, y: cut.y + cut.height, width, height: y + height - cut.y - cut.height },
  ].filter((piece) => piece.width > 0 && piece.height > 0);
}
