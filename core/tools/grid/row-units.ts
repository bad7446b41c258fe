import { type Address, parseAddress } from '#core/engine/project/address.ts';
import type { JsonObject } from '#core/engine/project/project.ts';
import { findHome } from '#core/engine/references/links.ts';
import type { Column, Unit } from '#core/engine/schema/descriptor.ts';
import type { Schema } from '#core/engine/systems/schema.ts';

function unitOf({ tables }: Schema, { table, column = '' }: Address): Unit | undefined {
  const found = tables.get(table)?.columns.get(column);
  return found?.type === 'list' ? undefined : found?.unit;
}

/**
 * A column with the unit that it has in one row. A target's limits have that of its metric, and a knob's bounds or an
 * override's value that of the cell which they are about.
 */
export function withRowUnit<C extends Column>(schema: Schema, table: string, column: C, row: JsonObject = {}): C {
  const described = schema.tables.get(table);
  const unit =
    described && column.type === 'raw'
      ? unitOf(schema, findHome(described, { ...row, key: '' }, column))
      : described?.findUnit?.(row, column.name, (address) => unitOf(schema, parseAddress(address)));
  return unit === undefined ? column : { ...column, unit };
}
