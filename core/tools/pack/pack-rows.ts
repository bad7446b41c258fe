import { Failure } from '#core/base/text/failure.ts';
import type { CellAddress } from '#core/engine/project/address.ts';
import { addressOf } from '#core/engine/project/address.ts';
import {
  indexKeys,
  isSameJson,
  type Json,
  type JsonObject,
  SINGLE_KEY,
  toObject,
} from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { isRule, type Table } from '#core/engine/schema/descriptor.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import { printRows } from './manifest.ts';
import { findRuleArray, listPackShares } from './packed-system.ts';
import { listRuleVectors } from './rule-vectors.ts';
import { fileOfTable, listShippedTables, OVERRIDES, SETTINGS } from './shape.ts';
import { listWithheld } from './sides.ts';

function packRule(resolver: Resolver, { table, key, column }: CellAddress, rule: Rule): Json {
  const array = findRuleArray(resolver.schema, table, column);
  if (!array) return { inputs: rule.inputs, expression: rule.expression };
  return array.tabulate({ resolver, key, rule, address: addressOf(table, key, column) });
}

/** Every column, in the schema's order, so that the bytes never depend on how the row was stored. */
export function packRow(resolver: Resolver, table: Table, key: string): JsonObject {
  const rows = resolver.storedRows(table.name);
  const index = indexKeys(rows).get(key) ?? -1;
  const fields: [string, Json][] = key === SINGLE_KEY ? [] : [['key', key]];
  for (const { name: column, type } of table.columns.values()) {
    const { value = null, fault } = resolver.cellAt(table.name, index, column) ?? {};
    if (fault) throw new Failure(fault.text, { address: addressOf(table.name, key, column) });
    const isRuleCell = type === 'rule' && isRule(value);
    fields.push([column, isRuleCell ? packRule(resolver, { table: table.name, key, column }, value) : (value as Json)]);
  }
  const formerKeys = rows[index]?.formerKeys;
  const names =
    Array.isArray(formerKeys) && key !== SINGLE_KEY ? formerKeys.filter((name) => typeof name === 'string') : [];
  if (names.length > 0) fields.push(['formerKeys', names]);
  return toObject(fields);
}

/** Child rows go parent by parent, so slots are in play order, and a project gives the same bytes once reopened. */
function listKeys(resolver: Resolver, { name, parent, columns }: Table): string[] {
  const parentTable = resolver.schema.tables.get(columns.get(parent ?? '')?.target ?? '');
  if (!parentTable || parentTable.name === name) return resolver.keys(name);
  const byParent = ['', ...listKeys(resolver, parentTable)].flatMap((key) => resolver.keys(name, key));
  return [...new Set([...byParent, ...resolver.keys(name)])];
}

/** Overrides hold whole rows. One that differs only in what does not ship is no longer an override. */
function narrowOverrides(resolver: Resolver, side: Side | undefined, slots: readonly object[]): readonly object[] {
  const withheld = listWithheld(resolver.schema, side);
  const narrow = (table: Table, rows: readonly JsonObject[]) => {
    const isKept = (name: string) => !withheld.some((each) => each.table === table && each.column?.name === name);
    const keep = (row: JsonObject) =>
      toObject(Object.entries(row).filter(([name]) => isKept(name)) as [string, Json][]);
    return rows
      .map(keep)
      .filter((row) => !isSameJson(row, keep(packRow(resolver, table, String(row.key ?? SINGLE_KEY)))));
  };
  return slots.map((lists) => {
    const tables = withheld.map(({ table }) => table).filter(({ name, custom }) => !custom && name in lists);
    const rowsOf = ({ name }: Table) => (lists as Record<string, JsonObject[]>)[name] ?? [];
    return { ...lists, ...Object.fromEntries(tables.map((table) => [table.name, narrow(table, rowsOf(table))])) };
  });
}

/** All of a pack that depends on the content. A value that cannot ship throws a Failure with its address. */
export function listRowsByFile(
  resolver: Resolver,
  side?: Side,
  leftOut?: ReadonlySet<string>,
): Map<string, readonly object[]> {
  const files = new Map<string, readonly object[]>();
  for (const table of listShippedTables(resolver.schema, side)) {
    if (leftOut?.has(table.name)) continue;
    const keys = table.name === SETTINGS ? [SINGLE_KEY] : listKeys(resolver, table);
    files.set(
      fileOfTable(table.name),
      keys.map((key) => packRow(resolver, table, key)),
    );
  }
  for (const share of listPackShares(resolver.schema))
    for (const [name, rows] of share.listRows(resolver))
      files.set(name, name === OVERRIDES ? narrowOverrides(resolver, side, rows) : rows);
  return files.set('vectors/rules', listRuleVectors(resolver, side)).set('migrations', []);
}

export function printPackFile(name: string, rows: readonly object[]): string {
  return name === SETTINGS ? `${JSON.stringify(rows[0])}\n` : printRows(rows);
}
