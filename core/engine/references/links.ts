import { createTableFinder } from '../edits/row-finder.ts';
import { type Address, addressOf, parseAddress } from '../project/address.ts';
import { findRow, isFormula, type Json, type Project, type Row, rowsOf, storedCell } from '../project/project.ts';
import type { Column, Table } from '../schema/descriptor.ts';
import { listSystems } from '../systems/catalog.ts';
import { buildSchema, type Schema, schemaOf } from '../systems/schema.ts';
import { findMentions, type Mention, type Site } from './mentions.ts';

/** A stored cell, by its row's place. A built-in column's own formula is stored in no row, so it has no index. */
export interface Holder {
  readonly table: string;
  readonly index?: number;
  readonly key?: string;
  readonly column: string;
}

/** Something that an author wrote which points at other things. */
export type Link = { readonly holder: Holder } & (
  | { readonly kind: 'reference'; readonly target: string; readonly stored: Json }
  | { readonly kind: 'address'; readonly target: Address }
  | {
      readonly kind: 'formula';
      readonly source: string;
      readonly site: Site;
      /** The row in which it stands. A column's formula stands in all of them. */
      readonly ownKey?: string;
      readonly mentions: readonly Mention[];
    }
);

export function addressOfHolder({ table, key, column }: Holder): string {
  return addressOf(table, key, key === undefined && table !== 'settings' ? undefined : column);
}

/** The schema with every system that has rows, since those of a system that is switched off must keep working too. */
export function storedSchemaOf(project: Project): Schema {
  const schema = schemaOf(project);
  const used = listSystems().filter(
    (system) =>
      schema.systems.includes(system) ||
      system.tables.some(({ name }) => name !== 'settings' && project.tables.has(name)),
  );
  return used.length === schema.systems.length
    ? schema
    : buildSchema(
        project,
        used.map(({ key }) => key),
      );
}

/** The cell that a value stands in: its own, or for a `raw` one, the cell or the column that its row is about. */
export function findHome(table: Table, row: Row, column: Column): Address {
  if (column.type !== 'raw') return { table: table.name, key: row.key, column: column.name };
  if (table.name === 'columns') return { table: String(row.table), column: String(row.name) };
  const about = [...table.columns.values()].find(({ type }) => type === 'address');
  return parseAddress(String((about && storedCell(row, about.name)) ?? ''));
}

/** A variant may change an override's value, which itself stands in for another cell. */
function findLastHome(project: Project, schema: Schema, home: Address): Address {
  const table = schema.tables.get(home.table);
  const column = table?.columns.get(home.column ?? '');
  const row = column?.type === 'raw' ? findRow(project, home.table, home.key ?? '') : undefined;
  return table && column && row ? findHome(table, row, column) : home;
}

/**
 * Every formula and address of a project, and the references to rows that pass the test. A large table is mostly
 * references to other rows, so those are turned away before anything is built for them. If the wanted rows are all
 * in `targets`, references into other tables are not even read. With `places`, only those rows are read.
 */
export function listLinks(
  project: Project,
  isWanted: (row: Address) => boolean,
  targets?: readonly string[],
  places?: ReadonlyMap<string, readonly number[]>,
): Link[] {
  const schema = storedSchemaOf(project);
  const readFormula = createFormulaReader(project, schema);
  const links: Link[] = [];
  const refersToWanted = (table: string, stored: Json) =>
    typeof stored === 'string'
      ? isWanted({ table, key: stored })
      : keysIn(stored).some((key) => isWanted({ table, key }));

  const readCell = (table: Table, column: Column, row: Row, index: number, stored: Json) => {
    const holder = { table: table.name, index, key: row.key, column: column.name };
    const home = findLastHome(project, schema, findHome(table, row, column));
    const homeTable = schema.tables.get(home.table);
    const homeColumn = homeTable?.columns.get(home.column ?? '');
    if (isFormula(stored))
      links.push({ holder, ownKey: home.key, ...readFormula(stored.formula, homeTable, homeColumn) });
    else if (homeColumn?.target !== undefined && refersToWanted(homeColumn.target, stored))
      links.push({ kind: 'reference', holder, target: homeColumn.target, stored });
    else if (homeColumn?.type === 'address' && typeof stored === 'string')
      links.push({ kind: 'address', holder, target: parseAddress(stored) });
  };

  for (const table of schema.tables.values()) {
    const rows = rowsOf(project, table.name);
    const chosen = places && (places.get(table.name) ?? []);
    const withObjects = chosen ?? listRowsWithObjects(table.name, rows);
    for (const column of table.columns.values()) {
      const { name, type, target, formula } = column;
      if (!places && formula !== undefined && !hasOwnFormula(project, column))
        links.push({ holder: { table: table.name, column: name }, ...readFormula(formula, table, column) });
      const canHoldAnyLink = type === 'address' || type === 'raw';
      const canPoint = target !== undefined && (targets?.includes(target) ?? true);
      for (const index of !chosen && (canHoldAnyLink || canPoint) ? rows.keys() : withObjects) {
        const row = rows[index] as Row;
        const stored = storedCell(row, name) ?? null;
        if (stored === null) continue;
        if (canHoldAnyLink || isFormula(stored) || (canPoint && refersToWanted(target, stored)))
          readCell(table, column, row, index, stored);
      }
    }
  }
  return links;
}

/** The places of the only rows that can hold a formula. One pass over the rows is far quicker than one a column. */
const listRowsWithObjects = createTableFinder(holdsObject);

function holdsObject(row: Row): boolean {
  for (const column in row) if (typeof row[column] === 'object') return true;
  return false;
}

function hasOwnFormula(project: Project, { definedBy, derived }: Column): boolean {
  return !derived && rowsOf(project, 'columns').some((row) => row.key === definedBy && isFormula(row.value));
}

/** A formula that is filled down a column is read once. */
function createFormulaReader(project: Project, schema: Schema) {
  const known = new Map<string, { kind: 'formula'; source: string; site: Site; mentions: readonly Mention[] }>();
  return (source: string, table: Table | undefined, column: Column | undefined) => {
    const id = `${table?.name}.${column?.name}=${source}`;
    const site = { project, schema, table, column };
    const read = known.get(id) ?? { kind: 'formula', source, site, mentions: findMentions(source, site) };
    known.set(id, read);
    return read;
  };
}

/** The keys in a reference or a list of references. */
export function keysIn(stored: Json): string[] {
  return (Array.isArray(stored) ? stored : [stored]).filter((key) => typeof key === 'string');
}
