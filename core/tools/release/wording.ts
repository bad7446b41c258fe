import { joinTexts, type Text, verbatim } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Schema } from '#core/engine/systems/schema.ts';
import type { Pack } from '#core/runtime/pack.ts';

/** How a risk speaks of the content. It reads a pack, since a row that is gone is in no project. */
export interface Wording {
  table(table: string): Text | string;
  row(pack: Pack, table: string, key: string): string;
  cell(pack: Pack, table: string, key: string, column: string): Text | string;
}

/** For the command line, where an address can be typed. */
export const BY_KEY: Wording = {
  table: (table) => table,
  row: (_pack, _table, key) => key,
  cell: (_pack, table, key, column) => addressOf(table, key, column),
};

/** For the window: "Bistro · New York". */
export function wordByName({ tables }: Schema): Wording {
  const read = (pack: Pack, table: string, key: string, column = '') => {
    const value = pack.rows(table).find((row) => row.key === key)?.[column];
    return typeof value === 'string' && value !== '' ? value : undefined;
  };
  const nameTarget = (pack: Pack, table: string, key: string, column = '') => {
    const [target, pointer] = [tables.get(table)?.columns.get(column)?.target, read(pack, table, key, column)];
    return target && pointer && (read(pack, target, pointer, 'name') ?? pointer);
  };
  const words: Wording = {
    table: (table) => tables.get(table)?.label ?? table,
    row(pack, table, key) {
      const { namedAfter, parent } = tables.get(table) ?? {};
      const name = nameTarget(pack, table, key, namedAfter) ?? read(pack, table, key, 'name') ?? key;
      return [name, nameTarget(pack, table, key, parent)].filter(Boolean).join(' · ');
    },
    cell(pack, table, key, column) {
      const label = tables.get(table)?.columns.get(column)?.label ?? verbatim(column);
      return joinTexts([verbatim(words.row(pack, table, key)), label], verbatim(' › '));
    },
  };
  return words;
}
