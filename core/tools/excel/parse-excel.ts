import type { Text } from '#core/base/text/text.ts';
import { BINDING, MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH, SIGN_BINDING } from '#core/engine/formula/parse.ts';
import { EXCEL_COLUMNS, EXCEL_ROWS, parseColumnLetters } from './areas.ts';
import { messages } from './messages.ts';

// Formulas as an xlsx file stores them, which is in English and with commas whatever the designer's language.

/** Why a formula has no equal here. A workbook may have thousands, so it is not an Error and carries no stack. */
export class Untranslatable {
  readonly reason: Text;

  constructor(reason: Text) {
    this.reason = reason;
  }
}

/** A row or a column in a reference. One that is not fixed with `$` moves as the formula is filled. */
export interface Edge {
  readonly at: number;
  readonly isFixed: boolean;
}

export type Literal = { readonly kind: 'literal'; readonly value: number | string | boolean };
export type ExcelNode =
  | Literal
  | { readonly kind: 'omitted' }
  | { readonly kind: 'array'; readonly items: readonly Literal[] }
  | {
      readonly kind: 'reference';
      readonly sheet?: string;
      readonly edges: readonly [top: Edge, left: Edge, bottom: Edge, right: Edge];
    }
  | { readonly kind: 'name'; readonly sheet?: string; readonly name: string }
  /** `Prices[[#This Row],[Cost]]` has the parts `#This Row` and `Cost`. */
  | { readonly kind: 'structured'; readonly table: string; readonly parts: readonly string[] }
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly ExcelNode[] }
  | { readonly kind: 'unary'; readonly op: string; readonly operand: ExcelNode }
  | { readonly kind: 'binary'; readonly op: string; readonly left: ExcelNode; readonly right: ExcelNode };

