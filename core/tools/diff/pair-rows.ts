import type { Row } from '#core/engine/project/project.ts';

/** Rows by something that names the same row in every version of a table, in the table's order. */
export type RowsById = ReadonlyMap<string, Row>;

export function listFormerKeys({ formerKeys }: Row): string[] {
  return Array.isArray(formerKeys) ? formerKeys.filter((key) => typeof key === 'string') : [];
}

/** Rows that share a key are an error, but none may be lost, so each is told apart by its turn. */
export function identifyRows(rows: readonly Row[], renamed?: ReadonlyMap<string, string>): RowsById {
  const turns = new Map<string, number>();
  return new Map(
    rows.map((row) => {
      const key = renamed?.get(row.key) ?? row.key;
      const turn = turns.get(key) ?? 0;
      turns.set(key, turn + 1);
      return [`${turn} ${key}`, row];
    }),
  );
}

/** For each renamed row of `after`, the key that it has in `before`. Either of the two may be the older. */
export function findRenames(before: readonly Row[], after: readonly Row[]): Map<string, string> {
  if (![before, after].some((rows) => rows.some(({ formerKeys }) => formerKeys))) return new Map();
  const listOwnKeys = (rows: readonly Row[], others: readonly Row[]) => {
    const keys = new Set(rows.map(({ key }) => key));
    for (const { key } of others) keys.delete(key);
    return keys;
  };
  const [gone, fresh] = [listOwnKeys(before, after), listOwnKeys(after, before)];
  const renames = new Map<string, string>();
  const pair = (key: string, oldKey: string) => {
    if (!fresh.has(key) || !gone.has(oldKey)) return;
    renames.set(key, oldKey);
    fresh.delete(key);
    gone.delete(oldKey);
  };
  for (const row of after) for (const former of listFormerKeys(row)) pair(row.key, former);
  for (const row of before) for (const former of listFormerKeys(row)) pair(former, row.key);
  // On two branches one row may have been given two new keys.
  const heirs = new Map(before.flatMap((row) => listFormerKeys(row).map((former) => [former, row.key] as const)));
  for (const row of after) for (const former of listFormerKeys(row)) pair(row.key, heirs.get(former) ?? row.key);
  return renames;
}

/** The indexes of a longest rising run within `places`. The rest are the fewest moves that explain a new order. */
export function findUnmoved(places: readonly number[]): Set<number> {
  const ends: number[] = [];
  const previous = places.map((place, at) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((places[ends[middle] as number] as number) < place) low = middle + 1;
      else high = middle;
    }
    ends[low] = at;
    return ends[low - 1];
  });
  const unmoved = new Set<number>();
  for (let at = ends.at(-1); at !== undefined; at = previous[at]) unmoved.add(at);
  return unmoved;
}
