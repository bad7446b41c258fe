import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { parseNumber } from '#core/base/text/parse-number.ts';
import { CellFault, type Span } from './fault.ts';
import { messages } from './messages.ts';
import { type Token, tokenize } from './tokens.ts';

export const MAX_FORMULA_LENGTH = 8192;
export const MAX_FORMULA_DEPTH = 128;

export type NameNode = Span & { readonly kind: 'name'; readonly name: string };
export type MemberNode = Span & { readonly kind: 'member'; readonly object: Node; readonly member: NameNode };
export type CallNode = Span & {
  readonly kind: 'call';
  readonly callee: NameNode | MemberNode;
  readonly args: readonly Node[];
};
export type BinaryNode = Span & {
  readonly kind: 'binary';
  readonly op: string;
  readonly left: Node;
  readonly right: Node;
};
export type Node =
  | (Span & { readonly kind: 'literal'; readonly value: number | string | boolean })
  | NameNode
  | MemberNode
  | (Span & { readonly kind: 'subscript'; readonly object: Node; readonly key: Node })
  | CallNode
  | (Span & { readonly kind: 'unary'; readonly op: '-' | '+' | '%'; readonly operand: Node })
  | BinaryNode;

// Excel's order, in which a sign binds tighter than a power and every operator groups to the left.
export const BINDING = new Map([
  ...['=', '<>', '<', '<=', '>', '>='].map((op) => [op, 1] as const),
  ['&', 2],
  ['+', 3],
  ['-', 3],
  ['*', 4],
  ['/', 4],
  ['^', 5],
]);
export const SIGN_BINDING = 6;

export function childrenOf(node: Node): readonly Node[] {
  switch (node.kind) {
    case 'member':
      return [node.object];
    case 'subscript':
      return [node.object, node.key];
    case 'call':
      return [node.callee, ...node.args];
    case 'unary':
      return [node.operand];
    case 'binary':
      return [node.left, node.right];
    default:
      return [];
  }
}

class Parser {
  private readonly tokens: readonly Token[];
  private readonly ending: Span;
  private at = 0;
  private nesting = 0;

  constructor(source: string) {
    this.tokens = tokenize(source);
    this.ending = { start: source.length, end: source.length };
  }

  parseAll(): Node {
    this.take('=');
    const node = this.parseExpression(0);
    const extra = this.tokens[this.at];
    if (extra) throw this.refuse(extra);
    return node;
  }

  private parseExpression(floor: number): Node {
    if (++this.nesting > MAX_FORMULA_DEPTH) throw this.tooDeep();
    let left = this.parseSuffixes(this.parsePrimary());
    for (let token = this.tokens[this.at]; token?.kind === 'symbol'; token = this.tokens[this.at]) {
      const binding = BINDING.get(token.text) ?? 0;
      if (binding <= floor) break;
      this.at++;
      const right = this.parseExpression(binding);
      left = { kind: 'binary', op: token.text, left, right, start: left.start, end: right.end };
    }
    this.nesting--;
    return left;
  }

  private parsePrimary(): Node {
    const token = this.tokens[this.at++];
    if (!token) throw new CellFault(messages.endsEarly, this.ending);
    const { kind, text, start, end } = token;
    if (kind === 'text') return { kind: 'literal', value: text, start, end };
    if (kind === 'number') {
      const value = parseNumber(text) ?? Number(text);
      if (!(value <= MAX_AMOUNT)) throw new CellFault(messages.overflow, token);
      return { kind: 'literal', value, start, end };
    }
    if (kind === 'name') {
      const word = text.toLowerCase();
      return word === 'true' || word === 'false'
        ? { kind: 'literal', value: word === 'true', start, end }
        : { kind, name: text, start, end };
    }
    if (text === '-' || text === '+') {
      const operand = this.parseExpression(SIGN_BINDING);
      return { kind: 'unary', op: text, operand, start, end: operand.end };
    }
    if (text !== '(') throw this.refuse(token);
    const inner = this.parseExpression(0);
    const close = this.expect(')');
    // A name keeps its own span, which renaming rewrites. Anything larger takes in its brackets.
    return inner.kind === 'name' || inner.kind === 'literal' ? inner : { ...inner, start, end: close.end };
  }

  private parseSuffixes(primary: Node): Node {
    let node = primary;
    const { start } = node;
    for (;;) {
      const end = this.tokens[this.at]?.end ?? start;
      if (this.take('%')) node = { kind: 'unary', op: '%', operand: node, start, end };
      else if (this.take('.')) {
        const token = this.tokens[this.at++];
        if (token?.kind !== 'name') throw new CellFault(messages.expectedName, token ?? this.ending);
        const member: NameNode = { kind: 'name', name: token.text, start: token.start, end: token.end };
        node = { kind: 'member', object: node, member, start, end: token.end };
      } else if (this.take('[')) {
        const key = this.parseExpression(0);
        node = { kind: 'subscript', object: node, key, start, end: this.expect(']').end };
      } else if ((node.kind === 'name' || node.kind === 'member') && this.take('(')) {
        const args: Node[] = [];
        let close = this.take(')');
        while (!close) {
          args.push(this.parseExpression(0));
          if (!this.take(',')) close = this.expect(')');
        }
        node = { kind: 'call', callee: node, args, start, end: close.end };
      } else return node;
    }
  }

  private take(symbol: string): Token | undefined {
    const token = this.tokens[this.at];
    if (token?.kind !== 'symbol' || token.text !== symbol) return undefined;
    this.at++;
    return token;
  }

  private expect(symbol: string): Token {
    const token = this.take(symbol);
    if (!token) throw new CellFault(messages.expected({ wanted: symbol }), this.tokens[this.at] ?? this.ending);
    return token;
  }

  private refuse(token: Token): CellFault {
    return new CellFault(
      token.kind === 'unclosed' ? messages.unclosedText : messages.unexpected({ found: token.text }),
      token,
    );
  }

  private tooDeep(): CellFault {
    return new CellFault(messages.tooDeep({ limit: MAX_FORMULA_DEPTH }), this.tokens[this.at] ?? this.ending);
  }
}

/** A long chain such as 1 + 1 + 1… parses in a loop, but would be evaluated by recursion. */
function checkDepth(node: Node, depth: number): void {
  if (depth > MAX_FORMULA_DEPTH) throw new CellFault(messages.tooDeep({ limit: MAX_FORMULA_DEPTH }), node);
  for (const child of childrenOf(node)) checkDepth(child, depth + 1);
}

function parseAfresh(source: string): Node | CellFault {
  if (source.length > MAX_FORMULA_LENGTH) {
    return new CellFault(messages.tooLong({ limit: MAX_FORMULA_LENGTH }), {
      start: MAX_FORMULA_LENGTH,
      end: source.length,
    });
  }
  try {
    const tree = new Parser(source).parseAll();
    checkDepth(tree, 1);
    return tree;
  } catch (thrown) {
    if (thrown instanceof CellFault) return thrown;
    throw thrown;
  }
}

const MAX_REMEMBERED = 10_000;
const parsed = new Map<string, Node | CellFault>();

/** The tree of a formula, or the fault at its first bad character. */
export function parseFormula(source: string): Node | CellFault {
  let result = parsed.get(source);
  if (!result) {
    if (parsed.size >= MAX_REMEMBERED) parsed.clear();
    result = parseAfresh(source);
    parsed.set(source, result);
  }
  return result;
}
