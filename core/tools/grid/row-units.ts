import { type Address, parseAddress } from '#core/engine/project/address.ts';
import { isFormula, type JsonObject } from '#core/engine/project/project.ts';
import { findHome } from '#core/engine/references/links.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column, Table, Unit } from '#core/engine/schema/descriptor.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { isNumeric } from './display.ts';

function unitOf({ tables }: Schema, { table, column = '' }: Address): Unit | undefined {
  const found = tables.get(table)?.columns.get(column);
  return found?.type === 'list' ? undefined : found?.unit;
}

/** The row with what its formulas come to, other than numbers: a metric or an address may be a formula too. */
function workOutWords(resolver: Resolver, table: Table, row: JsonObject): JsonObject {
  const worked = [...table.columns.values()].flatMap((column) => {
    const stored = row[column.name] ?? null;
    if (isNumeric(column) || !(stored === null ? column.formula !== undefined : isFormula(stored))) return [];
    const value = resolver.cell(table.name, String(row.key), column.name)?.value;
    return [[column.name, typeof value === 'string' ? value : null] as const];
  });
  return { ...row, ...Object.fromEntries(worked) };
}

/**
 * A column with the unit that it has in one row. A target's limits have that of its metric, and a knob's bounds or an
 * override's value that of the cell which they are about.
 */
export function withRowUnit<C extends Column>(resolver: Resolver, table: string, column: C, row: JsonObject = {}): C {
  const { schema } = resolver;
  const described = schema.tables.get(table);
  const unit =
    described && column.type === 'raw'
      ? unitOf(schema, findHome(described, { ...row, key: '' }, column))
      : described?.findUnit?.(workOutWords(resolver, described, row), column.name, (address) =>
          unitOf(schema, parseAddress(address)),
        );
  return unit === undefined ? column : { ...column, unit };
}
