import type { CellAddress } from '#core/engine/project/address.ts';
import type { Area, Spot } from './areas.ts';

/** Where one of a block's fields went: to a column, to `key`, or to a setting. */
export interface PlacedField {
  readonly column: string;
  /** What the sheet's numbers were multiplied by: 60, say, for minutes that became seconds. */
  readonly factor?: number;
}

/**
 * Where a block of a sheet went in the project. Its records lie along rows, or along columns if it `isSideways`.
 * Name-and-value pairs are a sideways block with one record, whose key is that of the settings.
 */
export interface Placement {
  readonly sheet: string;
  readonly table: string;
  readonly isSideways?: boolean;
  /** The key of each record, by its row (or column) of the sheet, in that order. */
  readonly records: ReadonlyMap<number, string>;
  readonly fields: ReadonlyMap<number, PlacedField>;
  /** The rows (or columns) of its headings. A formula that reads one gets its words. */
  readonly headings: readonly number[];
}

export interface PlacedCell extends CellAddress, PlacedField {
  readonly placement: Placement;
  /** The row (or column) of its record. */
  readonly line: number;
}

/** A spot as a block sees it. */
export function alongBlock({ isSideways }: Placement, { row, column }: Spot): [line: number, field: number] {
  return isSideways ? [column, row] : [row, column];
}

/** An area as a block sees it. */
export function acrossBlock({ isSideways }: Placement, { top, left, bottom, right }: Area) {
  return isSideways
    ? { firstLine: left, lastLine: right, firstField: top, lastField: bottom }
    : { firstLine: top, lastLine: bottom, firstField: left, lastField: right };
}

export function findPlacedCell(placements: readonly Placement[], spot: Spot): PlacedCell | undefined {
  for (const placement of placements) {
    if (placement.sheet !== spot.sheet) continue;
    const [line, at] = alongBlock(placement, spot);
    const [key, field] = [placement.records.get(line), placement.fields.get(at)];
    if (key !== undefined && field) return { placement, line, table: placement.table, key, ...field };
  }
  return undefined;
}

export function isHeading(placements: readonly Placement[], spot: Spot): boolean {
  return placements.some((placement) => {
    const [line, at] = alongBlock(placement, spot);
    return placement.sheet === spot.sheet && placement.headings.includes(line) && placement.fields.has(at);
  });
}
