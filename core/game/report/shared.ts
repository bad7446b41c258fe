import type { PlainFailure } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import { joinTexts, type Text, text, verbatim } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { describePlace, nameFailure } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Answer, Block, Cell, DocumentAxis, DocumentSeries, Section } from '#core/tools/document/blocks.ts';
import type { Flag } from '../lab/flags.ts';
import { describePurchase } from '../lab/names.ts';
import type { MeasuredPacing } from '../review/pacing.ts';
import { messages } from './messages.ts';

/** A project, and how each of its players gets on. */
export interface Played extends MeasuredPacing {
  readonly resolver: Resolver;
}

/** One of the producer's questions: its answer at a glance, and the section that backs it. */
export interface Answered {
  readonly answer: Answer;
  readonly section?: Section;
}

export const BLANK = '–';

export const namePlayer = (resolver: Resolver, policy: string) => nameOfRow(resolver, 'policies', policy);

export const joinSentences = (parts: readonly (Text | false | undefined)[]) =>
  joinTexts(
    parts.flatMap((part) => part || []),
    text(' ', ''),
  );

const MOST_NAMES = 3;

/** The first few of some names. */
export function listSome(names: readonly string[]): Text {
  return joinTexts([...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ['…'] : [])].map(verbatim));
}

/** A report is for reading, so a long list is cut, and says so. */
export function noteMore(all: readonly unknown[], shown: number): Block[] {
  return all.length > shown ? [{ paragraph: messages.more({ count: all.length - shown }), tone: 'aside' }] : [];
}

export function noteFailure(resolver: Resolver, name: string, failure: PlainFailure | undefined): Block[] {
  return failure
    ? [{ paragraph: messages.cannotPlay({ name, reason: nameFailure(resolver, failure) }), tone: 'bad' }]
    : [];
}

/** What a player saves for, over the cell that sets its cost. */
export function describeWait(resolver: Resolver, { purchase, address, size }: Flag, hasTime = false): Cell {
  const bought = purchase ? describePurchase(resolver, purchase) : messages.stillSaving;
  const words = hasTime ? messages.labelled({ name: formatDuration(size), value: bought }) : bought;
  return { words, aside: describePlace(resolver, address) };
}

/** Values go on a log axis once the greatest would flatten the least. */
export function fitAxis(label: Text, unit: DocumentAxis['unit'], series: readonly DocumentSeries[]): DocumentAxis {
  let [least, most] = [Infinity, 0];
  for (const { points } of series)
    for (const [, y] of points) if (y > 0) [least, most] = [Math.min(least, y), Math.max(most, y)];
  return { label, unit, isLog: most / least > 50 };
}

export const TIME_AXIS: DocumentAxis = { label: messages.calendarTime, unit: 'seconds', min: 0 };
