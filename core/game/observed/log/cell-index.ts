import type { Cell } from './cells.ts';

const FIELDS = 3;

/** Writes the two halves of a cell's hash as the pair at a place. */
export function writeHash({ text, start, end }: Cell, hashes: Int32Array, place: number): void {
  let low = 0x811c9dc5 | 0;
  let high = end - start;
  for (let at = start; at < end; at += 2) {
    const pair = text.charCodeAt(at) | (at + 1 < end ? text.charCodeAt(at + 1) << 16 : 0);
    low = Math.imul(low ^ pair, 0x85ebca6b);
    low ^= low >>> 13;
    high = Math.imul((high + pair) | 0, 0xc2b2ae35);
    high ^= high >>> 15;
  }
  hashes[2 * place] = low;
  hashes[2 * place + 1] = high;
}

/**
 * Numbers a column's different values from 0 as they turn up. It holds 64 bits of each one's hash and never the value,
 * so that millions of players fit in little memory. Among five million, the chance that any two are taken for one is
 * below one in a million.
 */
export class CellIndex {
  count = 0;
  /** Two halves of a hash, and the value's number plus 1. */
  private table = new Int32Array(FIELDS * 64);

  /** Takes the hash that `writeHash` left at a place. */
  find(hashes: Int32Array, at: number): number {
    const low = hashes[2 * at] as number;
    const high = hashes[2 * at + 1] as number;
    const place = this.locate(low, high);
    const known = this.table[place + 2] as number;
    if (known > 0) return known - 1;
    this.put(place, low, high, ++this.count);
    if (this.count * FIELDS * 2 > this.table.length) this.grow();
    return this.count - 1;
  }

  private locate(low: number, high: number): number {
    const { table } = this;
    const mask = table.length / FIELDS - 1;
    for (let cell = low & mask; ; cell = (cell + 1) & mask) {
      const place = cell * FIELDS;
      if (table[place + 2] === 0 || (table[place] === low && table[place + 1] === high)) return place;
    }
  }

  private put(place: number, low: number, high: number, number: number): void {
    this.table[place] = low;
    this.table[place + 1] = high;
    this.table[place + 2] = number;
  }

  private grow(): void {
    const old = this.table;
    this.table = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += FIELDS) {
      const [low, high, number] = [old[at] as number, old[at + 1] as number, old[at + 2] as number];
      if (number > 0) this.put(this.locate(low, high), low, high, number);
    }
  }
}

/** Gives what a cell means, which is worked out once for each different value. */
export function interpretOnce<Meaning>(interpret: (value: string) => Meaning): (cell: Cell) => Meaning {
  const index = new CellIndex();
  const hash = new Int32Array(2);
  const meanings: Meaning[] = [];
  const blank = interpret('');
  return (cell) => {
    if (cell.start === cell.end) return blank;
    writeHash(cell, hash, 0);
    const number = index.find(hash, 0);
    if (number === meanings.length) meanings.push(interpret(cell.read()));
    return meanings[number] as Meaning;
  };
}
