import { type Language, type Text, text } from '#core/base/text/text.ts';
import { type CellAddress, formatAddress } from '#core/engine/project/address.ts';
import { findRow, formula, isFormula } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { plainValueOf } from '../grid/display.ts';
import { describeStored } from '../grid/stored-words.ts';
import { messages } from './messages.ts';
import { findCovered, resolveVariant } from './view.ts';

/** What a cell comes to in a variant or in the base, for people, with the formula if it has one of its own. */
export function describeIn(shown: Resolver, variant: string | undefined, { table, key, column }: CellAddress): Text {
  const resolver = resolveVariant(shown, variant);
  const cell = resolver.cell(table, key, column);
  const value = (cell && plainValueOf(cell)) ?? null;
  const own = cell?.source === 'formula' && !isFormula(value) ? formula(cell.formula ?? '') : null;
  const home = {
    ...{ resolver, table, row: findRow(resolver.project, table, key) },
    column: resolver.schema.tables.get(table)?.columns.get(column),
  };
  const say = (language: Language) =>
    [value, own].flatMap((each) => (each === null ? [] : describeStored(home, each, language))).join(' ') ||
    messages.blank[language];
  return text(say('en'), say('zh'));
}

/** What the base has in a cell, if the variant that is shown has changed it. */
export function describeCovered(resolver: Resolver, cell: CellAddress): Text | undefined {
  if (!findCovered(resolver.project, formatAddress(cell))) return undefined;
  return messages.inBase({ value: describeIn(resolver, undefined, cell) });
}
