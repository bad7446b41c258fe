import { BOOLEANS } from '#core/engine/typing/typed-text.ts';
import { heightOf, listSpots, nameArea, widthOf } from './areas.ts';
import { BLANK, binary, type Code, call, literal, unary } from './code.ts';
import { Locator, type Reach } from './locate.ts';
import { messages } from './messages.ts';
import { type ExcelNode, Untranslatable } from './parse-excel.ts';
import type { PlacedCell } from './placements.ts';
import type { ExcelFormula } from './source-book.ts';
import { type Ground, Speller } from './spell-cells.ts';

const readTruth = (node: ExcelNode | undefined) =>
  node?.kind === 'literal' && typeof node.value === 'string' ? BOOLEANS.get(node.value.toLowerCase()) : undefined;

/** Gives nothing for a form of the function that has no equal. `isResult` if the cell gets the call's own value. */
export type FunctionWriter = (
  args: readonly ExcelNode[],
  translation: Translation,
  isResult: boolean,
) => Code | undefined;

/** Lists that run side by side, as a lookup's two columns do. */
export interface Lists {
  readonly codes: Code[];
  /** How many leading cells of the ranges they leave out. Not a number, if they leave out cells further on too. */
  readonly skipped: number;
}

/** The work of putting one Excel formula in our words. Each method throws an `Untranslatable` where it cannot. */
export class Translation {
  readonly ground: Ground;
  readonly formula: ExcelFormula;
  readonly home: PlacedCell;
  readonly locator: Locator;
  readonly speller: Speller;
  private readonly functions: ReadonlyMap<string, FunctionWriter>;

  constructor(
    ground: Ground,
    functions: ReadonlyMap<string, FunctionWriter>,
    formula: ExcelFormula,
    home: PlacedCell,
    isFilled: boolean,
  ) {
    this.ground = ground;
    this.functions = functions;
    this.formula = formula;
    this.home = home;
    this.locator = new Locator(ground.book, formula);
    this.speller = new Speller(ground, home, isFilled);
  }

  value(given: ExcelNode | undefined, isResult = false): Code {
    const node = given ? this.locator.expand(given) : ({ kind: 'omitted' } as const);
    const reach = this.locator.locate(node);
    if (reach) return this.cell(reach);
    switch (node.kind) {
      case 'literal':
        if (!isResult) return literal(node.value);
        // Excel has no way to give a blank, so its formulas give "" for one.
        if (node.value === '') return BLANK;
        return literal((this.speller.isOfTruths(this.home) ? readTruth(node) : undefined) ?? node.value);
      case 'unary':
        return node.op === '+' ? this.value(node.operand, isResult) : unary(node.op, this.value(node.operand));
      case 'binary':
        return node.op === '=' || node.op === '<>'
          ? binary(this.valueBeside(node.left, node.right), node.op, this.valueBeside(node.right, node.left))
          : binary(this.value(node.left), node.op, this.value(node.right));
      case 'call': {
        const write = this.functions.get(node.name);
        const code = write?.(node.args, this, isResult);
        if (!code) throw new Untranslatable((write ? messages.noEqualForm : messages.noEqual)({ name: node.name }));
        return code;
      }
      case 'array':
        throw new Untranslatable(messages.arrayFormula);
      default:
        return literal(0);
    }
  }

  /** The sheet's Yes and No came in as true and false, so the word that is held against such cells does too. */
  valueBeside(node: ExcelNode | undefined, other: ExcelNode | undefined): Code {
    const truth = readTruth(node);
    if (truth === undefined) return this.value(node);
    const reach = this.range(other);
    return reach && this.speller.holdsTruths(reach) ? literal(truth) : this.value(node);
  }

  /** A whole range where one value is wanted means its cell in the formula's own row or column. */
  cell(reach: Reach): Code {
    const { row, column } = this.formula;
    const [isTall, isWide] = [heightOf(reach) > 1, widthOf(reach) > 1];
    // There it would mean all its cells.
    if (this.formula.isArray && (isTall || isWide)) throw new Untranslatable(messages.arrayFormula);
    const spot = { sheet: reach.sheet, row: isTall ? row : reach.top, column: isWide ? column : reach.left };
    const isInside =
      spot.row >= reach.top && spot.row <= reach.bottom && spot.column >= reach.left && spot.column <= reach.right;
    if (!isInside || (isTall && isWide)) throw new Untranslatable(messages.notOneCell({ range: nameArea(reach) }));
    const moves = {
      ...reach.moves,
      ...(isTall && { top: true, bottom: true }),
      ...(isWide && { left: true, right: true }),
    };
    return this.speller.cell(spot, { ...reach, moves });
  }

  /** The cells that a node means, without any blank rest. */
  range(node: ExcelNode | undefined): Reach | undefined {
    const reach = node && this.locator.locate(node);
    return reach && this.locator.trim(reach);
  }

  /** Whole columns of tables where the ranges are all such and line up, and otherwise their cells one by one. */
  lists(sources: readonly (ExcelNode | Reach | undefined)[]): Lists {
    const nodes = sources.map((source) => source && ('kind' in source ? this.locator.expand(source) : source));
    const reaches = nodes.map((node) => node && ('kind' in node ? this.range(node) : node));
    const stretches = reaches.map((reach) => reach && this.speller.findStretch(reach));
    const [lead] = stretches;
    const columns = stretches.flatMap((each) =>
      each?.isWhole && each.last === lead?.last && Object.is(each.skipped, lead.skipped)
        ? this.speller.column(each)
        : [],
    );
    if (lead && columns.length === sources.length) return { codes: columns, skipped: lead.skipped };
    const codes = nodes.map((node, at) => {
      const reach = reaches[at];
      if (reach) return call('list', ...this.speller.cells(reach));
      if (!node || !('kind' in node) || node.kind !== 'array') throw new Untranslatable(messages.arrayFormula);
      return call('list', ...node.items.map(({ value }) => literal(value)));
    });
    return { codes, skipped: 0 };
  }

  /** Whether Excel saved anything but numbers and blanks there. */
  holdsText(reach: Reach): boolean {
    return [...listSpots(reach)].some((spot) => /string|boolean/.test(typeof this.ground.book.valueAt(spot)));
  }
}

export const columnOf = (reach: Reach, at: number): Reach => ({
  ...reach,
  left: reach.left + at,
  right: reach.left + at,
});
export const rowOf = (reach: Reach, at: number): Reach => ({ ...reach, top: reach.top + at, bottom: reach.top + at });
