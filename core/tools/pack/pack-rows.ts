import { Failure } from '#core/base/text/failure.ts';
import type { CellAddress } from '#core/engine/project/address.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { indexKeys, type Json, type JsonObject, SINGLE_KEY, toObject } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import { isRule, type Table } from '#core/engine/schema/descriptor.ts';
import { printRows } from './manifest.ts';
import { findRuleArray, listPackShares } from './packed-system.ts';
import { listRuleVectors } from './rule-vectors.ts';
import { fileOfTable, listShippedTables, SETTINGS } from './shape.ts';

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

/** All of a pack that depends on the content. A value that cannot ship throws a Failure with its address. */
export function listRowsByFile(resolver: Resolver, leftOut?: ReadonlySet<Table>): Map<string, readonly object[]> {
  const files = new Map<string, readonly object[]>();
  for (const table of listShippedTables(resolver.schema)) {
    if (leftOut?.has(table)) continue;
    const keys = table.name === SETTINGS ? [SINGLE_KEY] : listKeys(resolver, table);
    files.set(
      fileOfTable(table.name),
      keys.map((key) => packRow(resolver, table, key)),
    );
  }
  for (const share of listPackShares(resolver.schema))
    for (const [name, rows] of share.listRows(resolver)) files.set(name, rows);
  return files.set('vectors/rules', listRuleVectors(resolver)).set('migrations', []);
}

export function printPackFile(name: string, rows: readonly object[]): string {
  return name === SETTINGS ? `${JSON.stringify(rows[0])}\n` : printRows(rows);
}
