import { patchRow } from '#core/engine/edits/rows.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import {
  indexKeys,
  type Json,
  type JsonObject,
  type Row,
  SINGLE_KEY,
  storedCell,
  toObject,
} from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { isNumeric } from '../grid/display.ts';
import { withRowUnit } from '../grid/row-units.ts';
import { messages as blockMessages } from './blocks/messages.ts';
import type { BaseCell, CellReader } from './cell-reader.ts';
import { VALUE_COLUMN } from './mapping.ts';
import { type Match, matchRows } from './match-rows.ts';
import { messages } from './messages.ts';
import type { TableOrigin } from './origin.ts';
import type { Reading } from './reading.ts';
import type { Remarks } from './remarks.ts';
import { showCell } from './shown.ts';
import { isAsWritten } from './values.ts';
import { cellName, placeName, type Workbook, wordsOf } from './workbook.ts';

export interface TableImport {
  readonly resolver: Resolver;
  readonly workbook: Workbook;
  readonly reading: Reading;
  readonly origin: TableOrigin | undefined;
  /** Rows that the table lacks are left out. */
  readonly updatesOnly?: boolean;
  readonly readCell: CellReader;
  readonly remarks: Remarks;
}

/** The rows that the sheet started from, and what the sheet makes of them. */
export interface TableEdit {
  readonly base: readonly Row[];
  readonly edited: readonly Row[];
  /** Those of `base` that the sheet lacks. They are still in `edited`. */
  readonly missing: ReadonlySet<Row>;
  /** Whether the sheet has this cell of `base`, and it says what it did at the start. */
  isAsExported(key: string, column: string): boolean;
  /** Whether a reference was typed as a row's name, and so already holds that row's present key. */
  isTypedByName(key: string, column: string): boolean;
}

export interface TableResult extends TableEdit {
  /** The key of each row of the sheet that came in. */
  readonly keys: ReadonlyMap<number, string>;
}

const MOST_KEYS_NAMED = 10;

interface Base {
  readonly rows: readonly Row[];
  cellAt(index: number, column: Column): BaseCell | undefined;
}

function findBase({ resolver, reading: { table }, origin }: TableImport): Base {
  const present = resolver.storedRows(table);
  if (!origin) {
    return {
      rows: present,
      cellAt: (index, column) => ({ row: present[index] as Row, shown: showCell(resolver, table, index, column) }),
    };
  }
  const { rows } = origin;
  const places = new Map(origin.columns.map((name, at) => [name, at]));
  return {
    rows,
    cellAt: (index, { name }) => ({
      row: rows[index] as Row,
      shown: origin.shown[index]?.[places.get(name) ?? -1] ?? null,
    }),
  };
}

/** Order is game data, so a new row goes where the sheet has it only if the sheet shows the whole table in order. */
function placeNewRows(existing: readonly Row[], matches: readonly Match[], rowOf: (match: Match) => Row): Row[] {
  const indexes = matches.map(({ index }) => index).filter((index) => index !== undefined);
  if (indexes.length === existing.length && indexes.every((index, at) => index === at)) return matches.map(rowOf);
  const rows = [...existing];
  for (const match of matches) rows[match.index ?? rows.length] = rowOf(match);
  return rows;
}

function findMatches(
  { resolver, workbook, reading, remarks, updatesOnly }: TableImport,
  rows: readonly Row[],
): Match[] {
  let matches = matchRows(resolver, workbook, reading, rows, remarks);
  if (reading.keyColumn === undefined)
    matches = matches.map((match) => ({ ...match, index: indexKeys(rows).get(match.key) }));
  const added = updatesOnly ? matches.filter(({ index }) => index === undefined).map(({ key }) => key) : [];
  if (added.length === 0) return matches;
  const keys = added.slice(0, MOST_KEYS_NAMED).join(', ') + (added.length > MOST_KEYS_NAMED ? '…' : '');
  remarks.note(blockMessages.notAdded({ sheet: reading.sheet.name, table: reading.table, count: added.length, keys }));
  return matches.filter(({ index }) => index !== undefined);
}

