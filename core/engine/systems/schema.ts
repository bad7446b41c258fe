import { text, verbatim } from '#core/base/text/text.ts';
import type { Vocabulary } from '../formula/evaluate.ts';
import { STANDARD_FUNCTIONS } from '../formula/functions/standard.ts';
import { isValidName } from '../project/address.ts';
import { isFormula, type Json, type Project, type Row, rowsOf } from '../project/project.ts';
import { curveSegments, curves } from '../schema/curve-tables.ts';
import {
  type Column,
  type ColumnSpecs,
  SCALAR_TYPES,
  type Table,
  type TableSpec,
  UNITS,
} from '../schema/descriptor.ts';
import { evenOutTable } from '../schema/even-out.ts';
import { languages, translations } from '../schema/language-tables.ts';
import { customColumns, customTables, notes, projectTable } from '../schema/meta-tables.ts';
import { AUDIENCES } from '../schema/ships-to.ts';
import { variants, variantValues } from '../schema/variant-tables.ts';
import { fromCatalog, listSystems } from './catalog.ts';
import type { Addition, System } from './system.ts';

/** The tables, columns and functions of one project. */
export interface Schema extends Vocabulary {
  /** Those that are on. */
  readonly systems: readonly System[];
}

/** Every row has these, so no column of a designer's may take their names. */
export const RESERVED_COLUMNS: ReadonlySet<string> = new Set(['key', 'formerKeys', 'index', 'position', 'prev']);

/** The tables of every project, whatever its systems. */
export const COMMON_TABLES: readonly TableSpec[] = [
  curves,
  curveSegments,
  notes,
  variants,
  variantValues,
  languages,
  translations,
  customTables,
  customColumns,
  projectTable,
];

/** Taken whether or not their systems are on. In lower case, since tables become files. */
const listBuiltInNames = fromCatalog(
  (systems) =>
    new Set([
      'settings',
      ...[...systems.flatMap((system) => system.tables), ...COMMON_TABLES].map((table) => table.name.toLowerCase()),
    ]),
);

export function isBuiltInTable(name: string): boolean {
  return listBuiltInNames().has(name.toLowerCase());
}

/** Whether a designer's table may keep a built-in one's name, which it had before there was such a table. */
export function givesWay(name: string): boolean {
  const isNamed = (table: TableSpec) => table.name.toLowerCase() === name.toLowerCase();
  return isFreeWhileOff(name) || COMMON_TABLES.some((table) => table.givesWay && isNamed(table));
}

const listFreeNames = fromCatalog(
  (systems) =>
    new Set(
      systems
        .flatMap(({ tables, reservesNames }) => (reservesNames ? [] : tables))
        .flatMap(({ name }) => (name === 'settings' ? [] : name.toLowerCase())),
    ),
);

/** Whether a system's table leaves its name to designers while the system is off. */
export function isFreeWhileOff(name: string): boolean {
  return listFreeNames().has(name.toLowerCase());
}

/** The designer's table that keeps a system off, by having the name of one of its tables or of a system that it needs. */
export function findTableInTheWay(project: Project, system: System): string | undefined {
  const wanted = listSystems()
    .filter((each) => each === system || system.needs?.includes(each.key))
    .flatMap(({ tables }) => tables.map(({ name }) => name.toLowerCase()));
  return rowsOf(project, 'tables').find(({ key }) => isFreeWhileOff(key) && wanted.includes(key.toLowerCase()))?.key;
}

/** What a system that is off would add to a table, but for the columns that the designer has under the same names. */
function yieldColumns(project: Project, table: string, columns: ColumnSpecs = {}): ColumnSpecs {
  const own = rowsOf(project, 'columns').flatMap((row) => (row.table === table && row.type ? [row.name] : []));
  return Object.fromEntries(Object.entries(columns).filter(([name]) => !own.includes(name)));
}

const SETTINGS: TableSpec = {
  name: 'settings',
  label: text('Settings', '设置'),
  description: text(
    'The constants of the game. Any formula can use one by its name.',
    '游戏的常量。任何公式都可以直接使用它们的名称。',
  ),
  columns: {},
};

type OpenTable = Omit<Table, 'parent' | 'columns'> & { parent?: string; readonly columns: Map<string, Column> };

let last: { readonly sources: readonly unknown[]; readonly schema: Schema } | undefined;

/** The same object comes back until a system, a table or a column changes. */
export function schemaOf(project: Project): Schema {
  const listed = rowsOf(project, 'project')[0]?.systems;
  const sources = [listed, rowsOf(project, 'tables'), rowsOf(project, 'columns')];
  if (!last?.sources.every((source, at) => source === sources[at]))
    last = { sources, schema: buildSchema(project, listed) };
  return last.schema;
}

/** By key, for code that the system itself builds on and that therefore cannot import it. */
export function isSystemOn({ schema }: { readonly schema: Schema }, system: string): boolean {
  return schema.systems.some(({ key }) => key === system);
}

/** Whether two projects are sure to have the same schema. */
export function hasSameSchema(a: Project, b: Project): boolean {
  return (
    rowsOf(a, 'project')[0]?.systems === rowsOf(b, 'project')[0]?.systems &&
    ['tables', 'columns'].every((table) => rowsOf(a, table) === rowsOf(b, table))
  );
}

/**
 * The schema that the project would have with the `listed` systems. Definitions that make no sense are passed over
 * here, and reported by the schema check.
 */
