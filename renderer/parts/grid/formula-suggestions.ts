import type { Address } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listCompletions } from '#core/tools/assist/completion.ts';
import { findSignature } from '#core/tools/assist/explain.ts';
import { t } from '#renderer/base/state/appearance.ts';
import type { Editor } from './grid-model.ts';
import { MOST_SHOWN, type Suggestions } from './suggestions.ts';

/** Names that fit the word at the caret of a formula, and the call that the caret is in. */
export function suggestInFormula(resolver: Resolver, at: Address, editor: Editor): Suggestions | undefined {
  const { text, typedTo, picked } = editor;
  if (typedTo === undefined || typedTo < 1) return undefined;
  const [source, offset] = [text.slice(1), typedTo - 1];
  const offers = listCompletions(resolver, at, source, offset);
  const rank = ({ name, label, start }: (typeof offers)[number]) => {
    const before = source.slice(start, offset);
    const word = before.replace(/^[."'“]/, '').toLowerCase();
    if (before === '' && source[offset - 1] !== '.') return -1;
    // The heading is searched too, so that typing 售价 finds price.
    const [key, heading] = [name.toLowerCase(), t(label).toLowerCase()];
    return [key === word, key.startsWith(word), heading.startsWith(word)].indexOf(true);
  };
  const found = offers.filter((offer) => rank(offer) >= 0).sort((a, b) => rank(a) - rank(b));
  const take = (value: string) => {
    const { start = offset, end = offset } = found.find(({ insert }) => insert === value) ?? {};
    const head = text.slice(0, start + 1) + value;
    return { text: head + text.slice(end + 1), caret: head.length };
  };
  const isWhole = found.length === 1 && take(found[0]?.insert ?? '').text === text;
  const options = (isWhole ? [] : found.slice(0, MOST_SHOWN)).map(({ insert, name, label }) => ({
    value: insert,
    label: name,
    hint: t(label) === name ? undefined : t(label),
  }));
  const call = findSignature(resolver, at, source, offset);
  if (options.length === 0 && !call) return undefined;
  const pickedAt = options.findIndex(({ value }) => value === picked);
  const highlighted = options.length === 0 ? -1 : Math.max(0, pickedAt);
  return {
    options,
    more: Math.max(0, found.length - MOST_SHOWN),
    highlighted,
    about: found[highlighted]?.description,
    completed: undefined,
    isFormula: true,
    call,
    take,
  };
}
