import { type Area, contains, type Selection, span } from './selection.ts';

/** Where each row on screen has gone, or -1 for one that is no more. */
type FindRow = (row: number) => number;

/** `traced` gives each stored row's new index, as `traceRows` does. The blank row is in neither order. */
export function traceOrder(before: readonly number[], after: readonly number[], traced: Int32Array): FindRow {
  const places = new Map(after.map((index, row) => [index, row]));
  return (row) => places.get(traced[before[row] ?? -1] ?? -1) ?? -1;
}

function carryArea(area: Area, findRow: FindRow): Area[] {
  const rows = new Set(span(area.top, area.bottom).map(findRow));
  rows.delete(-1);
  return [...rows]
    .filter((row) => !rows.has(row - 1))
    .map((top) => {
      let bottom = top;
      while (rows.has(bottom + 1)) bottom++;
      return { ...area, top, bottom };
    });
}

/** The same cells after rows have come, gone or moved, in several areas if need be. Nothing, if none of them is left. */
export function carrySelection({ active, area, others }: Selection, findRow: FindRow): Selection | undefined {
  const areas = [...others, area].flatMap((each) => carryArea(each, findRow));
  const moved = { ...active, row: findRow(active.row) };
  const main = areas.findLast((each) => contains(each, moved)) ?? areas.at(-1);
  if (!main) return undefined;
  return {
    active: contains(main, moved) ? moved : { row: main.top, column: main.left },
    area: main,
    others: areas.filter((each) => each !== main),
  };
}
