const FIELDS = 3;

/**
 * Numbers players from 0 as they turn up. It holds 64 bits of each ID's hash and never the ID, so that millions fit in
 * little memory. Among five million players, the chance that any two are taken for one is below one in a million.
 */
export class PlayerIndex {
  count = 0;
  /** Two halves of a hash, and the player's number plus 1. */
  private table = new Int32Array(FIELDS * 1024);

  find(id: string): number {
    let [low, high] = [0x811c9dc5 | 0, id.length];
    for (let at = 0; at < id.length; at++) {
      const code = id.charCodeAt(at);
      low = Math.imul(low ^ code, 0x85ebca6b);
      low ^= low >>> 13;
      high = Math.imul(high + code, 0xc2b2ae35);
      high ^= high >>> 15;
    }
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
