import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { getSourceLanguage, indexTranslations } from '#core/engine/texts/translated.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { findStatus, listSourceTexts, type TextStatus } from '../source-texts.ts';

// What every translator's format comes down to.

export interface OutgoingUnit {
  readonly address: string;
  /** Where the text stands, in names. */
  readonly context: string;
  readonly source: string;
  readonly text: string;
  readonly status: TextStatus;
  /** What a stale translation was made from. */
  readonly formerSource?: string | undefined;
}

export interface Outgoing {
  readonly project: string;
  readonly sourceLanguage: string;
  readonly language: string;
  readonly units: readonly OutgoingUnit[];
}

export interface IncomingUnit {
  readonly address: string;
  /** Missing if the file does not have it. */
  readonly source?: string | undefined;
  readonly text: string;
  /** The file still marks it as stale. A `guess` is not to be used at all. */
  readonly doubt?: 'review' | 'guess' | undefined;
  /** Why it cannot be read. */
  readonly fault?: Text | undefined;
  /** A cell, by which to find it in a sheet. */
  readonly place?: string | undefined;
}

/** A file's texts in one language. */
export interface Incoming {
  readonly language?: string | undefined;
  readonly units: readonly IncomingUnit[];
}

export function gatherOutgoing(resolver: Resolver, language: string, { isOnlyToDo = false } = {}): Outgoing {
  const translations = indexTranslations(resolver, language);
  const sourceLanguage = getSourceLanguage(resolver);
  const units = listSourceTexts(resolver).flatMap(({ address, text: source }): OutgoingUnit | [] => {
    const translation = translations.get(address);
    const status = findStatus(source, translation);
    if (isOnlyToDo && status === 'done') return [];
    const context = describePlace(resolver, address)[sourceLanguage.startsWith('zh') ? 'zh' : 'en'];
    const formerSource = status === 'stale' ? (translation?.source ?? undefined) : undefined;
    return { address, context, source, text: translation?.text ?? '', status, formerSource };
  });
  return { project: resolver.value(projectTable, '', 'name') ?? '', sourceLanguage, language, units };
}
