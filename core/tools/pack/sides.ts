import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { type Audience, SIDES, type Side } from '#core/engine/schema/ships-to.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import { messages } from './messages.ts';

type Addressed = { readonly shipsTo?: Audience | undefined };

const listSides = (...parts: readonly Addressed[]) =>
  SIDES.filter((side) => parts.every(({ shipsTo = 'all' }) => shipsTo === 'all' || shipsTo === side));

/** Whether a pack holds a table, or a column of it. With no side it is the whole pack, which holds what either side gets. */
export function isShipped(schema: Schema, side: Side | undefined, table: string, column?: string): boolean {
  const holder = schema.tables.get(table);
  const part = column === undefined ? holder : holder?.columns.get(column);
  if (!holder || !part || holder.editorOnly) return false;
  const sides = listSides(holder, part);
  return side ? sides.includes(side) : sides.length > 0;
}

export interface Withheld {
  readonly table: Table;
  /** Missing when it is the whole table. */
  readonly column?: Column;
}

/** What `shipsTo` keeps out of a pack. */
export function listWithheld(schema: Schema, side?: Side): Withheld[] {
  return [...schema.tables.values()].flatMap((table): Withheld[] => {
    if (table.editorOnly) return [];
    if (!isShipped(schema, side, table.name)) return [{ table }];
    const columns = [...table.columns.values()].filter(({ name }) => !isShipped(schema, side, table.name, name));
    return columns.map((column) => ({ table, column }));
  });
}

/** What one side gets, and the other does not. */
export function listOnlyFor(schema: Schema, side: Side): Withheld[] {
  const others = listWithheld(schema, side === 'client' ? 'server' : 'client');
  return others.filter(({ table, column }) => isShipped(schema, side, table.name, column?.name));
}

/** Whether the client's pack and the server's differ. */
export const hasSides = (schema: Schema) => SIDES.some((side) => listOnlyFor(schema, side).length > 0);

/** The runtime reads the built-in tables, but never a row's name. */
export function mayWithhold(table: Table, column: Column): boolean {
  return !!(column.custom || table.isPlainData) || column.name === 'name';
}

export function* checkSides({ schema }: Resolver): Iterable<Problem> {
  for (const table of schema.tables.values()) {
    if (table.editorOnly) continue;
    for (const column of table.columns.values()) {
      if (column.definedBy === undefined) continue;
      const at = addressOf('columns', column.definedBy, 'shipsTo');
      const facts = { table: table.label, column: column.label };
      const sides = listSides(table, column);
      const target = schema.tables.get(column.target ?? '');
      const lacking = target && !target.editorOnly ? sides.filter((side) => !listSides(target).includes(side)) : [];
      if (listSides(column).length < SIDES.length && !mayWithhold(table, column))
        yield error(at, messages.rulesNeedIt(facts));
      else if (target && lacking[0]) {
        const side = messages[lacking.length > 1 ? 'bothSides' : lacking[0]];
        yield error(at, messages.refersToWithheld({ ...facts, target: target.label, side }));
      } else if (sides.length === 0 && table.shipsTo !== 'none' && column.shipsTo !== 'none')
        yield warning(at, messages.shipsNowhere(facts));
    }
  }
}
