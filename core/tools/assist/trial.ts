import { roundUnlessWhole } from '#core/base/math/round.ts';
import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { parseFormula } from '#core/engine/formula/parse.ts';
import { compileRule, usesInput } from '#core/engine/formula/rules.ts';
import type { Address } from '#core/engine/project/address.ts';
import type { Json } from '#core/engine/project/project.ts';
import { findHomeOf, siteOf } from '#core/engine/references/site.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { isRule, type Rule } from '#core/engine/schema/descriptor.ts';
import { objectToValue } from '#core/engine/schema/validator.ts';
import type { CellFormat } from '#core/engine/typing/typed-text.ts';
import { displayNumber, displayValue } from '../grid/display.ts';
import { messages } from './messages.ts';

const MAX_ROWS_TRIED = 3;
const MAX_ITEMS_SHOWN = 8;
const SAMPLE_INPUTS = [1, 2, 10];

/** The cells in which to try a formula: its own, or for a column's formula, those of the first few rows. */
export function listTrialCells(resolver: Resolver, at: Address | undefined): (Address | undefined)[] {
  const home = at && findHomeOf(resolver, at);
  if (!home || home.key !== undefined) return [home];
  return resolver
    .storedRows(home.table)
    .slice(0, MAX_ROWS_TRIED)
    .map(({ key }) => ({ ...home, key }));
}

/**
 * What a formula would come to at an address, without storing it. A column's formula fails only if it fails in every
 * row tried, as `prev` has nothing to give the first; with no rows, only its syntax can be judged.
 */
export function tryFormula(resolver: Resolver, source: string, at?: Address): Json | Rule | CellFault | undefined {
  const tree = parseFormula(source);
  if (tree instanceof CellFault) return tree;
  const { column } = siteOf(resolver, at);
  const results = listTrialCells(resolver, at).map((cell) => {
    const value = resolver.evaluate(source, cell);
    if (!column || value === null || value instanceof CellFault || isRule(value)) return value;
    const reason = objectToValue(column, value);
    return reason ? new CellFault(reason, tree) : value;
  });
  const good = results.findIndex((result) => !(result instanceof CellFault));
  return results.at(good);
}

/** A result in a line: a number to its last trustworthy digit, a list by its start, a rule by a few of its values. */
export function describeValue(value: Json | Rule, format: CellFormat = { type: 'raw' }): Text {
  const inBoth = (show: (language: keyof Text) => string) => text(show('en'), show('zh'));
  if (value === null) return messages.blank;
  if (isRule(value)) {
    if (typeof value.expression === 'number') return describeValue(value.expression, format);
    const samples = SAMPLE_INPUTS.map((input) => {
      const result = compileRule(value)(...value.inputs.map(() => input));
      return inBoth((language) => (Number.isFinite(result) ? displayNumber(format, result, language) : '–'));
    });
    const inputs = value.inputs.filter((input) => usesInput(value.expression, input)).join(' = ');
    return messages.samples({ samples: joinTexts(samples), inputs, at: SAMPLE_INPUTS.join(', ') });
  }
  if (typeof value === 'number') {
    const exact = String(roundUnlessWhole(value, 12));
    return inBoth((language) => {
      const shown = displayNumber(format, value, language);
      return Number.isNaN(Number(shown)) ? `${shown} (${exact})` : exact;
    });
  }
  if (!Array.isArray(value)) return inBoth((language) => displayValue(format, value, language));
  const start = inBoth((language) => displayValue(format, value.slice(0, MAX_ITEMS_SHOWN), language));
  if (value.length === 0) return messages.emptyList;
  return value.length > MAX_ITEMS_SHOWN ? messages.longList({ start, count: value.length }) : start;
}
