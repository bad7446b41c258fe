import { wasRemoved } from '../edits/removed-keys.ts';
import { insertRows, removeRows } from '../edits/rows.ts';
import { indexClaims } from '../edits/tags.ts';
import { type Address, formatAddress } from '../project/address.ts';
import { firstKeyOf, hasPast, identityOf, indexFormerKeys, tagOf } from '../project/identity.ts';
import { findRow, type Project, type Row, rowsOf } from '../project/project.ts';
import { isBuiltInTable, schemaOf } from '../systems/schema.ts';
import { followMove } from './follow.ts';
import { type Holder, listLinks } from './links.ts';
import { listPointers, type Pointer, pinChangedCells, readPin } from './pins.ts';
import { addNewName, indexFormerNames, moveColumns, moveFields, moveKeys, moveTables } from './renames.ts';
import type { Move } from './respell.ts';

/** A formula can be read only where its names mean something, so the former ones are defined for a moment. */
function followFormerNames(project: Project, ghosts: Readonly<Record<string, readonly Row[]>>, move: Move): Project {
  const added = Object.entries(ghosts);
  const haunted = added.reduce((edited, [table, rows]) => insertRows(edited, table, rows), project);
  const isGhost = ({ table, index = -1 }: Holder) => index >= rowsOf(project, table).length;
  const restructure = (edited: Project) =>
    added.reduce(
      (rest, [table]) => removeRows(rest, table, (_, index) => isGhost({ table, index, column: '' })),
      edited,
    );
  return followMove(haunted, move, { restructure, isLenient: true, isFollowing: (holder) => !isGhost(holder) });
}

function catchUpTables(project: Project): Project {
  const names = new Map([...indexFormerKeys(rowsOf(project, 'tables'))].filter(([name]) => !isBuiltInTable(name)));
  if (names.size === 0) return project;
  const columns = [...names].flatMap(([former, name]) =>
    rowsOf(project, 'columns').flatMap((row) => (row.table === name ? { ...row, table: former } : [])),
  );
  const move: Move = (address) => ({ ...address, table: names.get(address.table) ?? address.table });
  const tables = [...names.keys()].map((key) => ({ key }));
  return followFormerNames(moveTables(project, names), { tables, columns }, move);
}

function catchUpColumns(project: Project): Project {
  const columns = indexFormerNames(project);
  if (columns.size === 0) return project;
  const { tables } = schemaOf(project);
  const meansOther = (name: string) => tables.has(name) || tables.get('settings')?.columns.has(name);
  const ghosts = rowsOf(project, 'columns').flatMap((row) =>
    [...(columns.get(String(row.table)) ?? [])].flatMap(([former, name]) =>
      name === row.name && !meansOther(former) ? { ...row, name: former } : [],
    ),
  );
  return followFormerNames(moveFields(project, columns), { columns: ghosts }, moveColumns(columns));
}

/** The key that a pointer should hold. With no pin it was written for an untagged row, which may have left it. */
function findPresentKey(project: Project, { table, key }: Pointer, pin: string | undefined): string {
  const claims = indexClaims(project, table);
  const holder = findRow(project, table, key);
  if (pin !== undefined) {
    if (holder && identityOf(holder) === pin) return key;
    return claims.get(firstKeyOf(pin))?.find((row) => identityOf(row) === pin)?.key ?? key;
  }
  const heirs = holder ? [] : (claims.get(key) ?? []).filter((row) => !tagOf(row)?.includes('.'));
  // A row that had the key only for a while is not the one meant, if a row that had it is gone.
  const [heir] = wasRemoved(project, table, key) ? [] : heirs;
  return (heirs.find((row) => identityOf(row) === key) ?? heir)?.key ?? key;
}

function catchUpKeys(project: Project): Project {
  const tables = [...project.tables].flatMap(([table, rows]) => (rows.some(hasPast) ? table : []));
  if (tables.length === 0) return project;
  const mayHaveMoved = ({ table, key = '' }: Address) =>
    indexClaims(project, table).has(key) || !findRow(project, table, key);
  // One key may mean one row in this cell and another in that, so cells that agree are moved together.
  const groups = new Map<string, { keys: Map<string, Map<string, string>>; holders: Set<string> }>();
  const nameHolder = ({ table, index, column }: Holder) => formatAddress({ table, key: `${index}`, column });
  for (const link of listLinks(project, mayHaveMoved, tables)) {
    if (link.holder.index === undefined) continue;
    const keys = new Map<string, Map<string, string>>();
    for (const pointer of listPointers(link).filter(({ table }) => tables.includes(table)))
      addNewName(
        keys,
        pointer.table,
        pointer.key,
        findPresentKey(project, pointer, readPin(project, link.holder, pointer)),
      );
    if (keys.size === 0) continue;
    const id = JSON.stringify([...keys].map(([table, names]) => [table, ...names]));
    const group = groups.get(id) ?? { keys, holders: new Set() };
    groups.set(id, group);
    group.holders.add(nameHolder(link.holder));
  }
  return [...groups.values()].reduce(
    (edited, { keys, holders }) =>
      followMove(edited, moveKeys(keys), { isLenient: true, isFollowing: (holder) => holders.has(nameHolder(holder)) }),
    project,
  );
}

/**
 * Brings whatever was written for an earlier name of a table, a column or a row up to date. After a merge in git that
 * is anything in a file which only the other branch changed. A project with nothing of the kind comes back as it is.
 */
export function catchUpWithRenames(project: Project): Project {
  const named = catchUpColumns(catchUpTables(project));
  const followed = catchUpKeys(named);
  return followed === named ? named : pinChangedCells(named, followed);
}
