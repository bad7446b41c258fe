import { countLeading } from '#core/base/math/bisect.ts';
import type { Scalar } from '../schema/descriptor.ts';
import { type Operand, RowOperand } from './operand.ts';

/** A test of a column's items against one value. */
export interface Criterion {
  readonly list: readonly Operand[];
  readonly isEquality: boolean;
  readonly wanted: Operand;
  passes(item: Operand): boolean;
}

/** Places in an index's `order`, from `start` up to `end`. */
export type Stretch = readonly [start: number, end: number];

/** Numbers this close may count as equal, so each is tested on its own. It is wider than the margin of `isEqual`. */
const NEAR_SHARE = 4e-15;
const NEITHER_NUMBER_NOR_TEXT = [null, false, true] as const;

/** A row stands for its key. Undefined for what cannot be compared, such as a rule. */
export function findComparable(operand: Operand): Scalar | null | undefined {
  if (operand instanceof RowOperand) return operand.key;
  return operand === null || typeof operand !== 'object' ? operand : undefined;
}

/** A column's rows sorted by value, so that those which meet a criterion lie in a few stretches. */
export class ColumnIndex {
  /** Rows with numbers, then with text, then the rest. Rows with one value keep their order. */
  readonly order: Int32Array;
  private readonly numbers: readonly number[];
  private readonly texts: readonly string[];
  /** Each value once, as in `order`, and where its rows start there. */
  private readonly values: readonly (Scalar | null)[];
  private readonly starts: number[] = [0];

  /** Every item must be comparable. */
  constructor(list: readonly Operand[]) {
    const rowsByValue = new Map<unknown, number[]>();
    for (const [row, item] of list.entries()) {
      const value = findComparable(item);
      const rows = rowsByValue.get(value);
      if (rows) rows.push(row);
      else rowsByValue.set(value, [row]);
    }
    const distinct = [...rowsByValue.keys()];
    this.numbers = distinct.filter((value) => typeof value === 'number').sort((a, b) => a - b);
    this.texts = distinct.filter((value) => typeof value === 'string').sort();
    this.values = [...this.numbers, ...this.texts, ...NEITHER_NUMBER_NOR_TEXT];
    this.order = new Int32Array(list.length);
    let place = 0;
    for (const value of this.values) {
      for (const row of rowsByValue.get(value) ?? []) this.order[place++] = row;
      this.starts.push(place);
    }
  }

  /**
   * Where the rows are that meet every criterion. The values are cut wherever an answer could change, and the criteria
   * themselves judge one value of each piece, so the index needs to know nothing of how they compare.
   */
  findStretches(criteria: readonly Criterion[]): Stretch[] {
    const { numbers, texts, values, starts } = this;
    const cuts = [0, numbers.length];
    const cutEach = (first: number, last: number) => {
      for (let at = first; at <= last; at++) cuts.push(at);
    };
    cutEach(numbers.length + texts.length, values.length);
    for (const criterion of criteria) {
      const wanted = findComparable(criterion.wanted);
      const [number, text] = typeof wanted === 'string' ? [0, wanted] : [Number(wanted), ''];
      const margin = Math.abs(number) * NEAR_SHARE;
      cutEach(
        countLeading(numbers, (other) => other < number - margin),
        countLeading(numbers, (other) => other <= number + margin),
      );
      const textAt = numbers.length + countLeading(texts, (other) => other < text);
      cuts.push(textAt, textAt + 1);
    }
    cuts.sort((a, b) => a - b);
    const stretches: [number, number][] = [];
    for (let at = 1; at < cuts.length; at++) {
      const first = cuts[at - 1] as number;
      const [start, end] = [starts[first] as number, starts[cuts[at] as number] as number];
      if (start === end || !criteria.every(({ passes }) => passes(values[first] ?? null))) continue;
      const last = stretches.at(-1);
      if (last?.[1] === start) last[1] = end;
      else stretches.push([start, end]);
    }
    return stretches;
  }
}
