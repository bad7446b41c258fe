import { type Area, heightOf, type Spot, widthOf } from './areas.ts';
import { messages } from './messages.ts';
import { type Edge, type ExcelNode, parseExcel, Untranslatable } from './parse-excel.ts';
import type { ExcelFormula, ExcelTable, SourceBook } from './source-book.ts';

/** The cells that a reference means, and which of its edges move as the formula is filled. */
export interface Reach extends Area {
  readonly moves: { readonly top: boolean; readonly left: boolean; readonly bottom: boolean; readonly right: boolean };
}

const FIXED = { top: false, left: false, bottom: false, right: false };
const MAX_NAMES_FOLLOWED = 1000;

const isSameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** Finds the cells that one formula's references, defined names and structured references mean. */
export class Locator {
  private readonly book: SourceBook;
  private readonly formula: ExcelFormula;
  private namesFollowed = 0;

  constructor(book: SourceBook, formula: ExcelFormula) {
    this.book = book;
    this.formula = formula;
  }

  /** What a defined name stands for. Any other node comes back as it is. */
  expand(node: ExcelNode): ExcelNode {
    if (node.kind !== 'name') return node;
    // Names can stand for each other in a circle, or double at every step.
    if (++this.namesFollowed > MAX_NAMES_FOLLOWED) throw new Untranslatable(messages.tooLarge);
    const named = this.book.names.filter(({ name }) => isSameName(name, node.name));
    const found =
      named.find(({ sheet }) => isSameName(sheet ?? '', node.sheet ?? this.formula.sheet)) ??
      named.find(({ sheet }) => sheet === undefined);
    if (!found) return { kind: 'structured', table: node.name, parts: [] };
    // A name's moving references are written as if from A1, which no translation here follows.
    if (/(?<![\w$])[A-Z]{1,3}\$?\d|\$[A-Z]{1,3}\d/.test(found.text.replace(/"[^"]*"|'[^']*'!|[\w.]+!/g, '')))
      throw new Untranslatable(messages.noEqualForm({ name: node.name }));
    return this.expand(parseExcel(found.text));
  }

  /** Nothing, if the node is a value and no reference. */
  locate(given: ExcelNode): Reach | undefined {
    const node = this.expand(given);
    if (node.kind === 'structured') return this.locateInTable(node.table, node.parts);
    if (node.kind === 'call' && node.name === 'OFFSET') return this.locateOffset(node.args);
    if (node.kind !== 'reference') return undefined;
    const { row, column, origin = this.formula } = this.formula;
    const place = ({ at, isFixed }: Edge, shift: number) => ({ at: isFixed ? at : at + shift, moves: !isFixed });
    const span = (from: Edge, to: Edge, shift: number) => {
      const [a, b] = [place(from, shift), place(to, shift)];
      return a.at <= b.at ? ([a, b] as const) : ([b, a] as const);
    };
    const [top, bottom] = span(node.edges[0], node.edges[2], row - origin.row);
    const [left, right] = span(node.edges[1], node.edges[3], column - origin.column);
    return {
      ...{ sheet: this.findExtent(node.sheet).sheet, top: top.at, left: left.at, bottom: bottom.at, right: right.at },
      moves: { top: top.moves, left: left.moves, bottom: bottom.moves, right: right.moves },
    };
  }

  /** Without the blank rest of a range such as `A:A`. */
  trim<A extends Area>(area: A): A {
    const { bottom, right } = this.findExtent(area.sheet);
    return {
      ...area,
      bottom: Math.max(area.top, Math.min(area.bottom, bottom)),
      right: Math.max(area.left, Math.min(area.right, right)),
    };
  }

  private findExtent(name = this.formula.sheet): Area {
    const extent = this.book.extents.find(({ sheet }) => isSameName(sheet, name));
    if (!extent) throw new Untranslatable(messages.noSuchName({ name }));
    return extent;
  }

  private locateOffset([start, ...rest]: readonly ExcelNode[]): Reach {
    const from = start && this.locate(start);
    const steps = rest.map(readConstant);
    if (!from || steps.some((step, at) => step === undefined && rest[at]?.kind !== 'omitted'))
      throw new Untranslatable(messages.noEqualForm({ name: 'OFFSET' }));
    const [down = 0, across = 0, height = heightOf(from), width = widthOf(from)] = steps.map(
      (step) => step && Math.trunc(step),
    );
    const [top, left] = [from.top + down, from.left + across];
    if (Math.min(top, left, height - 1, width - 1) < 0)
      throw new Untranslatable(messages.noEqualForm({ name: 'OFFSET' }));
    return { ...from, top, left, bottom: top + height - 1, right: left + width - 1 };
  }

  private locateInTable(name: string, parts: readonly string[]): Reach {
    const table = this.book.tables.find((each) =>
      name === '' ? holds(each, this.formula) : isSameName(each.name, name),
    );
    if (!table) throw new Untranslatable(messages.noSuchName({ name }));
    const has = (word: string) => parts.some((part) => isSameName(part, word));
    const columns = parts
      .filter((part) => part !== '' && !/^#(all|data|headers|totals|this row)$/i.test(part))
      .map((part) => findColumn(table, part));
    const [left, right] = columns.length > 0 ? [Math.min(...columns), Math.max(...columns)] : [table.left, table.right];
    const area = { sheet: table.sheet, left, right, moves: FIXED };
    const { row } = this.formula;
    if (has('#This Row')) return { ...area, top: row, bottom: row, moves: { ...FIXED, top: true, bottom: true } };
    const hasData = has('#All') || has('#Data') || !(has('#Headers') || has('#Totals'));
    const top = has('#All') || has('#Headers') ? table.top - 1 : hasData ? table.top : table.bottom + 1;
    return { ...area, top, bottom: has('#Totals') ? table.bottom + 1 : hasData ? table.bottom : top };
  }
}

function holds({ sheet, top, left, bottom, right }: Area, spot: Spot): boolean {
  return (
    sheet === spot.sheet && spot.row >= top && spot.row <= bottom + 1 && spot.column >= left && spot.column <= right
  );
}

function findColumn({ name, left, headings }: ExcelTable, heading: string): number {
  const at = headings.findIndex((each) => isSameName(each, heading));
  if (at < 0) throw new Untranslatable(messages.noSuchName({ name: `${name}[${heading}]` }));
  return left + at;
}

/** The number that a node spells out, where true is 1. */
export function readConstant(node: ExcelNode | undefined): number | undefined {
  if (node?.kind === 'literal') return typeof node.value === 'string' ? undefined : Number(node.value);
  if (node?.kind === 'call' && /^(TRUE|FALSE)$/.test(node.name)) return Number(node.name === 'TRUE');
  const size = node?.kind === 'unary' && node.op === '-' ? readConstant(node.operand) : undefined;
  return size === undefined ? undefined : -size;
}
