export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Words in every language at once. Being plain data, it crosses to workers and the host as it is. */
export type Text = Readonly<Record<Language, string>>;

export function text(en: string, zh: string): Text {
  return { en, zh };
}

/** Words that read the same in every language: a designer's own, or a key. */
export function verbatim(words: string): Text {
  return { en: words, zh: words };
}

export function joinTexts(parts: readonly Text[], separator: Text = text(', ', '、')): Text {
  return text(parts.map((part) => part.en).join(separator.en), parts.map((part) => part.zh).join(separator.zh));
}

type Placeholders<S extends string> = S extends `${string}{${infer Inside}}${infer Rest}`
  ? (Inside extends `${infer Name}|${string}` ? Name : Inside) | Placeholders<Rest>
  : never;
type Argument = string | number | Text;
type Message<S extends string> = [Placeholders<S>] extends [never]
  ? Text
  : (values: Readonly<Record<Placeholders<S>, Argument>>) => Text;

const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

function fill(template: string, language: Language, values: Readonly<Record<string, Argument>>): string {
  return template.replace(PLACEHOLDER, (_, name: string, one?: string, many?: string) => {
    const value = values[name] ?? '';
    if (one !== undefined) return value === 1 ? one : (many ?? '');
    return typeof value === 'object' ? value[language] : String(value);
  });
}

/**
 * A section of the message catalogue, kept in a `messages.ts` beside the code that says it. An entry is
 * `[English, Chinese]`. One with placeholders becomes a function: `{name}` inserts a value, and
 * `{count|row|rows}` picks the singular or the plural.
 */
export function defineMessages<const M extends Record<string, readonly [string, string]>>(
  entries: M,
): { readonly [K in keyof M]: Message<M[K][0]> } {
  const messages = Object.entries(entries).map(([id, [en, zh]]) => [
    id,
    en.search(PLACEHOLDER) < 0
      ? text(en, zh)
      : (values: Record<string, Argument>) => text(fill(en, 'en', values), fill(zh, 'zh', values)),
  ]);
  return Object.fromEntries(messages);
}
