import type { Area } from './areas.ts';
import { Locator } from './locate.ts';
import { type ExcelNode, parseExcel, Untranslatable } from './parse-excel.ts';
import type { DefinedName, ExcelFormula, SourceBook } from './source-book.ts';

/** The cells and ranges that a formula reads. One that cannot be made out reads none. */
export function listReads(book: SourceBook, formula: ExcelFormula): Area[] {
  const locator = new Locator(book, formula);
  const visit = (given: ExcelNode): Area[] => {
    const node = locator.expand(given);
    const reach = locator.locate(node);
    if (reach) return [locator.trim(reach)];
    if (node.kind === 'call') return node.args.flatMap(visit);
    if (node.kind === 'binary') return [node.left, node.right].flatMap(visit);
    return node.kind === 'unary' ? visit(node.operand) : [];
  };
  try {
    return visit(parseExcel(formula.text));
  } catch (thrown) {
    if (thrown instanceof Untranslatable) return [];
    throw thrown;
  }
}

/** The cells that a defined name stands for, unless it stands for a formula. */
export function locateName(
  book: SourceBook,
  { text, sheet = book.extents[0]?.sheet ?? '' }: DefinedName,
): Area | undefined {
  return /![$A-Z\d:]+$/.test(text) && !/[(+*/^,-]/.test(text.replace(/^'[^']*'/, ''))
    ? listReads(book, { sheet, row: 0, column: 0, text })[0]
    : undefined;
}
