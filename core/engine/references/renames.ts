import { patchRowsAt } from '../edits/rows.ts';
import type { Address } from '../project/address.ts';
import { findNewKeys, LINKS_FIELD, pairRows } from '../project/identity.ts';
import { MARKS_FIELD, readMarks } from '../project/marks.ts';
import { isJsonObject, type JsonObject, type Project, type Row, rowsOf, withRows } from '../project/project.ts';
import { givesWay, isBuiltInTable, schemaOf } from '../systems/schema.ts';
import { followMove } from './follow.ts';
import { listLinks } from './links.ts';
import { listPointers, namePointer, readPin, readPins, writePins } from './pins.ts';
import type { Move } from './respell.ts';

/** From old names to new. All change at once, so two may swap. */
export type NewNames = ReadonlyMap<string, string>;

/** The same, for the keys or the columns of each table. */
export type NewNamesByTable = ReadonlyMap<string, NewNames>;

export function listFormerNames({ $formerNames }: Row): string[] {
  return Array.isArray($formerNames) ? $formerNames.filter((name) => typeof name === 'string') : [];
}

function renameMembers<T extends JsonObject>(object: T, names: NewNames): T {
  const isFree = (name: string) => !Object.hasOwn(object, name) || names.has(name);
  const rename = (name: string) => [names.get(name) ?? name].find(isFree) ?? name;
  return Object.keys(object).some((name) => rename(name) !== name)
    ? (Object.fromEntries(Object.entries(object).map(([name, value]) => [rename(name), value])) as T)
    : object;
}

/** Moves a row's cells, with their pins and conflicts. A cell stays where it would overwrite another. */
export function renameFields(row: Row, names: NewNames): Row {
  let renamed = renameMembers(row, names);
  const [pins, marks] = [row[LINKS_FIELD], readMarks(row)];
  if (renamed !== row && isJsonObject(pins)) renamed = { ...renamed, [LINKS_FIELD]: renameMembers(pins, names) };
  if (!marks.some((mark) => 'column' in mark && names.has(mark.column))) return renamed;
  const moved = marks.map((mark) =>
    'column' in mark ? { ...mark, column: names.get(mark.column) ?? mark.column } : mark,
  );
  return { ...renamed, [MARKS_FIELD]: moved };
}

export function moveFields(project: Project, columns: NewNamesByTable): Project {
  return [...columns].reduce((edited, [table, names]) => {
    const rows = rowsOf(edited, table);
    const renamed = rows.map((row) => renameFields(row, names));
    return renamed.some((row, at) => row !== rows[at]) ? withRows(edited, table, renamed) : edited;
  }, project);
}

/** Puts the rows of tables under their new names, after any that are there. */
export function moveTables(project: Project, names: NewNames): Project {
  const moving = [...names].filter(([name]) => (!isBuiltInTable(name) || givesWay(name)) && project.tables.has(name));
  return moving.reduce(
    (edited, [name, newName]) => withRows(edited, newName, rowsOf(edited, newName).concat(rowsOf(project, name))),
    moving.reduce((edited, [name]) => withRows(edited, name, []), project),
  );
}

export function moveKeys(keys: NewNamesByTable): Move {
  return (address) => {
    const key = keys.get(address.table)?.get(address.key ?? '');
    return key === undefined ? address : { ...address, key };
  };
}

export function moveColumns(columns: NewNamesByTable): Move {
  return (address) => ({ ...address, column: columns.get(address.table)?.get(address.column ?? '') ?? address.column });
}

/** Follows a rename that was made elsewhere. The links go on meaning the same rows, so their pins move with them. */
export function followRename(project: Project, move: Move, restructure: (project: Project) => Project): Project {
  const pinned = listLinks(project, (row) => move(row).key !== row.key).filter(({ holder }) =>
    readPins(rowsOf(project, holder.table)[holder.index ?? -1], holder.column),
  );
  const cells = pinned.map((link) => {
    const pins = listPointers(link).flatMap((pointer) => {
      const pin = readPin(project, link.holder, pointer);
      return pin === undefined ? [] : [[namePointer(link, move(pointer as Address)), pin]];
    });
    return [link.holder, Object.fromEntries(pins)] as const;
  });
  return followMove(writePins(project, cells), move, { restructure, isLenient: true });
}

/** Renames columns as another version has: their definitions, their cells and whatever names them. */
export function applyColumnNames(project: Project, columns: NewNamesByTable): Project {
  if (columns.size === 0) return project;
  const definitions = rowsOf(project, 'columns').flatMap((row, index) => {
    const name = columns.get(String(row.table))?.get(String(row.name));
    return name === undefined ? [] : [[index, { name }] as const];
  });
  return followRename(project, moveColumns(columns), (edited) =>
    patchRowsAt(moveFields(edited, columns), 'columns', definitions),
  );
}

export function addNewName(all: Map<string, Map<string, string>>, table: string, name: string, newName: string): void {
  if (name !== newName) all.set(table, (all.get(table) ?? new Map<string, string>()).set(name, newName));
}

/** The designer's tables and columns that have other names in `after`. The columns go by their tables' new names. */
export function findSchemaRenames(before: Project, after: Project): { tables: NewNames; columns: NewNamesByTable } {
  const tables = findNewKeys(rowsOf(before, 'tables'), rowsOf(after, 'tables'));
  const columns = new Map<string, Map<string, string>>();
  const [old, now] = [rowsOf(before, 'columns'), rowsOf(after, 'columns')];
  for (const [at, source] of old === now ? [] : pairRows(old, now).entries()) {
    const [was, is] = [old[source ?? -1], now[at] as Row];
    const isRenamed =
      was && (listFormerNames(is).includes(String(was.name)) || listFormerNames(was).includes(String(is.name)));
    if (isRenamed) addNewName(columns, String(is.table), String(was.name), String(is.name));
  }
  return { tables, columns };
}

/** From the names that columns once had, and none has now, to their present ones. */
export function indexFormerNames(project: Project): NewNamesByTable {
  const columns = new Map<string, Map<string, string>>();
  for (const row of rowsOf(project, 'columns'))
    for (const former of listFormerNames(row)) {
      const table = schemaOf(project).tables.get(String(row.table));
      if (table && !table.columns.has(former)) addNewName(columns, table.name, former, String(row.name));
    }
  return columns;
}
