import { defineColumn } from '../edits/column-definitions.ts';
import { insertRows, patchRow, patchRowsAt } from '../edits/rows.ts';
import { type Address, parseAddress } from '../project/address.ts';
import {
  type Formula,
  indexKeys,
  type JsonObject,
  type Project,
  type Row,
  rowsOf,
  storedCell,
} from '../project/project.ts';
import type { Column, ScalarType, Unit } from '../schema/descriptor.ts';
import type { Audience } from '../schema/ships-to.ts';
import { schemaOf } from '../systems/schema.ts';
import { gatherAttachments, listAttachmentTables } from './belongings.ts';
import { createConverter } from './convert.ts';
import { type Deletion, isRemoved, planDeletion, removeAll } from './delete-rows.ts';
import { followMove } from './follow.ts';
import { messages } from './messages.ts';
import { objectToColumnName, objectToTableName } from './names.ts';
import { refuseIf } from './rename.ts';
import { findUses } from './uses.ts';

export type TableDefinition = { readonly label?: string; readonly description?: string; readonly shipsTo?: Audience };

/** The cells of a row of `columns`. One that is given as `undefined` is cleared. */
export type ColumnDefinition = TableDefinition & {
  readonly type?: ScalarType | 'file' | 'list';
  readonly item?: ScalarType | 'file';
  readonly choices?: readonly string[];
  readonly target?: string;
  readonly unit?: Unit;
  readonly value?: Formula;
  readonly required?: boolean;
  readonly unique?: boolean;
  readonly translatable?: boolean;
  readonly min?: number;
  readonly max?: number;
};

export function addTable(project: Project, name: string, definition: TableDefinition = {}): Project {
  refuseIf(objectToTableName(project, name), 'tables');
  return insertRows(project, 'tables', [patchRow({ key: name }, definition)]);
}

/** Adds a column or a setting. A formula that used the name for something else is written out in full. */
export function addColumn(project: Project, table: string, name: string, definition: ColumnDefinition): Project {
  const isKnown = schemaOf(project).tables.has(table);
  refuseIf(isKnown ? objectToColumnName(project, table, name) : messages.noSuchTable({ table }), table);
  return followMove(project, (address) => address, {
    restructure: (edited) => defineColumn(edited, table, name, { type: 'text', ...definition }),
  });
}

/** Changes a column's definition. On a change of type, values that convert are converted, and the rest are kept. */
export function changeColumn(project: Project, table: string, name: string, definition: ColumnDefinition): Project {
  const before = requireColumn(project, table, name);
  refuseIf(
    before.custom || (definition.type ?? before.type) === before.type ? undefined : messages.builtIn({ name }),
    table,
  );
  const defined = defineColumn(project, table, name, definition);
  const after = requireColumn(defined, table, name);
  if (after.type === before.type && after.item === before.item && after.target === before.target) return defined;

  const convert = createConverter(defined, after);
  const convertCells = (edited: Project, holder: string, field: string, isConverted: (row: Row) => boolean) =>
    patchRowsAt(
      edited,
      holder,
      rowsOf(edited, holder).flatMap((row, index): [number, JsonObject][] => {
        const stored = storedCell(row, field);
        return stored !== undefined && isConverted(row) ? [[index, { [field]: convert(stored) }]] : [];
      }),
    );
  const isOnColumn = (row: Row) => isInColumn(parseAddress(String(row.address)), table, name);
  return listAttachmentTables().reduce(
    (edited, holder) => convertCells(edited, holder, 'value', isOnColumn),
    convertCells(defined, table, name, () => true),
  );
}

export function planColumnDeletion(project: Project, table: string, name: string): Deletion {
  refuseIf(requireColumn(project, table, name).custom ? undefined : messages.builtIn({ name }), table);
  const definitions = findRows(project, 'columns', (row) => row.table === table && row.name === name);
  const removed = gatherAttachments(project, new Map(definitions), listAttachmentTables(), (at) =>
    isInColumn(at, table, name),
  );
  const uses = findUses(project, { table, column: name }).filter(
    ({ holder }) => !isRemoved(removed, holder) && !isInColumn(holder, table, name),
  );
  return { removed, uses };
}