function importRows(job: TableImport, table: Table): TableResult {
  const { resolver, reading, readCell } = job;
  const base = findBase(job);
  const matches = findMatches(job, base.rows);
  const targets = reading.columns.flatMap(({ index, target }) => {
    const column = table.columns.get(target ?? '');
    return column ? [{ at: index, column }] : [];
  });
  // Numbers come last where their unit hangs on the row's other cells, as a target's limit does on its metric.
  if (table.findUnit) targets.sort((a, b) => Number(isNumeric(a.column)) - Number(isNumeric(b.column)));
  const edited = placeNewRows(base.rows, matches, ({ row, key, index }) => {
    const old = base.rows[index ?? -1];
    const cells: [string, Json | undefined][] = old ? [] : [['key', key]];
    for (const { at, column } of targets) {
      const inRow = table.findUnit
        ? withRowUnit(resolver, table.name, column, { ...old, ...Object.fromEntries(cells) })
        : column;
      const read = readCell(row, at, inRow, index === undefined ? undefined : base.cellAt(index, column));
      if (read && (old || read.value !== undefined)) cells.push([column.name, read.value]);
    }
    return old ? patchRow(old, toObject(cells)) : (toObject(cells) as Row);
  });
  const matched = new Set(matches.map(({ index }) => index));
  let byKey: Map<string, Match> | undefined;
  const find = (key: string, name: string) => {
    byKey ??= new Map(matches.map((match) => [match.key, match]));
    const [match, target] = [byKey.get(key), targets.find(({ column }) => column.name === name)];
    return match && target && { ...match, ...target, cell: reading.sheet.rows[match.row]?.[target.at] };
  };
  return {
    base: base.rows,
    edited,
    keys: new Map(matches.map(({ row, key }) => [row, key])),
    missing: new Set(base.rows.filter((_, index) => !matched.has(index))),
    isAsExported(key, name) {
      const { index, column, cell } = find(key, name) ?? {};
      return index !== undefined && !!column && isAsWritten(cell, base.cellAt(index, column)?.shown ?? null, false);
    },
    isTypedByName(key, name) {
      const { index, column, cell } = find(key, name) ?? {};
      const stored = storedCell(edited[indexKeys(edited).get(key) ?? -1] ?? {}, name);
      const isEdited = stored !== storedCell(base.rows[index ?? -1] ?? {}, name);
      return column?.type === 'reference' && isEdited && typeof stored === 'string' && stored !== wordsOf(cell);
    },
  };
}

/** Settings lie one to a row of the sheet, though they are one row of the project. */
function importSettings(job: TableImport, table: Table): TableResult {
  const { workbook, reading, readCell, remarks } = job;
  const { sheet, keyColumn = 0 } = reading;
  const base = findBase(job);
  const at = reading.columns.find(({ target }) => target === VALUE_COLUMN)?.index ?? 0;
  const seen = new Map<Column, number>();
  let cells: JsonObject = {};
  for (const row of reading.dataRows) {
    const name = wordsOf(sheet.rows[row]?.[keyColumn]);
    const column = table.columns.get(reading.settings?.get(row)?.name ?? '');
    const place = placeName(workbook, sheet, row, keyColumn);
    const earlier = column && seen.get(column);
    if (!column) remarks.noteCell(place, messages.noSuchSetting({ name }));
    else if (earlier !== undefined)
      remarks.fault(place, messages.repeatedKey({ key: name, first: cellName(earlier, keyColumn) }));
    else {
      seen.set(column, row);
      const read = readCell(row, at, column, base.cellAt(0, column));
      if (read) cells = { ...cells, [column.name]: read.value };
    }
  }
  return {
    base: base.rows,
    edited: [patchRow(base.rows[0] ?? { key: SINGLE_KEY }, cells)],
    missing: new Set(),
    keys: new Map(),
    isAsExported(_, name) {
      const column = table.columns.get(name);
      const row = column && seen.get(column);
      return (
        !!column &&
        row !== undefined &&
        isAsWritten(sheet.rows[row]?.[at], base.cellAt(0, column)?.shown ?? null, false)
      );
    },
    isTypedByName: () => false,
  };
}

export function importTable(job: TableImport): TableResult {
  const table = job.resolver.schema.tables.get(job.reading.table) as Table;
  return isSingleTable(table.name) ? importSettings(job, table) : importRows(job, table);
}