export function buildSchema(project: Project, listed: Json | undefined): Schema {
  const systems = listSystems().filter(
    (system) => Array.isArray(listed) && listed.includes(system.key) && !findTableInTheWay(project, system),
  );
  const tables = new Map<string, OpenTable>();
  const ownNames = new Set(rowsOf(project, 'tables').map(({ key }) => key.toLowerCase()));
  for (const spec of [SETTINGS, ...systems.flatMap((system) => system.tables), ...COMMON_TABLES]) {
    if (spec.givesWay && ownNames.has(spec.name.toLowerCase())) continue;
    const table = tables.get(spec.name) ?? { ...spec, columns: new Map() };
    for (const [name, column] of Object.entries(spec.columns)) table.columns.set(name, { ...column, name });
    tables.set(spec.name, table);
  }
  const switchedOn = rowsOf(project, 'project')[0]?.systems;
  for (const { key, additions = [] } of systems) {
    const isOn = Array.isArray(switchedOn) && switchedOn.includes(key);
    for (const addition of additions) {
      const columns = isOn ? addition.columns : yieldColumns(project, addition.table, addition.columns);
      addTo(tables.get(addition.table), { ...addition, columns });
    }
  }
  for (const { key, label, description, shipsTo } of rowsOf(project, 'tables')) {
    if (!isValidName(key) || (isBuiltInTable(key) && !givesWay(key)) || tables.has(key)) continue;
    tables.set(key, {
      name: key,
      label: wordsOf(label) ?? verbatim(key),
      description: wordsOf(description) ?? verbatim(''),
      columns: new Map(),
      custom: true,
      shipsTo: AUDIENCES.find((known) => known === shipsTo),
    });
  }
  for (const row of rowsOf(project, 'columns')) {
    const table = typeof row.table === 'string' ? tables.get(row.table) : undefined;
    if (!table || typeof row.name !== 'string' || !canHaveOwnColumns(table.name)) continue;
    const existing = table.columns.get(row.name);
    if (existing ? existing.definedBy !== undefined : !isValidName(row.name) || RESERVED_COLUMNS.has(row.name))
      continue;
    table.columns.set(row.name, applyDefinition(existing ?? createColumn(row.name, row), row));
  }
  const functions = [...STANDARD_FUNCTIONS, ...systems.flatMap((system) => system.functions ?? [])];
  return {
    systems,
    tables: new Map([...tables].map(([name, table]) => [name, evenOutTable(table)])),
    functions: new Map(functions.map((fn) => [fn.name.toLowerCase(), fn])),
  };
}

function addTo(table: OpenTable | undefined, addition: Addition): void {
  const { columns = {}, choices = {}, inputs = {}, formulas = {}, parent } = addition;
  if (table && parent) table.parent = parent;
  for (const [name, formula] of Object.entries(formulas)) {
    const column = table?.columns.get(name);
    if (column) table?.columns.set(name, { ...column, formula });
  }
  for (const [name, column] of Object.entries(columns)) table?.columns.set(name, { ...column, name });
  for (const [name, more] of Object.entries(choices)) {
    const column = table?.columns.get(name);
    if (column) table?.columns.set(name, { ...column, choices: [...(column.choices ?? []), ...more] });
  }
  for (const [name, more] of Object.entries(inputs)) {
    const column = table?.columns.get(name);
    if (column) table?.columns.set(name, { ...column, inputs: [...new Set([...(column.inputs ?? []), ...more])] });
  }
}

/** The schema that the project would have with every system on. */
export function buildFullSchema(project: Project): Schema {
  return buildSchema(
    project,
    listSystems().map(({ key }) => key),
  );
}

/** The tables that make up the schema cannot themselves be changed by it. */
export function canHaveOwnColumns(table: string): boolean {
  return table !== 'tables' && table !== 'columns' && table !== 'project';
}

function wordsOf(stored: Json | undefined) {
  return typeof stored === 'string' && stored !== '' ? verbatim(stored) : undefined;
}

function createColumn(name: string, row: Row): Column {
  const type = row.type === 'list' ? 'list' : (SCALAR_TYPES.find((known) => known === row.type) ?? 'text');
  const item = type === 'list' ? (SCALAR_TYPES.find((known) => known === row.item) ?? 'text') : undefined;
  const values = Array.isArray(row.choices) ? row.choices.filter((value) => typeof value === 'string') : [];
  return {
    name,
    type,
    item,
    isFile: (type === 'list' ? row.item : row.type) === 'file' || undefined,
    custom: true,
    label: verbatim(name),
    description: verbatim(''),
    unit: UNITS.find((known) => known === row.unit),
    choices: (item ?? type) === 'enum' ? values.map((value) => ({ value, label: verbatim(value) })) : undefined,
    target: (item ?? type) === 'reference' && typeof row.target === 'string' ? row.target : undefined,
  };
}

/** A designer may tighten a built-in column's limits but not loosen them, since the simulator relies on them. */
function applyDefinition(base: Column, row: Row): Column {
  return {
    ...base,
    definedBy: row.key,
    shipsTo: AUDIENCES.find((known) => known === row.shipsTo),
    label: wordsOf(row.label) ?? base.label,
    description: wordsOf(row.description) ?? base.description,
    formula: isFormula(row.value) && !base.derived ? row.value.formula : base.formula,
    translatable: typeof row.translatable === 'boolean' ? row.translatable : base.translatable,
    required: base.required || row.required === true,
    unique: base.unique || row.unique === true,
    min: typeof row.min === 'number' ? Math.max(row.min, base.min ?? row.min) : base.min,
    max: typeof row.max === 'number' ? Math.min(row.max, base.max ?? row.max) : base.max,
  };
}
