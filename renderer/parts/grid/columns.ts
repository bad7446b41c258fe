import { z } from 'zod';
import { isSingleTable } from '#core/engine/project/address.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { displayCell } from '#core/tools/grid/display.ts';
import { withRowUnit } from '#core/tools/grid/row-units.ts';
import { KEY_COLUMN, readCell, type Sheet } from '#core/tools/grid/sheet.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { getPreference, setPreference } from '#renderer/base/state/preferences.ts';
import { hasRealFormula } from './cell-facts.ts';
import type { GridColumn, GridOptions } from './options.ts';

export function listColumns(
  table: Table | undefined,
  { parent, columns, extraColumns = [], linkedColumns = [] }: GridOptions,
) {
  const all: GridColumn[] = [
    ...(table && isSingleTable(table.name) ? [] : [KEY_COLUMN]),
    ...[...(table?.columns.values() ?? [])].filter(({ name }) => !linkedColumns.some((linked) => linked.name === name)),
    ...linkedColumns,
    ...extraColumns.map(({ read = () => null, type = 'number' as const, ...rest }) => ({ ...rest, type, read })),
  ];
  if (columns) return all.filter(({ name }) => columns.includes(name));
  return parent === undefined ? all : all.filter(({ name }) => name !== table?.parent);
}

const layoutShape = z.object({
  widths: z.record(z.string(), z.number()).catch({}),
  hidden: z.array(z.string()).catch([]),
  /** How many columns stay in view when scrolling sideways. By default, the key. */
  frozen: z.int().min(0).optional().catch(undefined),
  charted: z.array(z.string()).catch([]),
});

/** How a designer likes a table's columns. It is a preference, so it never shows up in the project's files. */
export type ColumnLayout = z.infer<typeof layoutShape>;

const preferenceKey = ({ table, isPage, linkedColumns }: GridOptions) =>
  `grid.${isPage ? 'page' : linkedColumns ? 'linked' : 'part'}.${table}`;

export function loadLayout(options: GridOptions): ColumnLayout {
  return layoutShape.parse(getPreference(preferenceKey(options), {}));
}

export function saveLayout(options: GridOptions, layout: ColumnLayout): void {
  setPreference(preferenceKey(options), JSON.parse(JSON.stringify(layout)));
}

const SAMPLED_ROWS = 60;
const CELL_PADDING = 22;
const HEADING_PADDING = 36;
let ruler: CanvasRenderingContext2D | null = null;

function measureText(words: string, weight: number): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return 0;
  ruler.font = `${weight} 13px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(words).width;
}

/** The width that shows the heading and, judging by a sample, the cells. */
export function fitColumn({ resolver, table, order }: Sheet, column: GridColumn, most: number): number {
  if (column.width !== undefined) return column.width;
  const stride = Math.ceil(order.length / SAMPLED_ROWS);
  const stored = resolver.storedRows(table);
  let longest = '';
  for (let at = 0; at < Math.min(order.length, SAMPLED_ROWS); at++) {
    // Far down a long table a formula may depend on every row above, so only what is stored is sampled there.
    const far = stored[order[at * stride] ?? -1]?.[column.name];
    const format = withRowUnit(resolver, table, column, stored[order[at] as number]);
    const near = displayCell(format, readCell(resolver, table, order[at] as number, column), getLanguage());
    for (const words of [near, typeof far === 'string' && !column.choices ? far : ''])
      if (words.length > longest.length) longest = words;
  }
  const heading = measureText(t(column.label), 600) + HEADING_PADDING + (hasRealFormula(column) ? 12 : 0);
  const cells =
    measureText(longest, column.name === 'key' ? 600 : 400) * 1.06 +
    CELL_PADDING +
    (column.target || column.choices ? 14 : 0);
  const least = column.isFile ? 200 : column.type === 'text' || column.type === 'rule' || column.target ? 110 : 64;
  return Math.ceil(Math.max(least, heading, Math.min(cells, most)));
}

export type Fitter = (sheet: Sheet, column: GridColumn) => number;

const WIDEST_AT_FIRST = 260;

/** A column is fitted once it has rows, and then stays put while its cells are edited. */
export function createFitter(): Fitter {
  const fitted = new Map<string, number>();
  return (sheet, column) => {
    const width = fitted.get(column.name) ?? fitColumn(sheet, column, WIDEST_AT_FIRST);
    if (sheet.order.length > 0) fitted.set(column.name, width);
    return width;
  };
}
