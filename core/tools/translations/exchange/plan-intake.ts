import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { indexFormerKeys } from '#core/engine/project/identity.ts';
import { findRow, type Project, rowsOf } from '#core/engine/project/project.ts';
import { listFormerNames } from '#core/engine/references/renames.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { languages } from '#core/engine/schema/language-tables.ts';
import { indexTranslations, listLanguageTags, readSourceText } from '#core/engine/texts/translated.ts';
import { listFallbacks } from '#core/runtime/languages.ts';
import { addLanguage, requireTargetTag } from '../language-tags.ts';
import { messages } from '../messages.ts';
import { setTranslations, type Translated } from '../set-translations.ts';
import { findStatus } from '../source-texts.ts';
import type { Incoming, IncomingUnit } from './units.ts';

export interface Skipped {
  readonly address: string;
  readonly reason: Text;
  readonly place?: string | undefined;
  readonly isUnknown?: boolean;
}

export interface TextChange extends Translated {
  /** `confirmed`: a stale translation that the translator says still holds. */
  readonly kind: 'added' | 'changed' | 'confirmed';
  readonly before?: string | undefined;
  /** Its source has changed since the file was made. */
  readonly isStale: boolean;
}

/** What a translator's file does to one language. */
export interface Intake {
  readonly language: string;
  readonly isNewLanguage: boolean;
  readonly changes: readonly TextChange[];
  readonly unchanged: number;
  readonly skipped: readonly Skipped[];
}

/** Files and their editors change line ends and the spaces around a text, and XML cannot hold control characters. */
const blur = (words: string) =>
  words
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

/** A PO file gives a translation the line breaks that its source has at either end. */
const trimLines = (words: string) => words.replace(/^\n+|\n+$/g, '');

/** Gives today's address for one that was written before tables, rows or columns were renamed. */
function createAddressFinder({ project, schema }: Resolver): (written: string) => string {
  const formerKeys = new Map<string, ReadonlyMap<string, string>>();
  const follow = (table: string, key: string) => {
    if (findRow(project, table, key)) return key;
    if (!formerKeys.has(table)) formerKeys.set(table, indexFormerKeys(rowsOf(project, table)));
    return formerKeys.get(table)?.get(key) ?? key;
  };
  return (written) => {
    const old = parseAddress(written);
    if (old.key === undefined || old.column === undefined) return written;
    const table = schema.tables.has(old.table) ? old.table : follow('tables', old.table);
    const renamed = schema.tables.get(table)?.columns.has(old.column)
      ? undefined
      : rowsOf(project, 'columns').find(
          (row) => row.table === table && listFormerNames(row).includes(old.column ?? ''),
        );
    return addressOf(table, follow(table, old.key), String(renamed?.name ?? old.column));
  };
}

function planLanguage(resolver: Resolver, language: string, units: readonly IncomingUnit[]): Intake {
  const [existing, findAddress] = [indexTranslations(resolver, language), createAddressFinder(resolver)];
  const [changes, skipped] = [new Map<string, TextChange>(), [] as Skipped[]];
  const [taken, disputed] = [new Map<string, string>(), new Set<string>()];
  for (const unit of units) {
    const address = findAddress(unit.address.trim());
    const skip = (reason: Text, isUnknown = false) =>
      skipped.push({ address: unit.address, reason, place: unit.place, isUnknown });
    const now = readSourceText(resolver, parseAddress(address));
    const had = existing.get(address);
    const isSame = had !== undefined && [trimLines(had.text), blur(had.text)].includes(trimLines(unit.text));
    if (unit.fault) skip(unit.fault);
    else if (unit.text.trim() === '') continue;
    else if (now === undefined) skip(address === '' ? messages.noKey : messages.unknownKey, true);
    else if (unit.doubt === 'guess' && !isSame) skip(messages.isGuess);
    else if ((taken.get(address) ?? unit.text) !== unit.text) {
      skip(messages.repeated);
      disputed.add(address);
    } else {
      taken.set(address, unit.text);
      const isStale = unit.source !== undefined && blur(unit.source) !== blur(now);
      if (isSame && (isStale || unit.doubt || findStatus(now, had) === 'done')) continue;
      const kind = isSame ? 'confirmed' : had ? 'changed' : 'added';
      const [text, source] = [isSame ? had.text : unit.text, isStale ? (unit.source as string) : now];
      changes.set(address, { address, kind, text, source, isStale, before: had?.text });
    }
  }
  return {
    language,
    isNewLanguage: !listLanguageTags(resolver).includes(language),
    changes: [...changes.values()].filter(({ address }) => !disputed.has(address)),
    unchanged: [...taken.keys()].filter((address) => !changes.has(address) && !disputed.has(address)).length,
    skipped,
  };
}

/**
 * A file only ever adds and changes translations: a blank one deletes nothing, and an unknown address adds no row.
 * With `wanted`, only that language is read, and a file that names none is taken to be in it.
 */
export function planIntake(resolver: Resolver, parts: readonly Incoming[], file: string, wanted?: string): Intake[] {
  const filled = parts.filter(({ units }) => units.length > 0);
  if (filled.length === 0) throw new Failure(messages.noTexts, { file });
  const byLanguage = new Map<string, IncomingUnit[]>();
  // Tools write ja-JP for ja. A longer tag is another language only if the project has it as one.
  const isWanted = (found: string, tag: string) =>
    listFallbacks(found, [tag, ...listLanguageTags(resolver)])[0] === tag || listFallbacks(tag, [found]).length > 0;
  const tag = wanted === undefined ? undefined : requireTargetTag(resolver, wanted);
  const exact = filled.filter(({ language }) => language === tag);
  for (const { language, units } of tag !== undefined && exact.length > 0 ? exact : filled) {
    if (tag === undefined && !language) throw new Failure(messages.noLanguage, { file });
    if (tag !== undefined && language && !isWanted(language, tag)) continue;
    const key = tag ?? requireTargetTag(resolver, language ?? '');
    byLanguage.set(key, (byLanguage.get(key) ?? []).concat(units));
  }
  if (byLanguage.size > 0) return [...byLanguage].map(([language, units]) => planLanguage(resolver, language, units));
  const found = [...new Set(filled.map(({ language }) => language))].join(', ');
  throw new Failure(messages.otherLanguage({ found, wanted: tag ?? '' }), { file });
}

export function applyIntake(project: Project, intakes: readonly Intake[]): Project {
  return intakes.reduce((edited, { language, changes }) => {
    if (changes.length === 0) return edited;
    const known = findRow(edited, languages.name, language) ? edited : addLanguage(edited, language);
    return setTranslations(known, language, changes);
  }, project);
}

export function countIntake({ changes, unchanged, skipped }: Intake) {
  const count = (kind: TextChange['kind']) => changes.filter((change) => change.kind === kind).length;
  return {
    added: count('added'),
    changed: count('changed'),
    confirmed: count('confirmed'),
    unchanged,
    skipped: skipped.length,
  };
}

export function describeIntake(intake: Intake): Text[] {
  const { language: tag, isNewLanguage, changes } = intake;
  const stale = changes.filter(({ isStale }) => isStale).length;
  return [
    messages.summary({ tag, ...countIntake(intake) }),
    ...(isNewLanguage && changes.length > 0 ? [messages.newLanguage({ tag })] : []),
    ...(stale > 0 ? [messages.arrivedStale({ count: stale })] : []),
  ];
}