/** Deletes one of the designer's columns with its values, notes and overrides. */
export function deleteColumn(project: Project, table: string, name: string): Project {
  return removeAll(clearColumn(project, table, name), planColumnDeletion(project, table, name).removed);
}

export function planTableDeletion(project: Project, table: string): Deletion {
  refuseIf(schemaOf(project).tables.get(table)?.custom ? undefined : messages.builtIn({ name: table }), table);
  const rows = new Map([
    ...findRows(project, table, () => true),
    ...findRows(project, 'tables', ({ key }) => key === table),
    ...findRows(project, 'columns', (row) => row.table === table),
  ]);
  const removed = gatherAttachments(project, rows, listAttachmentTables(), (address) => address.table === table);
  return { removed, uses: findUses(project, { table }).filter(({ holder }) => !isRemoved(removed, holder)) };
}

/** Deletes one of the designer's tables with its rows, columns and notes. */
export function deleteTable(project: Project, table: string): Project {
  return removeAll(project, planTableDeletion(project, table).removed);
}

/** What deleting rows of `tables` or `columns` would do. Such a row takes with it the table or column that it adds. */
export function planDefinitionsDeletion(
  project: Project,
  meta: 'tables' | 'columns',
  indexes: readonly number[],
): Deletion {
  const plans = indexes.map((index) => {
    const { table, column } = findDefined(project, meta, index) ?? {};
    if (table === undefined) return planDeletion(project, meta, [index]);
    return column === undefined ? planTableDeletion(project, table) : planColumnDeletion(project, table, column);
  });
  const removed = new Map<string, Set<number>>();
  for (const [table, some] of plans.flatMap((plan) => [...plan.removed]))
    removed.set(table, new Set([...(removed.get(table) ?? []), ...some]));
  return { removed, uses: plans.flatMap(({ uses }) => uses).filter(({ holder }) => !isRemoved(removed, holder)) };
}

export function deleteDefinitions(project: Project, meta: 'tables' | 'columns', indexes: readonly number[]): Project {
  const cleared = indexes.reduce((edited, index) => {
    const { table, column } = findDefined(project, meta, index) ?? {};
    return table === undefined || column === undefined ? edited : clearColumn(edited, table, column);
  }, project);
  return removeAll(cleared, planDefinitionsDeletion(project, meta, indexes).removed);
}

/** The designer's own table or column that a row adds, if it does add one. */
function findDefined(project: Project, meta: 'tables' | 'columns', index: number): Address | undefined {
  const rows = rowsOf(project, meta);
  const { key, table, name } = rows[index] as Row;
  const { tables } = schemaOf(project);
  if (indexKeys(rows).get(key) !== index) return undefined;
  if (meta === 'tables') return tables.get(key)?.custom ? { table: key } : undefined;
  const column = tables.get(String(table))?.columns.get(String(name));
  return column?.custom && column.definedBy === key ? { table: String(table), column: column.name } : undefined;
}

function clearColumn(project: Project, table: string, name: string): Project {
  const cleared = rowsOf(project, table).map((_, index) => [index, { [name]: undefined }] as const);
  return patchRowsAt(project, table, cleared);
}

function requireColumn(project: Project, table: string, name: string): Column {
  const column = schemaOf(project).tables.get(table)?.columns.get(name);
  refuseIf(column ? undefined : messages.noSuchColumn({ table, name }), table);
  return column as Column;
}

function isInColumn(address: Address, table: string, column: string): boolean {
  return address.table === table && address.column === column;
}

function findRows(project: Project, table: string, isFound: (row: Row) => boolean): [string, Set<number>][] {
  const indexes = rowsOf(project, table).flatMap((row, index) => (isFound(row) ? [index] : []));
  return indexes.length > 0 ? [[table, new Set(indexes)]] : [];
}
