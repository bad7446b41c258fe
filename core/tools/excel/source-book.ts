import type { Area, Spot } from './areas.ts';

/** A cell's formula, without its `=`. */
export interface ExcelFormula extends Spot {
  readonly text: string;
  /** Of a shared formula, the cell that the text was written for. */
  readonly origin?: Pick<Spot, 'row' | 'column'>;
  readonly isArray?: boolean;
}

/** What Excel calls a table: its area is that of its data, without the header and the totals. */
export interface ExcelTable extends Area {
  readonly name: string;
  readonly headings: readonly string[];
  /** Whether the row above shows the headings. */
  readonly hasHeader?: boolean;
}

export interface DefinedName {
  readonly name: string;
  /** The only sheet that knows it. */
  readonly sheet?: string;
  readonly text: string;
}

/** As much of a workbook as its formulas can read. */
export interface SourceBook {
  /** For each sheet, the area that has anything in it. */
  readonly extents: readonly Area[];
  readonly formulas: readonly ExcelFormula[];
  readonly names: readonly DefinedName[];
  readonly tables: readonly ExcelTable[];
  valueAt(spot: Spot): number | string | boolean | undefined;
}
