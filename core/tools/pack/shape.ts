import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { hashText } from './manifest.ts';
import { migrations, ruleVectors } from './pack-only-files.ts';
import { findRuleArray, listPackShares } from './packed-system.ts';
import { isShipped } from './sides.ts';

// What a pack's files hold. The JSON Schema, the loaders and the format reference all come from this.

export interface FieldShape {
  readonly name: string;
  readonly type: 'number' | 'integer' | 'text' | 'boolean' | 'rule' | 'json';
  readonly description: string;
  /** 1 for an array, and 2 for an array of arrays. */
  readonly depth?: number;
  readonly isNullable?: boolean;
  /** The name of the file whose keys it holds. */
  readonly target?: string;
  readonly choices?: readonly string[];
  /** Of a rule. */
  readonly inputs?: readonly string[];
}

export interface FileShape {
  /** As in the manifest. `settings` is one object; any other holds rows, each with a `key` and these fields. */
  readonly name: string;
  readonly description: string;
  readonly fields: readonly FieldShape[];
  readonly isCustom?: boolean;
}

export const SETTINGS = 'settings';
export const OVERRIDES = 'overrides';

/** The tables in which a slot's overrides can change rows that the slot reads. */
export const SLOT_TABLES = [
  SETTINGS,
  'cities',
  'slots',
  'templates',
  'stations',
  'dishes',
  'upgrades',
  'modifiers',
] as const;

export function fileOfTable(table: string): string {
  return table === SETTINGS ? SETTINGS : `tables/${table}`;
}

/** The tables that ship row for row, each with only the columns that ship. Overrides ship as their results instead. */
export function listShippedTables(schema: Schema, side?: Side): Table[] {
  const tables = [...schema.tables.values()].filter(({ name }) => name !== OVERRIDES && isShipped(schema, side, name));
  return tables.map((table) => {
    const columns = [...table.columns].filter(([name]) => isShipped(schema, side, table.name, name));
    return columns.length === table.columns.size ? table : { ...table, columns: new Map(columns) };
  });
}

function describeColumn(schema: Schema, table: string, column: Column, shipped: ReadonlySet<string>): FieldShape {
  const { name, target, inputs } = column;
  const isNeverBlank = column.required || column.default !== undefined || ['list', 'boolean'].includes(column.type);
  const base = { name, description: column.description.en, isNullable: !isNeverBlank };
  const type = column.type === 'list' ? (column.item ?? 'text') : column.type;
  const depth = column.type === 'list' ? 1 : (findRuleArray(schema, table, name)?.depth ?? 0);
  if (type === 'rule') return depth > 0 ? { ...base, type: 'number', depth } : { ...base, type, inputs };
  if (type === 'number' || type === 'integer' || type === 'boolean') return { ...base, type, depth };
  if (type === 'raw') return { ...base, type: 'json' };
  const isLink = type === 'reference' && target !== undefined && target !== SETTINGS && shipped.has(target);
  const choices = type === 'enum' ? column.choices?.map(({ value }) => value) : undefined;
  return { ...base, type: 'text', depth, choices, target: isLink ? fileOfTable(target) : undefined };
}

export function describePack(schema: Schema, side?: Side): FileShape[] {
  const tables = listShippedTables(schema, side);
  const shipped = new Set(tables.map(({ name }) => name));
  return [
    ...tables.map(({ name, description, columns, custom }) => ({
      name: fileOfTable(name),
      description: description.en,
      fields: [...columns.values()].map((column) => describeColumn(schema, name, column, shipped)),
      isCustom: custom,
    })),
    ...listPackShares(schema).flatMap(({ files }) => (typeof files === 'function' ? files(schema) : files)),
    ruleVectors,
    migrations,
  ];
}

/** Changes when a loader's types would, and not with descriptions, limits or the order of tables and columns. */
export function hashShape(files: readonly FileShape[]): string {
  const lines = files.flatMap(({ name: file, fields }) => [
    file,
    ...fields.map(({ name, type, depth = 0, isNullable = false, target, choices, inputs }) =>
      JSON.stringify([file, name, type, depth, isNullable, target, choices?.toSorted(), inputs]),
    ),
  ]);
  return hashText(lines.sort().join('\n'));
}
