import { ColumnIndex, type Criterion, findComparable, type Stretch } from './column-index.ts';
import { createListCache } from './list-cache.ts';
import type { Operand } from './operand.ts';

type List = readonly Operand[];

/** One figure of a list. As in a spreadsheet, blanks and text are passed over. */
export interface Measure {
  readonly ofNothing: number;
  ofItem(item: Operand): number;
  join(a: number, b: number): number;
}

const add = (a: number, b: number) => a + b;
const measureNumbers = (ofNothing: number, join: Measure['join']): Measure => ({
  ofNothing,
  ofItem: (item) => (typeof item === 'number' ? item : ofNothing),
  join,
});

export const MEASURES = {
  rows: { ofNothing: 0, ofItem: () => 1, join: add },
  numbers: { ofNothing: 0, ofItem: (item) => Number(typeof item === 'number'), join: add },
  sum: measureNumbers(0, add),
  min: measureNumbers(Number.POSITIVE_INFINITY, Math.min),
  max: measureNumbers(Number.NEGATIVE_INFINITY, Math.max),
} as const satisfies Record<string, Measure>;

/** Building an index costs about as much as this many scans. A list that is seldom asked about never gets one. */
const SCANS_BEFORE_INDEX = 4;
const LEAST_INDEXED_ROWS = 8;

/** By list, how often it has been scanned, then its index, or null if it holds something that cannot be compared. */
const indexes = new WeakMap<List, number | ColumnIndex | null>();

function findIndex({ list, wanted }: Criterion): ColumnIndex | undefined {
  if (list.length < LEAST_INDEXED_ROWS || findComparable(wanted) === undefined) return undefined;
  let known = indexes.get(list);
  if (known === undefined || typeof known === 'number') {
    known = (known ?? 0) + 1;
    if (known > SCANS_BEFORE_INDEX)
      known = list.every((item) => findComparable(item) !== undefined) ? new ColumnIndex(list) : null;
    indexes.set(list, known);
  }
  return known instanceof ColumnIndex ? known : undefined;
}

const rememberRows = createListCache<Int32Array>();
const rememberList = createListCache<List>();
const rememberFigure = createListCache<number>();
const rememberFigures = createListCache<Float64Array>();
const rememberShortcut = createListCache<Shortcut>();

/** Measures the values in the rows that meet every criterion. A sum is, to the last bit, that of adding in row order. */
export function measureWhere(measure: Measure, values: List, criteria: readonly Criterion[]): number {
  if (criteria.length === 0) return rememberFigure([values], measure, () => scan(measure, values, []));
  const found = criteria.map(findIndex);
  if (!found.every((index) => index !== undefined)) return scan(measure, values, criteria);

  // An equality picks a group of rows. That is a smaller table, with lists and indexes of its own.
  const equality = criteria.find(({ isEquality }) => isEquality);
  if (equality) {
    const index = found[criteria.indexOf(equality)] as ColumnIndex;
    const rows = rememberRows([index], findComparable(equality.wanted), () =>
      listRows(index, index.findStretches([equality])),
    );
    const narrow = (list: List) => rememberList([rows, list], '', () => Array.from(rows, (row) => list[row] ?? null));
    const others = criteria.filter((each) => each !== equality).map((each) => ({ ...each, list: narrow(each.list) }));
    return measureWhere(measure, narrow(values), others);
  }

  const distinct = [...new Set(found)];
  const stretches = distinct.map((index) => index.findStretches(criteria.filter((_, at) => found[at] === index)));
  const figures = rememberFigures([values], measure, () => Float64Array.from(values, measure.ofItem));
  const [only] = distinct;
  const shortcut =
    only && distinct.length === 1
      ? rememberShortcut([only, figures], '', () => createShortcut(measure, figures, only.order))
      : undefined;
  return (
    shortcut?.(stretches[0] ?? []) ??
    rememberFigure([figures, ...distinct], JSON.stringify(stretches), () =>
      sweep(measure, figures, distinct, stretches),
    )
  );
}

function scan({ ofNothing, ofItem, join }: Measure, values: List, criteria: readonly Criterion[]): number {
  return values.reduce<number>(
    (total, item, row) =>
      criteria.every(({ list, passes }) => passes(list[row] ?? null)) ? join(total, ofItem(item)) : total,
    ofNothing,
  );
}

function listRows({ order }: ColumnIndex, stretches: readonly Stretch[]): Int32Array {
  return Int32Array.from(stretches.flatMap(([start, end]) => [...order.subarray(start, end)])).sort();
}

/** Visits every row, in order. It is for what has no shortcut: it compares nothing, and so is still far quicker than a scan. */
function sweep(
  measure: Measure,
  figures: Float64Array,
  columns: readonly ColumnIndex[],
  stretches: readonly Stretch[][],
): number {
  const met = new Uint16Array(figures.length);
  for (const [at, { order }] of columns.entries())
    for (const [start, end] of stretches[at] ?? [])
      for (let place = start; place < end; place++) (met[order[place] as number] as number)++;
  let total = measure.ofNothing;
  for (let row = 0; row < met.length; row++)
    if (met[row] === columns.length) total = measure.join(total, figures[row] as number);
  return total;
}

/** Measures stretches without visiting their rows. Undefined where that could round differently. */
type Shortcut = (stretches: readonly Stretch[]) => number | undefined;

function createShortcut(measure: Measure, figures: Float64Array, order: Int32Array): Shortcut {
  const isOrderFree =
    measure !== MEASURES.sum ||
    (figures.every(Number.isInteger) && Number.isSafeInteger(figures.reduce((sum, each) => sum + Math.abs(each), 0)));
  return isOrderFree ? createTree(measure, figures, order) : createRunningTotal(figures, order);
}

/** A segment tree: node n joins nodes 2n and 2n + 1, and the leaves are the second half. */
function createTree({ ofNothing, join }: Measure, figures: Float64Array, order: Int32Array): Shortcut {
  const size = order.length;
  const nodes = new Float64Array(2 * size);
  const nodeAt = (at: number) => nodes[at] as number;
  for (const [place, row] of order.entries()) nodes[size + place] = figures[row] as number;
  for (let at = size - 1; at > 0; at--) nodes[at] = join(nodeAt(2 * at), nodeAt(2 * at + 1));
  return (stretches) => {
    let total = ofNothing;
    for (const [start, end] of stretches) {
      for (let low = size + start, high = size + end; low < high; low >>= 1, high >>= 1) {
        if (low & 1) total = join(total, nodeAt(low++));
        if (high & 1) total = join(total, nodeAt(--high));
      }
    }
    return total;
  };
}

/** Fractions must be added in row order. That is the index's own order for as long as its column rises, as levels do. */
function createRunningTotal(figures: Float64Array, order: Int32Array): Shortcut {
  const totals = [0];
  for (const [place, row] of order.entries()) {
    if (row < (order[place - 1] ?? 0)) break;
    totals.push((totals[place] as number) + (figures[row] as number));
  }
  return ([first, second]) => (first?.[0] === 0 && !second ? totals[first[1]] : undefined);
}
