import { attempt } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Block, DocumentSeries, Section } from '#core/tools/document/blocks.ts';
import { requireEvent } from '../events/compile.ts';
import { listOutcomes } from '../events/outlook.ts';
import { eventsSystem } from '../events/system.ts';
import { events } from '../progression/event-tables.ts';
import { messages } from './messages.ts';
import { BLANK, namePlayer, noteFailure, type Played, TIME_AXIS } from './shared.ts';

function describeEvent({ resolver, reports }: Played, key: string): Block[] {
  const name = nameOfRow(resolver, events.name, key);
  const { value: event, failure } = attempt(() => requireEvent(resolver, key));
  if (!event) return [{ heading: name }, ...noteFailure(resolver, name, failure)];
  const all = event.rungs.length;
  const players = reports.map(({ policy }) => {
    const { value = [], failure } = attempt(() => listOutcomes(resolver, event, policy));
    return { label: namePlayer(resolver, policy), failure, entered: value.filter(({ isOpen }) => isOpen) };
  });
  const rows = players.map(({ label, entered, failure }) => {
    const topped = entered.filter(({ rungs }) => all > 0 && rungs.length === all);
    const quickest = Math.min(...topped.map(({ rungs }) => Math.max(...rungs.map(({ seconds }) => seconds))));
    return [
      label,
      failure ? BLANK : String(entered.length),
      ...[entered[0], entered.at(-1)].map((each) => (each ? messages.outOf({ some: each.rungs.length, all }) : BLANK)),
      entered.length > 0 ? messages.outOf({ some: topped.length, all: entered.length }) : BLANK,
      topped.length > 0 ? formatDuration(quickest) : BLANK,
    ];
  });
  const series = players.map(
    ({ label, entered }): DocumentSeries => ({
      label,
      points: entered.map(({ startSeconds, rungs }) => [startSeconds, rungs.length]),
    }),
  );
  const schedule = { day: event.firstDay, every: event.everyDays ?? 0, time: formatDuration(event.durationSeconds) };
  const figures = [messages.entered, messages.firstTime, messages.lastTime, messages.topped, messages.timeToTop];
  const y = { label: messages.rungs, unit: 'count', min: 0 } as const;
  const isVaried = all > 0 && players.some(({ entered }) => entered.length > 1);
  return [
    { heading: name },
    { paragraph: (event.everyDays ? messages.repeats : messages.once)(schedule) },
    { headings: [messages.player, ...figures], rows, figures: [1, 2, 3, 4, 5] },
    ...players.flatMap(({ label, failure }) => noteFailure(resolver, label, failure)),
    ...(isVaried ? [{ chart: { title: messages.rungsEach, x: TIME_AXIS, y, series } }] : []),
  ];
}

export function describeEvents(played: Played): Section | undefined {
  const keys = played.resolver.schema.systems.includes(eventsSystem) ? played.resolver.keys(events.name) : [];
  return keys.length > 0
    ? { title: messages.events, blocks: keys.flatMap((key) => describeEvent(played, key)) }
    : undefined;
}
