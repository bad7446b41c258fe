import { type editor, languages } from 'monaco-editor/editor';
import { signatureOf } from '#core/engine/formula/function.ts';
import type { Address } from '#core/engine/project/address.ts';
import { type Completion, listCompletions } from '#core/tools/assist/completion.ts';
import { explainAt, findSignature } from '#core/tools/assist/explain.ts';
import { highlight } from '#core/tools/assist/highlight.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver } from '#renderer/base/state/project.ts';
import { rangeOf } from './monaco.ts';

export const LANGUAGE = 'idlewright-formula';

/** Where the formula of each open editor stands. */
export const places = new WeakMap<editor.ITextModel, Address | undefined>();

const { CompletionItemKind: Kind } = languages;
const KINDS: Readonly<Record<Completion['kind'], languages.CompletionItemKind>> = {
  input: Kind.Variable,
  column: Kind.Field,
  setting: Kind.Property,
  table: Kind.Struct,
  row: Kind.EnumMember,
  function: Kind.Function,
  curve: Kind.Event,
  word: Kind.Keyword,
};

/** Hovers are Markdown, and a designer's words must not turn into links or pictures. */
const asMarkdown = (words: string) => words.replace(/[!-/:-@[-`{-~]/g, '\\$&');

const NO_STATE: languages.IState = { clone: () => NO_STATE, equals: () => true };

languages.register({ id: LANGUAGE });
languages.setLanguageConfiguration(LANGUAGE, {
  brackets: [
    ['(', ')'],
    ['[', ']'],
  ],
  wordPattern: /[\p{L}\p{N}_]+/gu,
});
languages.setTokensProvider(LANGUAGE, {
  getInitialState: () => NO_STATE,
  tokenize: (line) => ({
    endState: NO_STATE,
    tokens: highlight(line).map(({ start, hue }) => ({ startIndex: start, scopes: hue })),
  }),
});

languages.registerCompletionItemProvider(LANGUAGE, {
  triggerCharacters: ['.', '"'],
  provideCompletionItems(model, position) {
    const source = model.getValue();
    const offers = listCompletions(getResolver(), places.get(model), source, model.getOffsetAt(position));
    const suggestions = offers.map((offer, rank): languages.CompletionItem => {
      const { kind, name, insert, label, description, start } = offer;
      const lead = /^[."'“]/.exec(source.slice(start, offer.end))?.[0] ?? '';
      return {
        label: { label: name, description: t(label) === name ? undefined : t(label) },
        kind: KINDS[kind],
        insertText: insert,
        // The heading is searched too, so that typing 售价 finds price.
        filterText: `${lead}${name} ${t(label)}`,
        sortText: String(rank).padStart(5, '0'),
        documentation: description && t(description),
        range: rangeOf(model, offer),
        command: insert.endsWith('(') ? { id: 'editor.action.triggerParameterHints', title: '' } : undefined,
      };
    });
    return { suggestions, incomplete: offers.some(({ kind }) => kind === 'row') };
  },
});

languages.registerSignatureHelpProvider(LANGUAGE, {
  signatureHelpTriggerCharacters: ['(', ',', '（', '，'],
  signatureHelpRetriggerCharacters: [')', '）'],
  provideSignatureHelp(model, position) {
    const found = findSignature(getResolver(), places.get(model), model.getValue(), model.getOffsetAt(position));
    if (!found) return undefined;
    let start = found.name.length + 1;
    const parameters = found.parameters.map(({ length }) => {
      const label: [number, number] = [start, start + length];
      start += length + ', '.length;
      return { label };
    });
    const signatures = [{ label: signatureOf(found), documentation: t(found.description), parameters }];
    return { value: { signatures, activeSignature: 0, activeParameter: found.active }, dispose() {} };
  },
});

languages.registerHoverProvider(LANGUAGE, {
  provideHover(model, position) {
    const found = explainAt(getResolver(), places.get(model), model.getValue(), model.getOffsetAt(position));
    if (!found) return undefined;
    const lines = [
      found.value && `**${asMarkdown(t(found.value).trim() || '""')}**`,
      found.meaning && asMarkdown(t(found.meaning)),
    ];
    return { range: rangeOf(model, found), contents: lines.flatMap((value) => (value ? [{ value }] : [])) };
  },
});
