import type { Span } from './fault.ts';

export interface Token extends Span {
  readonly kind: 'number' | 'text' | 'name' | 'symbol' | 'unclosed' | 'unknown';
  /** A symbol in its usual spelling, text without its quotes, or else what was written. */
  readonly text: string;
}

const SYNONYMS = new Map([
  ['==', '='],
  ['!=', '<>'],
  ['**', '^'],
  ['×', '*'],
  ['÷', '/'],
  ['−', '-'],
  ['≤', '<='],
  ['≥', '>='],
  ['≠', '<>'],
  [';', ','],
]);

const SPACE = /\s+/y;
const KEY = /[\p{L}\p{N}_]+/uy;
const PATTERNS: readonly (readonly [Token['kind'], RegExp])[] = [
  ['number', /(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?(?:[KMBT](?![\p{L}\p{N}_]))?/iuy],
  ['name', /[\p{L}_][\p{L}\p{N}_]*/uy],
  ['symbol', /<=|>=|<>|==|!=|\*\*|[-+*/^%&=<>(),;.[\]×÷−≤≥≠]/y],
  ['text', /"(?:[^"]|"")*"(?!")|'(?:[^']|'')*'(?!')|“[^”]*”/y],
  ['unclosed', /["'“].*/sy],
  ['unknown', /./suy],
];

/** Full-width ASCII, as a Chinese keyboard types it, one character for one so that positions hold. */
function foldFullWidth(source: string): string {
  return source.replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** Splits a formula into tokens. It never fails, so that half-typed text can be highlighted too. */
export function tokenize(source: string): Token[] {
  const folded = foldFullWidth(source);
  const tokens: Token[] = [];
  let at = 0;
  const match = (pattern: RegExp) => {
    pattern.lastIndex = at;
    return pattern.exec(folded)?.[0];
  };
  const findNext = (): readonly [Token['kind'], string] => {
    const last = tokens.at(-1);
    // A key may start with a digit, as in items.1001.price.
    const key = last?.kind === 'symbol' && last.text === '.' ? match(KEY) : undefined;
    if (key) return ['name', key];
    const followsRow = last?.end === at && (last.kind === 'name' || last.text === ']' || last.text === ')');
    if (followsRow && folded[at] === '.') return ['symbol', '.'];
    for (const [kind, pattern] of PATTERNS) {
      const found = match(pattern);
      if (found) return [kind, found];
    }
    return ['unknown', folded.slice(at)];
  };

  for (;;) {
    at += match(SPACE)?.length ?? 0;
    if (at >= folded.length) return tokens;
    const [kind, found] = findNext();
    const end = at + found.length;
    const quote = found.charAt(0);
    const text =
      kind === 'text' ? source.slice(at + 1, end - 1).replaceAll(quote + quote, quote) : (SYNONYMS.get(found) ?? found);
    tokens.push({ kind, text, start: at, end });
    at = end;
  }
}
