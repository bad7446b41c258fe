import { type Area, cellName, parseColumnLetters, type Spot } from '#core/tools/excel/areas.ts';
import { overlaps } from '#core/tools/sheets/blocks/cut-sheet.ts';

/** How far a sheet's cells reach. */
export interface SheetSize {
  readonly name: string;
  readonly rows: number;
  readonly columns: number;
}

/** The cursor, and the corner from which a range was selected. */
export interface CellSelection {
  readonly anchor: Spot;
  readonly cursor: Spot;
}

export function spanArea({ anchor, cursor }: CellSelection): Area {
  return {
    sheet: anchor.sheet,
    top: Math.min(anchor.row, cursor.row),
    left: Math.min(anchor.column, cursor.column),
    bottom: Math.max(anchor.row, cursor.row),
    right: Math.max(anchor.column, cursor.column),
  };
}

export const firstSpotOf = ({ sheet, top, left }: Area): Spot => ({ sheet, row: top, column: left });
export const lastSpotOf = ({ sheet, bottom, right }: Area): Spot => ({ sheet, row: bottom, column: right });
export const selectSpot = (spot: Spot): CellSelection => ({ anchor: spot, cursor: spot });

export const holds = (area: Area, spot: Spot) => overlaps(area, spanArea(selectSpot(spot)));

/** `A3:F20`, or `C7` for one cell. */
export function nameRange({ top, left, bottom, right }: Area): string {
  return [...new Set([cellName(top, left), cellName(bottom, right)])].join(':');
}

/** Reads `Sheet!C7`. A sheet's name may itself hold a `!`. */
export function parseSpot(written: string): Spot {
  const [, sheet = '', letters = 'A', row = '1'] = /^(.*)!([A-Z]+)(\d+)$/s.exec(written) ?? [];
  return { sheet, row: Number(row) - 1, column: parseColumnLetters(letters) };
}

const PAGE_ROWS = 10;

/** Where a key takes the cursor, if it is one that moves it. With Ctrl it goes to the sheet's edge. */
export function moveCursor(from: Spot, key: string, goesFar: boolean, { rows, columns }: SheetSize): Spot | undefined {
  const step = goesFar ? Infinity : 1;
  const steps: Record<string, [down: number, across: number]> = {
    ArrowUp: [-step, 0],
    ArrowDown: [step, 0],
    ArrowLeft: [0, -step],
    ArrowRight: [0, step],
    PageUp: [-PAGE_ROWS, 0],
    PageDown: [PAGE_ROWS, 0],
    Home: [goesFar ? -Infinity : 0, -Infinity],
    End: [goesFar ? Infinity : 0, Infinity],
  };
  const move = steps[key];
  return move && clampSpot({ ...from, row: from.row + move[0], column: from.column + move[1] }, { rows, columns });
}

export function clampSpot({ sheet, row, column }: Spot, { rows, columns }: Omit<SheetSize, 'name'>): Spot {
  return { sheet, row: Math.max(0, Math.min(rows - 1, row)), column: Math.max(0, Math.min(columns - 1, column)) };
}
