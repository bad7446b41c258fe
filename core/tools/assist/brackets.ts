import { type Token, tokenize } from '#core/engine/formula/tokens.ts';

export interface OpenBracket {
  /** Its place among the tokens. */
  readonly at: number;
  readonly closer: string;
  commas: number;
}

function isSymbol(token: Token | undefined, symbols: string): boolean {
  return token?.kind === 'symbol' && symbols.includes(token.text);
}

/** The brackets that are still open after the last token, outermost first. */
export function listOpenBrackets(tokens: readonly Token[]): OpenBracket[] {
  const open: OpenBracket[] = [];
  for (const [at, token] of tokens.entries()) {
    const inner = open.at(-1);
    if (isSymbol(token, '([')) open.push({ at, closer: token.text === '(' ? ')' : ']', commas: 0 });
    else if (isSymbol(token, ')]')) open.pop();
    else if (inner && isSymbol(token, ',')) inner.commas++;
  }
  return open;
}

/** Adds the closing brackets that a formula lacks at its end, as Excel does on Enter. */
export function closeBrackets(source: string): string {
  const tokens = tokenize(source);
  if (tokens.at(-1)?.kind === 'unclosed') return source;
  return listOpenBrackets(tokens).reduceRight((closed, { closer }) => closed + closer, source);
}

/** Where the path that the tokens end with begins: at `dishes` in `1 + dishes[key].category`. */
export function findObjectStart(tokens: readonly Token[]): number {
  let depth = 0;
  for (let at = tokens.length - 1; at >= 0; at--) {
    const [token, before] = [tokens[at] as Token, tokens[at - 1]];
    depth += Number(isSymbol(token, ')]')) - Number(isSymbol(token, '(['));
    const goesOn = isSymbol(token, '.[') || isSymbol(before, '.') || (isSymbol(token, '(') && before?.kind === 'name');
    if (depth <= 0 && !goesOn) return token.start;
  }
  return 0;
}
