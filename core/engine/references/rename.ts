import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { wasRemoved } from '../edits/removed-keys.ts';
import { patchRowsAt } from '../edits/rows.ts';
import { addressOf, isSingleTable } from '../project/address.ts';
import { identifyRows, listFormerKeys, pairRows, TAG_FIELD, tagOf } from '../project/identity.ts';
import { indexKeys, isSameJson, type JsonObject, type Project, type Row, rowsOf } from '../project/project.ts';
import { schemaOf } from '../systems/schema.ts';
import { followMove } from './follow.ts';
import { messages } from './messages.ts';
import { objectToColumnName, objectToKey } from './names.ts';
import { listFormerNames, moveColumns, moveFields, moveTables } from './renames.ts';

// Each of these throws a Failure, and changes nothing, if the new name cannot be had.

export function refuseIf(fault: Text | undefined, address: string): void {
  if (fault) throw new Failure(fault, { address });
}

interface RenameOptions {
  /** The old key was only a stand-in, which nothing outside the project has seen. */
  readonly isForgotten?: boolean;
}

/** Changes a key, and whatever points at the row follows. The key of a row of `tables` is its table's name. */
export function renameRow(
  project: Project,
  table: string,
  key: string,
  newKey: string,
  options?: RenameOptions,
): Project {
  return renameRows(project, table, new Map([[key, newKey]]), options);
}

/** Like `renameRow`, but it also reaches a row whose key is a duplicate. Nothing points at such a row. */
export function renameRowAt(project: Project, table: string, index: number, newKey: string): Project {
  const rows = rowsOf(project, table);
  const key = rows[index]?.key;
  if (key === undefined) throw new RangeError(`${table} has no row at ${index}.`);
  if (indexKeys(rows).get(key) === index) return renameRow(project, table, key, newKey);
  refuseIf(objectToKey(project, table, newKey, key), addressOf(table, key, 'key'));
  return patchRowsAt(project, table, [[index, { key: newKey }]]);
}

/** Changes many keys of one table, each to one that is free, in a single pass over the project. */
export function renameRows(
  project: Project,
  table: string,
  newKeys: ReadonlyMap<string, string>,
  { isForgotten }: RenameOptions = {},
): Project {
  const rows = rowsOf(project, table);
  const claims = countClaims(rows);
  const identities = identifyRows(rows);
  const given = new Set<string>();
  const patches: [number, JsonObject][] = [];
  for (const [key, newKey] of newKeys) {
    const index = indexKeys(rows).get(key) ?? -1;
    const row = rows[index];
    if (!row || isSingleTable(table))
      throw new Failure(messages.noSuchRow({ table, key }), { address: addressOf(table, key) });
    if (key === newKey) continue;
    const fault = given.has(newKey)
      ? messages.keyTaken({ table, key: newKey })
      : objectToKey(project, table, newKey, key);
    refuseIf(fault, addressOf(table, key, 'key'));
    given.add(newKey);
    // A key that another row has, or had first, is not this row's to remember.
    const remembered = !isForgotten && key !== '' && claims.get(key) === 1 ? [key] : [];
    const formerKeys = [...new Set([...listFormerKeys(row), ...remembered])].filter((former) => former !== newKey);
    const identity = identities[index];
    // A tag also tells that the key was taken over since there were pins.
    const isPlain = identity === formerKeys[0] && !claims.has(newKey) && !wasRemoved(project, table, newKey);
    const tag = tagOf(row) ?? (key === '' || isPlain ? undefined : identity);
    patches.push([
      index,
      { key: newKey, formerKeys: formerKeys.length > 0 ? formerKeys : undefined, [TAG_FIELD]: tag },
    ]);
  }
  if (patches.length === 0) return project;

  const { tables } = schemaOf(project);
  const newNames = new Map(table === 'tables' ? [...newKeys].filter(([name]) => tables.get(name)?.custom) : []);
  return followMove(
    project,
    (address) => {
      const key = address.table === table && address.key !== undefined ? newKeys.get(address.key) : undefined;
      return { ...address, table: newNames.get(address.table) ?? address.table, key: key ?? address.key };
    },
    { restructure: (edited) => moveTables(patchRowsAt(edited, table, patches), newNames) },
  );
}

/** How many rows have, or have had, each key. */
function countClaims(rows: readonly Row[]): Map<string, number> {
  const claims = new Map<string, number>();
  for (const row of rows)
    for (const key of [row.key, ...listFormerKeys(row)]) claims.set(key, (claims.get(key) ?? 0) + 1);
  return claims;
}

export function renameTable(project: Project, name: string, newName: string): Project {
  refuseIf(schemaOf(project).tables.get(name)?.custom ? undefined : messages.builtIn({ name }), name);
  return renameRow(project, 'tables', name, newName);
}

/** Renames one of the designer's own columns or settings. */
export function renameColumn(project: Project, table: string, name: string, newName: string): Project {
  const column = schemaOf(project).tables.get(table)?.columns.get(name);
  refuseIf(column?.custom ? objectToColumnName(project, table, newName, name) : messages.builtIn({ name }), table);
  if (name === newName) return project;
  const definition = rowsOf(project, 'columns').findIndex((row) => row.table === table && row.name === name);
  const earlier = listFormerNames(rowsOf(project, 'columns')[definition] as Row);
  const $formerNames = [...earlier, name].filter((former) => former !== newName);
  const names = new Map([[table, new Map([[name, newName]])]]);
  return followMove(project, moveColumns(names), {
    restructure: (edited) =>
      patchRowsAt(moveFields(edited, names), 'columns', [[definition, { name: newName, $formerNames }]]),
  });
}

/** Where an edit has only written another name into the definition of a designer's column, renames the column. */
export function renameRedefinedColumns(before: Project, after: Project): Project {
  const [old, now] = [rowsOf(before, 'columns'), rowsOf(after, 'columns')];
  if (old === now) return after;
  const renames = pairRows(old, now).flatMap((source, at) => {
    const [was, { table, name: newName, $formerNames }] = [old[source ?? -1], now[at] as Row];
    if (!was || was.table !== table || was.name === newName || !isSameJson(was.$formerNames, $formerNames)) return [];
    const column = schemaOf(before).tables.get(String(table))?.columns.get(String(was.name));
    return column?.custom && column.definedBy === was.key
      ? { at, table: String(table), name: column.name, newName }
      : [];
  });
  return renames.reduce(
    (edited, { table, name, newName }) => renameColumn(edited, table, name, String(newName ?? '')),
    patchRowsAt(
      after,
      'columns',
      renames.map(({ at, name }) => [at, { name }]),
    ),
  );
}
