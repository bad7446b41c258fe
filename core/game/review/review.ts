import type { Language, Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { createDescriber, groupByTable } from '#core/tools/diff/describe.ts';
import type { Difference } from '#core/tools/diff/diff-projects.ts';
import { messages as diffMessages } from '#core/tools/diff/messages.ts';
import { listPacingChanges, type PacingChange } from '../lab/changes.ts';
import { listEventChanges } from './event-pacing.ts';
import { pairLayouts, sketchPair } from './layouts.ts';
import { messages } from './messages.ts';
import { listTargetShifts, type MeasuredPacing, TARGET_HEADINGS, type TargetShift } from './pacing.ts';

export interface PacingReview {
  readonly changes: readonly PacingChange[];
  readonly targets: readonly TargetShift[];
}

export function reviewPacing(after: Resolver, now?: MeasuredPacing, old?: MeasuredPacing): PacingReview | undefined {
  if (!now || !old) return undefined;
  // The lab's summary is silent about a player who was stuck before too, which here would read as "no difference".
  const stuck = now.reports.flatMap(({ policy, failure }): PacingChange[] => {
    if (!failure || !old.reports.some((report) => report.policy === policy && report.failure)) return [];
    const text = messages.unplayable({ policy: nameOfRow(after, 'policies', policy), reason: failure.text });
    return [{ text, tone: 'worse', address: failure.place.address }];
  });
  return {
    changes: [...stuck, ...listPacingChanges(after, now, old), ...listEventChanges(after, now.events, old.events)],
    targets: listTargetShifts(now, old),
  };
}

export interface Review {
  readonly before: Resolver;
  readonly after: Resolver;
  readonly differences: readonly Difference[];
  readonly pacing?: PacingReview;
}

/** A review's parts, for a terminal or Markdown to lay out. A table's first row is its headings. */
export type Block =
  | { readonly heading: string }
  | { readonly paragraph: string }
  | { readonly table: readonly (readonly string[])[] }
  | { readonly list: readonly string[] }
  | { readonly drawing: readonly string[] };

export interface Limits {
  readonly rowsPerTable: number;
  readonly layouts: number;
  readonly pacingLines: number;
}

export function outlineReview(
  { before, after, differences, pacing }: Review,
  language: Language,
  limits?: Limits,
): Block[] {
  const say = (words: Text) => words[language];
  if (differences.length === 0) return [{ paragraph: say(diffMessages.none) }];
  const noteMore = (all: readonly unknown[], limit = Infinity): Block[] =>
    all.length > limit ? [{ paragraph: say(diffMessages.more({ count: all.length - limit })) }] : [];
  const describe = createDescriber(before.project, after.project, language);
  const blocks: Block[] = [{ paragraph: say(diffMessages.count({ count: differences.length })) }];

  for (const group of groupByTable(differences).values()) {
    const lines = group.slice(0, limits?.rowsPerTable).map((each) => ({ ...describe(each), kind: each.kind }));
    const rows = lines.map(({ kind, row, column, from, to, shift, note }) => [
      row,
      column || `(${say(diffMessages[kind])})`,
      from,
      shift ? `${to} (${shift})` : to,
      note,
    ]);
    const headings = [
      diffMessages.row,
      diffMessages.column,
      diffMessages.before,
      diffMessages.after,
      diffMessages.note,
    ].map(say);
    const isUsed = headings.map((_, at) => rows.some((row) => row[at] !== ''));
    const table = [headings, ...rows].map((row) => row.filter((_, at) => isUsed[at]));
    blocks.push({ heading: lines[0]?.table ?? '' }, { table }, ...noteMore(group, limits?.rowsPerTable));
  }

  const pairs = pairLayouts(before, after, differences);
  if (pairs.length > 0) blocks.push({ heading: say(messages.layouts) }, { paragraph: say(messages.sketchKey) });
  for (const pair of pairs.slice(0, limits?.layouts))
    blocks.push(
      { paragraph: nameOfRow(pair.after ? after : before, 'layouts', pair.key) },
      { drawing: sketchPair(pair) },
    );
  blocks.push(...noteMore(pairs, limits?.layouts));

  if (!pacing) return blocks;
  const list = pacing.changes.slice(0, limits?.pacingLines).map(({ text }) => say(text));
  blocks.push({ heading: say(messages.pacing) });
  if (list.length > 0) blocks.push({ list }, ...noteMore(pacing.changes, limits?.pacingLines));
  if (pacing.targets.length > 0)
    blocks.push({ table: [TARGET_HEADINGS, ...pacing.targets.map(({ cells }) => cells)].map((row) => row.map(say)) });
  else if (list.length === 0) blocks.push({ paragraph: say(messages.samePacing) });
  return blocks;
}
