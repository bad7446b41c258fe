/** Numbers written end to end. */
export class Tape {
  numbers: Float64Array;
  length = 0;

  constructor(room = 4096) {
    this.numbers = new Float64Array(room);
  }

  rewind(): this {
    this.length = 0;
    return this;
  }

  /** Makes room for so many more, and gives the place of the first. Read `numbers` only afterwards. */
  extend(count: number): number {
    this.length += count;
    if (this.length > this.numbers.length) {
      const longer = new Float64Array(2 * this.length);
      longer.set(this.numbers);
      this.numbers = longer;
    }
    return this.length - count;
  }

  cut(): Float64Array {
    return this.numbers.slice(0, this.length);
  }
}
