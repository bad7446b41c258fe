import type { PlainFailure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import type { Area } from '../../excel/areas.ts';
import type { ReadingOptions } from '../reading.ts';

/** A rectangle of a sheet, and what is to become of it. It is plain data, which the window may change in any way. */
export interface Block {
  /** With its header. */
  readonly area: Area;
  /** `settings` are names, each with its value to the right. */
  readonly kind: 'table' | 'settings';
  /** The table that it updates or makes. Of settings, only a block of one value has a name: that of its setting. */
  readonly name: string;
  /** A table's records lie in columns, or the settings' values lie under their names. */
  readonly isSideways?: boolean;
  readonly isSkipped?: boolean;
  /** The table's first row is data. Its columns are named after their letters. */
  readonly hasNoHeader?: boolean;
  /** Columns go by the sheet's own letters, and rows by its numbers. In a sideways block, row 3 is "C" and column B is 2. */
  readonly corrections?: BlockCorrections;
}

export type BlockCorrections = Pick<ReadingOptions, 'headerRow' | 'firstRow' | 'key' | 'mapping' | 'addsColumns'> & {
  /** The keys are 1, 2, 3 and so on. */
  readonly numbersRows?: boolean;
};

/** Cells that hold something and are not imported. */
export interface LeftOut {
  readonly area: Area;
  readonly cells: number;
  readonly reason: Text;
}

/** What became of one of the blocks. */
export interface BlockOutcome {
  /** For settings, `settings`. Nothing, if the block was skipped. */
  readonly table?: string;
  readonly isNew?: boolean;
  /** How many rows it gave, or which settings. */
  readonly rows?: number;
  readonly settings?: readonly string[];
  /** Why it could not be read. It is then left out, and the other blocks come in. */
  readonly failure?: PlainFailure;
}

export interface FormulaOutcome {
  /** How many cells have a formula in place of Excel's. */
  readonly kept: number;
  /** The cells that have only their value. `cell` is as in `Sheet!C7`. */
  readonly frozen: readonly { readonly cell: string; readonly address: string; readonly reason: Text }[];
}
