import { AGGREGATE_WRITERS, writeRunningTotal } from './aggregate-functions.ts';
import { binary, type Code, literal } from './code.ts';
import { LOOKUP_WRITERS } from './lookup-functions.ts';
import { messages } from './messages.ts';
import { type ExcelNode, parseExcel, Untranslatable } from './parse-excel.ts';
import type { PlacedCell } from './placements.ts';
import { PLAIN_WRITERS } from './plain-functions.ts';
import type { ExcelFormula } from './source-book.ts';
import type { Ground } from './spell-cells.ts';
import { Translation } from './translation.ts';

const WRITERS = new Map(Object.entries({ ...PLAIN_WRITERS, ...AGGREGATE_WRITERS, ...LOOKUP_WRITERS }));

/** How a formula names other rows: as a running total, by how far off they are, or by key. */
export type Manner = 'running' | 'filled' | 'alone';

/** Gives our formula for one of Excel's, or why there is none. Only a running total has one in the manner `running`. */
export type Translator = (formula: ExcelFormula, home: PlacedCell, manner: Manner) => string | Untranslatable;

const NOT_RUNNING = new Untranslatable(messages.noEqualForm({ name: 'SUM' }));

export function createTranslator(ground: Ground): Translator {
  let last: { text: string; tree: ExcelNode } | undefined;
  const write = (formula: ExcelFormula, home: PlacedCell, manner: Manner): Code | undefined => {
    const { text } = formula;
    // Parsing is most of the work, and few formulas can be running totals.
    if (manner === 'running' && !/^\W*SUM\(/i.test(text)) return undefined;
    if (last?.text !== text) last = { text, tree: parseExcel(text) };
    const translation = new Translation(ground, WRITERS, formula, home, manner !== 'alone');
    if (manner === 'running') return writeRunningTotal(last.tree, translation);
    const code = translation.value(last.tree, true);
    return home.factor ? binary(code, '*', literal(home.factor)) : code;
  };
  return (formula, home, manner) => {
    try {
      return write(formula, home, manner)?.text ?? NOT_RUNNING;
    } catch (thrown) {
      if (thrown instanceof Untranslatable) return thrown;
      throw thrown;
    }
  };
}