const SPACE = /\s*/y;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const TEXT = /"((?:[^"]|"")*)"/y;
const ERROR = /#(?:N\/A|[A-Z0-9/_]+[!?])/y;
const OPERATOR = /<=|>=|<>|[-+*/^&=<>]/y;
const SHEET = /(?:'((?:[^']|'')+)'|((?:\[\d+\])?[\p{L}\p{N}_.]*(?::[\p{L}\p{N}_.]+)?))!/uy;
const NAME = /[\p{L}_\\][\p{L}\p{N}_.\\?]*/uy;
const END = String.raw`(?![\p{L}\p{N}_.(\[])`;
const CELL = String.raw`(\$?[A-Z]{1,3})(\$?\d{1,7})`;
const CELLS = new RegExp(`${CELL}(?::${CELL})?${END}`, 'iuy');
const COLUMNS = new RegExp(String.raw`(\$?[A-Z]{1,3}):(\$?[A-Z]{1,3})${END}`, 'iuy');
const ROWS = new RegExp(String.raw`(\$?\d{1,7}):(\$?\d{1,7})${END}`, 'uy');
const PART = /\[((?:[^[\]']|'.)*)\]/y;

function toEdge(written: string): Edge {
  const bare = written.replace('$', '');
  return { at: /\d/.test(bare) ? Number(bare) - 1 : parseColumnLetters(bare), isFixed: bare !== written };
}

const fixedAt = (at: number): Edge => ({ at, isFixed: true });

class Parser {
  private readonly source: string;
  private at = 0;

  constructor(source: string) {
    this.source = source;
  }

  parseAll(): ExcelNode {
    const node = this.parseExpression(0, 0);
    this.match(SPACE);
    if (this.at < this.source.length) throw this.refuse();
    return node;
  }

  /** Each operator of a chain counts as a level, since the tree is walked by recursion. */
  private parseExpression(floor: number, outerDepth: number): ExcelNode {
    let depth = this.deepen(outerDepth);
    let left = this.parsePrimary(depth);
    for (; this.take('%'); depth = this.deepen(depth)) left = { kind: 'unary', op: '%', operand: left };
    for (; ; depth = this.deepen(depth)) {
      const start = this.at;
      const op = this.match(OPERATOR)?.[0] ?? '';
      const binding = BINDING.get(op) ?? 0;
      if (binding <= floor) {
        this.at = start;
        return left;
      }
      left = { kind: 'binary', op, left, right: this.parseExpression(binding, depth) };
      this.match(SPACE);
    }
  }

  private deepen(depth: number): number {
    if (depth >= MAX_FORMULA_DEPTH) throw new Untranslatable(messages.tooLarge);
    return depth + 1;
  }

  private parsePrimary(depth: number): ExcelNode {
    for (const op of ['-', '+'])
      if (this.take(op)) return { kind: 'unary', op, operand: this.parseExpression(SIGN_BINDING, depth) };
    if (this.take('(')) {
      const inner = this.parseExpression(0, depth);
      this.expect(')');
      return inner;
    }
    if (this.take('{')) return this.parseArray(depth);
    const text = this.match(TEXT)?.[1];
    if (text !== undefined) return { kind: 'literal', value: text.replaceAll('""', '"') };
    const sheet = this.parseSheet();
    const error = this.match(ERROR)?.[0];
    if (error) throw new Untranslatable(messages.holdsError({ error }));
    const edges = this.parseEdges();
    if (edges) return { kind: 'reference', sheet, edges };
    const number = sheet === undefined && this.match(NUMBER);
    return number ? { kind: 'literal', value: Number(number[0]) } : this.parseNamed(sheet, depth);
  }

  private parseSheet(): string | undefined {
    const [, quoted, plain] = this.match(SHEET) ?? [];
    const sheet = quoted?.replaceAll("''", "'") ?? plain;
    // No sheet's own name may hold a bracket or a colon.
    if (sheet?.includes('[')) throw new Untranslatable(messages.otherFile);
    if (sheet?.includes(':')) throw new Untranslatable(messages.manySheets);
    return sheet;
  }

  private parseEdges(): [Edge, Edge, Edge, Edge] | undefined {
    const [, left, top, right = left, bottom = top] = this.match(CELLS) ?? [];
    if (left && top && right && bottom) return [toEdge(top), toEdge(left), toEdge(bottom), toEdge(right)];
    const [, first, last] = this.match(COLUMNS) ?? [];
    if (first && last) return [fixedAt(0), toEdge(first), fixedAt(EXCEL_ROWS - 1), toEdge(last)];
    const [, from, to] = this.match(ROWS) ?? [];
    return from && to ? [toEdge(from), fixedAt(0), toEdge(to), fixedAt(EXCEL_COLUMNS - 1)] : undefined;
  }

  private parseNamed(sheet: string | undefined, depth: number): ExcelNode {
    const name = this.match(NAME)?.[0] ?? '';
    if (this.source[this.at] === '[') return { kind: 'structured', table: name, parts: this.parseParts() };
    if (name === '') throw this.refuse();
    const upper = name.toUpperCase();
    if (this.take('('))
      return { kind: 'call', name: upper.replace(/^(_XL\w+\.)+/, ''), args: this.parseArguments(depth) };
    return upper === 'TRUE' || upper === 'FALSE'
      ? { kind: 'literal', value: upper === 'TRUE' }
      : { kind: 'name', sheet, name };
  }

  private parseArguments(depth: number): ExcelNode[] {
    const args: ExcelNode[] = [];
    if (this.take(')')) return args;
    do {
      this.match(SPACE);
      args.push(/[,)]/.test(this.source[this.at] ?? '') ? { kind: 'omitted' } : this.parseExpression(0, depth));
    } while (this.take(','));
    this.expect(')');
    return args;
  }

  /** Only one row or one column, as in `LOOKUP(x, {1,10}, {"low","high"})`. */
  private parseArray(depth: number): ExcelNode {
    const items: Literal[] = [];
    let separator: string | undefined;
    do {
      const isNegative = this.take('-');
      const item = this.parsePrimary(this.deepen(depth));
      if (item.kind !== 'literal') throw this.refuse();
      items.push(isNegative ? { ...item, value: -item.value } : item);
      separator ??= this.source[this.at] === ';' ? ';' : ',';
    } while (this.take(separator));
    this.expect('}');
    return { kind: 'array', items };
  }

  private parseParts(): string[] {
    const unescapeName = (part: string) => part.replace(/'(.)/g, '$1');
    const only = this.match(PART)?.[1];
    if (only !== undefined)
      return only.startsWith('@') ? ['#This Row', unescapeName(only.slice(1))] : [unescapeName(only)];
    this.expect('[');
    const parts = this.take('@') ? ['#This Row'] : [];
    do {
      this.match(SPACE);
      const part = this.match(PART)?.[1];
      if (part === undefined) throw this.refuse();
      parts.push(unescapeName(part));
    } while (this.take(',') || this.take(':'));
    this.expect(']');
    return parts;
  }

  private match(pattern: RegExp): RegExpExecArray | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.source) ?? undefined;
    this.at += found?.[0].length ?? 0;
    return found;
  }

  private take(symbol: string): boolean {
    this.match(SPACE);
    const isThere = this.source[this.at] === symbol;
    if (isThere) this.at++;
    return isThere;
  }

  private expect(symbol: string): void {
    if (!this.take(symbol)) throw this.refuse();
  }

  private refuse(): Untranslatable {
    const from = Math.max(0, Math.min(this.at, this.source.length - 1));
    return new Untranslatable(messages.unreadable({ rest: this.source.slice(from, from + 20) }));
  }
}

/** Throws an `Untranslatable`. Nothing in a formula is ever run. */
export function parseExcel(source: string): ExcelNode {
  if (source.length > MAX_FORMULA_LENGTH) throw new Untranslatable(messages.tooLarge);
  return new Parser(source.replace(/^=/, '')).parseAll();
}
