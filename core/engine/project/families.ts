import { type Row, storedCell } from './project.ts';

/** How a child table's rows fall among their parents. Rows with no parent are a family too, under ''. */
export interface Families {
  readonly column: string;
  /** The indexes of each parent's rows, in order. */
  readonly byParent: ReadonlyMap<string, readonly number[]>;
  /** For each row, how many of its family come before it. */
  readonly ranks: readonly number[];
}

export function parentKeyOf(row: Row, column: string): string {
  const parent = storedCell(row, column);
  return typeof parent === 'string' ? parent : '';
}

const known = new WeakMap<readonly Row[], Families>();

export function groupFamilies(rows: readonly Row[], column: string): Families {
  const cached = known.get(rows);
  if (cached?.column === column) return cached;
  const byParent = new Map<string, number[]>();
  const ranks = rows.map((row, index) => {
    const parent = parentKeyOf(row, column);
    const family = byParent.get(parent) ?? [];
    byParent.set(parent, family);
    return family.push(index) - 1;
  });
  const families = { column, byParent, ranks };
  known.set(rows, families);
  return families;
}
