import type { Language } from '#core/base/text/text.ts';
import type { Json, JsonObject } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { describeRow, nameInParent } from '#core/engine/typing/place-names.ts';
import { displayValue } from './display.ts';
import { withRowUnit } from './row-units.ts';

/** The cell that a value stands in. A column that the project does not describe is `undefined`. */
export interface ValueHome {
  readonly resolver: Resolver;
  readonly table: string;
  readonly column: Column | undefined;
  readonly row: JsonObject | undefined;
}

/** A stored value for reading away from its grid: a reference by its name, and a number in its row's unit. */
export function describeStored({ resolver, table, column, row }: ValueHome, value: Json, language: Language): string {
  if (!column) return displayValue({ type: 'raw' }, value, language);
  const { target } = column;
  if (target === undefined) return displayValue(withRowUnit(resolver, table, column, row), value, language);
  const nameRow = resolver.schema.tables.get(target)?.idColumn === undefined ? nameInParent : describeRow;
  const name = (item: Json) => (typeof item === 'string' ? nameRow(resolver, target, item) : item);
  return displayValue(column, Array.isArray(value) ? value.map(name) : name(value), language);
}
