import type { Language } from '#core/base/text/text.ts';
import { isError, type Problem } from '#core/engine/checks/problem.ts';
import { isSingleTable } from '#core/engine/project/address.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { viewFinished } from '#core/engine/resolve/unfinished.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { variants } from '#core/engine/schema/variant-tables.ts';
import { describePlace, nameCellsIn } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Block, Document, Section } from '#core/tools/document/blocks.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { variantOf } from '#core/tools/variants/view.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { measurePacing } from '../review/pacing.ts';
import { answerChanges } from './changes.ts';
import { describeCurrencies } from './currencies.ts';
import type { Earlier } from './earlier.ts';
import { describeEvents } from './events.ts';
import { messages } from './messages.ts';
import { answerContent, answerTargets, answerWalls } from './opening.ts';
import { describePace } from './pace.ts';
import { describePrestige } from './prestige.ts';
import { describeRealPlayers } from './real-players.ts';
import type { Played } from './shared.ts';
import { describeVariants } from './variants.ts';

export interface ReportOptions {
  readonly language: Language;
  readonly earlier?: Earlier;
  onProgress?(share: number): void;
}

export interface Report extends Document {
  /** They do not stop a report, which names the first. */
  readonly errors: readonly Problem[];
}

/** Each gives nothing for a project that lacks its subject. */
const SYSTEM_SECTIONS = [describePace, describeCurrencies, describeEvents, describePrestige];
const STEPS = SYSTEM_SECTIONS.length + 4;

function play(whole: Resolver): Played | undefined {
  const resolver = viewFinished(whole);
  const pacing = measurePacing(resolver);
  return pacing?.reports.length && listSlotsInPlayOrder(resolver).length > 0 ? { ...pacing, resolver } : undefined;
}

function introduce(resolver: Resolver, errors: readonly Problem[], isPlayed: boolean): Block[] {
  const description = resolver.value(projectTable, SINGLE_KEY, 'description');
  const variant = variantOf(resolver.project);
  const blocks: Block[] = description ? [{ paragraph: description }] : [];
  if (variant !== undefined)
    blocks.push({ paragraph: messages.ofVariant({ name: nameOfRow(resolver, variants.name, variant) }), tone: 'bad' });
  for (const { address, message } of errors.slice(0, 1)) {
    const first = { place: describePlace(resolver, address), message: nameCellsIn(resolver, message) };
    blocks.push({ paragraph: messages.errors({ count: errors.length, ...first }), tone: 'bad' });
  }
  return [...blocks, { paragraph: isPlayed ? messages.predicted : messages.noCampaign, tone: 'aside' }];
}

function listContents(resolver: Resolver): Section {
  const rows = [...resolver.schema.tables.values()].flatMap(({ name, label, editorOnly }) => {
    const count = editorOnly || isSingleTable(name) ? 0 : resolver.storedRows(name).length;
    return count > 0 ? [[label, String(count)]] : [];
  });
  return { title: messages.contents, blocks: [{ headings: [messages.table, messages.rows], rows, figures: [1] }] };
}

/** What a producer asks, and then what backs the answers. It reads no clock, so one project always gives one report. */
export function buildReport(resolver: Resolver, { language, earlier, onProgress }: ReportOptions): Report {
  let done = 0;
  const step = <T>(result: T) => {
    onProgress?.(++done / STEPS);
    return result;
  };
  const errors = step(findProblems(resolver).filter(isError));
  const played = step(play(resolver));
  const logged = played && describeRealPlayers(played);
  const changes = step(answerChanges(resolver, played, { earlier, language, hasErrors: errors.length > 0 }));
  const opening = [
    ...(played ? [answerTargets(played), answerContent(played), answerWalls(played, logged)] : []),
    changes,
  ];
  const sections = [
    ...opening.map(({ section }) => section),
    ...(played ? SYSTEM_SECTIONS.map((describe) => step(describe(played))) : [listContents(resolver)]),
    step(describeVariants(resolver, played)),
    logged?.section,
    changes.appendix,
  ];
  return {
    title: messages.title({ name: resolver.value(projectTable, SINGLE_KEY, 'name') ?? '' }),
    lead: introduce(resolver, errors, played !== undefined),
    answers: opening.map(({ answer }) => answer),
    sections: sections.flatMap((section) => section ?? []),
    errors,
  };
}
