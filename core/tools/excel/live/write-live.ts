import type { Text } from '#core/base/text/text.ts';
import { CellFault } from '#core/engine/formula/fault.ts';
import { RowOperand } from '#core/engine/formula/operand.ts';
import { parseFormula } from '#core/engine/formula/parse.ts';
import { Cells } from '#core/engine/resolve/cells.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column, Table } from '#core/engine/schema/descriptor.ts';
import { binary } from '../code.ts';
import { messages as importMessages } from '../messages.ts';
import { Untranslatable } from '../parse-excel.ts';
import { LIST_FUNCTIONS } from './list-functions.ts';
import { type LaidTable, LiveBook } from './live-book.ts';
import { messages } from './messages.ts';
import { SCALAR_FUNCTIONS } from './scalar-functions.ts';
import { constant, EMPTY, keepBlank, refuse, type Single, single, toText } from './terms.ts';
import { Writing } from './writing.ts';

export const LIVE_FUNCTIONS = new Map(
  Object.entries({ ...SCALAR_FUNCTIONS, ...LIST_FUNCTIONS }).map(([name, write]) => [name.toLowerCase(), write]),
);

/** Excel's limits. That on length is the same as ours, which `piece` holds. */
const MAX_NESTING = 64;
const MAX_ARGUMENTS = 255;
const MAX_EXPANSIONS = 100;

function fitsExcel(formula: string): boolean {
  const counts: number[] = [];
  for (const [mark] of formula.matchAll(/"[^"]*"|'[^']*'|[(),]/g)) {
    if (mark === '(') counts.push(1);
    else if (mark === ')') counts.pop();
    else if (mark === ',') counts.push((counts.pop() ?? 0) + 1);
    if (counts.length > MAX_NESTING || (counts.at(-1) ?? 0) > MAX_ARGUMENTS) return false;
  }
  return true;
}

/** A column makes text of a number, and its default of a blank. */
function fitColumn(value: Single, { type, default: fallback }: Column): string {
  const isConverted = type === 'text' && value.type !== 'text' && value.type !== 'none';
  const result = isConverted ? { ...value, ...single('text', binary(toText(value), '&', EMPTY)) } : value;
  const blank = fallback ?? (type === 'boolean' ? false : '');
  return keepBlank(result, typeof blank === 'object' || blank === '' ? EMPTY : constant(blank).code).text;
}

/** Gives a cell's formula as Excel's without its `=`, or why it has no equal, or nothing if the cell has no formula. */
export type LiveWriter = (table: Table, index: number, column: Column) => string | Text | undefined;

export function createLiveWriter(resolver: Resolver, tables: readonly LaidTable[]): LiveWriter {
  const [book, environment] = [new LiveBook(resolver, tables), new Cells(resolver.project)];
  return (table, index, column) => {
    const { formula, fault } = resolver.cellAt(table.name, index, column.name) ?? {};
    if (formula === undefined) return undefined;
    const tree = parseFormula(formula);
    if (column.type === 'rule') return messages.rule;
    if (fault || tree instanceof CellFault) return messages.hasError;
    if (column.type === 'list') return messages.list;
    const home = new RowOperand(table, index, resolver.storedRows(table.name)[index]?.key ?? '');
    const job = { resolver, environment, book, functions: LIVE_FUNCTIONS, home, expansionsLeft: MAX_EXPANSIONS };
    try {
      const written = fitColumn(new Writing(job, home).single(tree), column);
      return fitsExcel(written) ? written : refuse(messages.tooLarge);
    } catch (thrown) {
      if (!(thrown instanceof Untranslatable)) throw thrown;
      return thrown.reason === importMessages.tooLarge ? messages.tooLarge : thrown.reason;
    }
  };
}
