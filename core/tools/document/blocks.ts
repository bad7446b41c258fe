import type { Ruler } from '#core/base/charts/axes.ts';
import type { Text } from '#core/base/text/text.ts';

// A document as data. Nothing in it is markup, so whoever builds one cannot let a designer's text become any.

export type Words = Text | string;
export type Tone = 'good' | 'bad';

/** `aside` goes beneath, in smaller type. */
export type Cell = Words | { readonly words: Words; readonly tone?: Tone; readonly aside?: Words };

export interface DocumentAxis extends Ruler {
  readonly label: Words;
}

export interface DocumentSeries {
  readonly label: Words;
  /** In order of x. For a `range`, the third number is its lower edge. */
  readonly points: readonly (readonly [x: number, y: number, low?: number])[];
  /** By default a line. A `limit` is drawn across the chart, at its first point's height. */
  readonly kind?: 'line' | 'step' | 'range' | 'limit';
  /** Which colour and dash it has. By default, the next. */
  readonly look?: number;
}

export interface DocumentChart {
  readonly title: Words;
  readonly x: DocumentAxis;
  readonly y: DocumentAxis;
  readonly series: readonly DocumentSeries[];
}

export interface Answer {
  readonly question: Words;
  readonly answer: Words;
  readonly detail?: Words;
  readonly tone?: Tone;
}

export type Block =
  | { readonly heading: Words }
  | { readonly paragraph: Words; readonly tone?: Tone | 'aside' }
  | { readonly list: readonly Cell[] }
  | { readonly drawing: readonly string[] }
  | { readonly chart: DocumentChart }
  /** `figures` are the places of the columns that hold numbers. The first cell of a row names it. */
  | {
      readonly headings: readonly Words[];
      readonly rows: readonly (readonly Cell[])[];
      readonly figures?: readonly number[];
    };

export interface Section {
  readonly title: Words;
  readonly blocks: readonly Block[];
}

export interface Document {
  readonly title: Words;
  readonly lead: readonly Block[];
  readonly answers: readonly Answer[];
  readonly sections: readonly Section[];
}
