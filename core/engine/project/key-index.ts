import { countSameEnds } from './same-items.ts';

type Keyed = readonly { readonly key: string }[];

/**
 * Where each key is in a list of rows. Of two rows with one key, the first answers to it.
 *
 * Hashing the keys of a long table again for one new row would hold up the window. So each key is given a number
 * once, and the indexes of a table's versions share those numbers and differ only in an array of places.
 */
export class KeyIndex {
  /** How many different keys there are. */
  readonly size: number;
  private readonly rows: Keyed;
  private readonly numbers: Map<string, number>;
  /** By a key's number, its place, or -1 if only another version has it. */
  private readonly places: Int32Array;

  /** Enters the rows from `start` up to `end`. `places` has all the others, and room for these. */
  private constructor(rows: Keyed, numbers: Map<string, number>, places: Int32Array, start: number, end: number) {
    let size = rows.length;
    for (let at = start; at < end; at++) {
      const { key } = rows[at] as Keyed[number];
      const number = numbers.get(key) ?? numbers.size;
      numbers.set(key, number);
      const taken = places[number] as number;
      if (taken >= 0) size--;
      if (taken < 0 || at < taken) places[number] = at;
    }
    this.size = size;
    this.rows = rows;
    this.numbers = numbers;
    this.places = places;
  }

  static build(rows: Keyed): KeyIndex {
    return new KeyIndex(rows, new Map(), new Int32Array(rows.length).fill(-1), 0, rows.length);
  }

  get(key: string): number | undefined {
    const number = this.numbers.get(key);
    const place = number === undefined ? undefined : this.places[number];
    return place === -1 ? undefined : place;
  }

  has(key: string): boolean {
    return this.get(key) !== undefined;
  }

  /** In the order of the rows. */
  *keys(): Generator<string> {
    for (const [at, { key }] of this.rows.entries()) if (this.get(key) === at) yield key;
  }

  /** The index of another version of the rows, unless building it afresh would be as good. */
  derive(rows: Keyed): KeyIndex | undefined {
    const old = this.rows;
    const shift = rows.length - old.length;
    const { head, tail } = countSameEnds(old, rows);
    let [start, end] = [head, rows.length - tail];
    // Rows that were only edited have kept their keys.
    const isSameKey = (was: number, is: number) => old[was] === rows[is] || old[was]?.key === rows[is]?.key;
    const hasRowsLeft = () => start < Math.min(end, end - shift);
    while (hasRowsLeft() && isSameKey(start, start)) start++;
    while (hasRowsLeft() && isSameKey(end - shift - 1, end - 1)) end--;
    if (shift === 0 && start === end) return this;

    // With a shared key, removing one row may bring another to light.
    const hasSharedKey = this.size < old.length;
    if (hasSharedKey || end - start > rows.length / 2 || this.numbers.size > rows.length * 2) return undefined;
    const places = new Int32Array(this.numbers.size + end - start).fill(-1);
    const known = this.places.subarray(0, this.numbers.size);
    for (let number = 0; number < known.length; number++) {
      const place = known[number] as number;
      places[number] = place < start ? place : place < end - shift ? -1 : place + shift;
    }
    return new KeyIndex(rows, this.numbers, places, start, end);
  }
}
