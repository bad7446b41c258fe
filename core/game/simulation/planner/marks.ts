/** Whole numbers without repeats, emptied in no time. */
export class Marks {
  readonly list: Int32Array;
  count = 0;
  private readonly places: Int32Array;

  constructor(size: number) {
    this.list = new Int32Array(size);
    this.places = new Int32Array(size);
  }

  has(value: number): boolean {
    const place = this.places[value] as number;
    return place < this.count && this.list[place] === value;
  }

  /** False if it was there. */
  add(value: number): boolean {
    if (this.has(value)) return false;
    this.places[value] = this.count;
    this.list[this.count++] = value;
    return true;
  }
}
