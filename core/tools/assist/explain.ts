import { joinTexts, type Text, verbatim } from '#core/base/text/text.ts';
import { CellFault, type Span } from '#core/engine/formula/fault.ts';
import { type FormulaFunction, signatureOf } from '#core/engine/formula/function.ts';
import { childrenOf, type Node, parseFormula } from '#core/engine/formula/parse.ts';
import { tokenize } from '#core/engine/formula/tokens.ts';
import type { Address } from '#core/engine/project/address.ts';
import { findMentions, isInput, type Site } from '#core/engine/references/mentions.ts';
import { siteOf } from '#core/engine/references/site.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Column } from '#core/engine/schema/descriptor.ts';
import { closeBrackets, findObjectStart, listOpenBrackets } from './brackets.ts';
import { messages } from './messages.ts';
import { describeValue, listTrialCells } from './trial.ts';

export type Signature = Pick<FormulaFunction, 'name' | 'parameters' | 'description'>;

/** The call that `offset` is inside, and which of its parameters is being typed. */
export function findSignature(
  resolver: Resolver,
  at: Address | undefined,
  source: string,
  offset: number,
): (Signature & { readonly active: number }) | undefined {
  const site = siteOf(resolver, at);
  const tokens = tokenize(source.slice(0, offset));
  for (const bracket of listOpenBrackets(tokens).reverse()) {
    const name = tokens[bracket.at - 1];
    if (bracket.closer !== ')' || name?.kind !== 'name') continue;
    const signature = describeCallee(site, source.slice(findObjectStart(tokens.slice(0, bracket.at)), name.end));
    const last = signature?.parameters.at(-1) === '…' ? signature.parameters.length - 1 : bracket.commas;
    return signature && { ...signature, active: Math.min(bracket.commas, last) };
  }
  return undefined;
}

function describeCallee(site: Site, callee: string): Signature | undefined {
  const fn = site.schema.functions.get(callee.toLowerCase());
  if (fn) return fn;
  const mention = findMentions(`${callee}()`, site).at(-1);
  if (mention?.form === 'curve')
    return { name: mention.target.key ?? '', parameters: ['x'], description: messages.curve };
  const column = columnOf(site, mention?.target);
  return column?.inputs && { name: column.name, parameters: column.inputs, description: column.description };
}

function columnOf({ schema }: Site, address: Address | undefined): Column | undefined {
  return schema.tables.get(address?.table ?? '')?.columns.get(address?.column ?? '');
}

export interface Explanation extends Span {
  /** What the part comes to, or why it fails. */
  readonly value?: Text;
  readonly meaning?: Text;
}

/** The smallest part of a formula around `offset`: what it means, and its value in the row at hand. */
export function explainAt(
  resolver: Resolver,
  at: Address | undefined,
  typed: string,
  offset: number,
): Explanation | undefined {
  const source = closeBrackets(typed);
  const tree = parseFormula(source);
  const node = tree instanceof CellFault || offset >= typed.length ? undefined : findNode(tree, offset);
  if (!node || node.kind === 'literal') return undefined;
  const site = siteOf(resolver, at);
  const { start, end } = node;
  if (node.kind === 'name' && isInput(site.column, node.name)) return { start, end, meaning: messages.input };

  const part = source.slice(start, end);
  const named = findMentions(source, site).find((mention) => mention.end === end)?.target;
  const column = node.kind === 'name' || node.kind === 'member' ? columnOf(site, named) : undefined;
  const signature =
    node.kind === 'call' ? describeCallee(site, source.slice(node.callee.start, node.callee.end)) : undefined;
  const titled = (title: Text, description: Text) =>
    joinTexts(
      [title, description].filter(({ en }) => en !== ''),
      verbatim(' — '),
    );
  const meaning = signature
    ? titled(verbatim(signatureOf(signature)), signature.description)
    : column && titled(column.label, column.description);

  // Only a part that waits on the rule's inputs needs the column, which would otherwise force its type on the part.
  const usesInputs = tokenize(part).some(({ kind, text }) => kind === 'name' && isInput(site.column, text));
  const results = listTrialCells(resolver, at).map((cell) =>
    resolver.evaluate(part, cell && (usesInputs ? cell : { ...cell, column: undefined })),
  );
  const result = results.at(results.findIndex((each) => !(each instanceof CellFault)));
  const value =
    result instanceof CellFault ? result.text : result === undefined ? undefined : describeValue(result, column);
  return { start, end: Math.min(end, typed.length), value, meaning };
}

function findNode(node: Node, offset: number): Node | undefined {
  if (offset < node.start || offset >= node.end) return undefined;
  // A function's name has no value of its own, so it stands for the whole call.
  const parts = node.kind === 'call' ? [...childrenOf(node.callee), ...node.args] : childrenOf(node);
  return parts.map((part) => findNode(part, offset)).find((found) => found) ?? node;
}
