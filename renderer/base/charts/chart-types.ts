import type { Text } from '#core/base/text/text.ts';

/** x and y; for an `area` or a `bar`, optionally the y that it rises from. */
export type Point = readonly [x: number, y: number, low?: number];

export interface Series {
  readonly id: string;
  readonly label: Text | string;
  /** In order of x. Points that an axis cannot show are left out. */
  readonly points: readonly Point[];
  /** By default a line. A `step` holds each value until the next. */
  readonly kind?: 'line' | 'step' | 'area' | 'bar' | 'dots';
  /** A CSS colour; by default the next of `seriesColor`. */
  readonly color?: string;
  /** The colour of one bar or dot. */
  colorAt?(x: number): string | undefined;
  /** Names the point at an x on hover, in place of the label: what was bought, say. */
  describeAt?(x: number): string | undefined;
  /** Where series have this, a click picks the nearest of their points, and not the x under the pointer. */
  onPickAt?(x: number): void;
  /** For an area between two figures, such as P10 and P90: what the lower and the upper are called. */
  readonly edges?: readonly [low: Text, high: Text];
  /** A layer of a stack: it is solid, and its value is its thickness. */
  readonly isStacked?: boolean;
  /** The state before an edit, or a baseline: dashed and behind, and grey unless it has a colour. */
  readonly isGhost?: boolean;
  readonly isDashed?: boolean;
  /** Left out of the legend. */
  readonly isUnlisted?: boolean;
}

/** A series once it has been given a colour. */
export type Colored = Series & { readonly color: string };

export interface Line extends Colored {
  /** As many of its points as can be told apart, as positions on the axes. An area's y is its two edges. */
  readonly data: readonly { readonly x: number; readonly y: number | readonly number[] }[];
  /** How many other lines would hide it. */
  readonly covers?: number;
}

export interface Axis {
  readonly label: Text | string;
  /** By default, an amount. A `count` has whole ticks. */
  readonly unit?: 'amount' | 'seconds' | 'percent' | 'count';
  readonly isLog?: boolean;
  /** Fixes an end of the axis. A linear y axis otherwise takes in zero. */
  readonly min?: number;
  readonly max?: number;
  /** Names a value on hover, such as the city at an index. */
  describe?(value: number): string;
  /** Names a tick. */
  formatTick?(value: number): string;
}

/** A shaded stretch. A side that is left out runs to the edge, and one with no width is a line. */
export interface Band {
  readonly x1?: number;
  readonly x2?: number;
  readonly y1?: number;
  readonly y2?: number;
  readonly color?: string;
  /** A range to hit. It is outlined, and never too small to see. */
  readonly isGoal?: boolean;
  /** Bands with a label are in the legend, once for each label. */
  readonly label?: Text | string;
}

/** Converts between values and the pixels of a chart's SVG. */
export interface Scale {
  toPixel(value: number): number;
  toValue(pixel: number): number;
}

export interface Plot {
  readonly x: Scale;
  readonly y: Scale;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

const SERIES_COLORS = 8;

export function seriesColor(index: number): string {
  return `var(--series-${index % SERIES_COLORS})`;
}

/** A long list goes round the hues again, in lighter and then darker shades. */
export function manyColor(index: number): string {
  const tint = ['', 'white 50%', 'black 35%'][Math.floor(index / SERIES_COLORS) % 3];
  return tint ? `color-mix(in srgb, ${seriesColor(index)}, ${tint})` : seriesColor(index);
}
