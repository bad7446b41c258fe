import type { Span } from '#core/engine/formula/fault.ts';
import { tokenize } from '#core/engine/formula/tokens.ts';

export type Hue = 'number' | 'string' | 'function' | 'keyword' | 'name' | 'delimiter' | 'invalid';

const KEYWORDS = /^(true|false|prev|this)$/i;

/** The parts of a formula, half-typed or not, by how they are coloured. */
export function highlight(source: string): (Span & { readonly hue: Hue })[] {
  return tokenize(source).map(({ kind, text, start, end }, at, tokens) => {
    const next = tokens[at + 1];
    const isCalled = next?.kind === 'symbol' && next.text === '(';
    const name = isCalled ? 'function' : KEYWORDS.test(text) ? 'keyword' : 'name';
    const hues = {
      number: 'number',
      text: 'string',
      unclosed: 'string',
      symbol: 'delimiter',
      unknown: 'invalid',
      name,
    } as const;
    return { start, end, hue: hues[kind] };
  });
}
