import { type Language, type Text, text } from '#core/base/text/text.ts';
import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { findRow, formula, type Json } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { describeStored } from '../grid/stored-words.ts';
import { messages } from './messages.ts';
import { findCovered } from './view.ts';

/** What the base or a variant stores in a cell, for people. A blank is shown as what stands in for it. */
export function describeVariantValue(
  resolver: Resolver,
  { table, key, column: name }: CellAddress,
  stored: Json | undefined,
  language: Language,
): string {
  const column = resolver.schema.tables.get(table)?.columns.get(name);
  const value = stored ?? (column?.formula === undefined ? column?.default : formula(column.formula));
  const home = { resolver, table, column, row: findRow(resolver.project, table, key) };
  return value === undefined ? messages.blank[language] : describeStored(home, value, language);
}

/** What the base has in a cell, if the variant that is shown has changed it. */
export function describeCovered(resolver: Resolver, cell: CellAddress): Text | undefined {
  const covered = findCovered(resolver.project, formatAddress(cell));
  const say = (language: Language) => describeVariantValue(resolver, cell, covered?.base, language);
  return covered && messages.inBase({ value: text(say('en'), say('zh')) });
}
