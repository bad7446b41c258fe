import { formatDuration, formatPercent } from '#core/base/text/format.ts';
import { joinTexts, type Language, type Text, text, verbatim } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameSlotInCity } from '#core/game/lab/names.ts';
import type { Stall } from '#core/game/observed/compare.ts';
import { describeHabits, type PlayerFit } from '#core/game/observed/fit-player.ts';
import { countBadRows, listNotes, type Reading, summariseReading } from '#core/game/observed/reading.ts';
import { observedSlots } from '#core/game/observed/tables.ts';
import { ENOUGH_PLAYERS, type GroupFigures } from '#core/game/observed/tally.ts';
import { slots } from '#core/game/progression/tables.ts';
import { messages } from './observe-messages.ts';
import { formatTable } from './output.ts';

const SHOWN = ['slot', 'entered', 'completed', 'left', 'p25', 'p50', 'p75'] as const;
const indent = (words: Text) => joinTexts([verbatim('  '), words], verbatim(''));

export function reportReading(resolver: Resolver, reading: Reading, language: Language) {
  const { players, rows, unknownRows, unknownIds, slotKeys, groups } = reading;
  const listSlots = (group: GroupFigures | undefined) =>
    (group?.slots ?? []).map((figures, order) => {
      const key = slotKeys[order] as string;
      return { id: resolver.value(slots, key, 'id') ?? null, key, ...figures, tooFew: figures.timed < ENOUGH_PLAYERS };
    });
  const table = listSlots(groups[0])
    .filter(({ entered }) => entered > 0)
    .map(({ id, key, entered, completed, left, p25, p50, p75, tooFew }) => [
      ...[String(id), nameSlotInCity(resolver, key), ...[entered, completed, left].map(String)],
      ...[p25, p50, p75].map((seconds) => (seconds === null ? '–' : formatDuration(seconds))),
      tooFew && p50 !== null ? messages.tooFew : '',
    ]);
  const headings = [messages.id, ...SHOWN.map((name) => observedSlots.columns[name].label)];
  const notes = listNotes(reading);
  return {
    json: {
      players,
      slots: listSlots(groups[0]),
      groups: groups.slice(1).map((group) => ({ ...group, slots: listSlots(group) })),
      ...{ rows, badRows: countBadRows(reading), unknownRows, unknownIds },
      notes: notes.map((note) => note[language]),
    },
    lines: [summariseReading(reading), ...notes, '', ...formatTable([headings, ...table], language)],
  };
}

export function reportStalls(resolver: Resolver, stalls: readonly Stall[], policy: string) {
  const lines = stalls.flatMap(({ observed, reasons, wait }) => [
    joinTexts(
      [verbatim(nameSlotInCity(resolver, observed.slot)), joinTexts(reasons, text('. ', '。'))],
      text(': ', '：'),
    ),
    ...(wait ? [indent(messages.wait({ time: formatDuration(wait.size), address: wait.address }))] : []),
  ]);
  return {
    json: stalls.map(({ observed: { slot }, isLeft, isSlow, wait }) => ({
      id: resolver.value(slots, slot, 'id') ?? null,
      key: slot,
      playersLeave: isLeft,
      takesLonger: isSlow,
      longestWaitSeconds: wait?.size ?? null,
      address: wait?.address ?? null,
    })),
    lines: stalls.length > 0 ? [messages.stalls({ policy }), ...lines.map(indent)] : [messages.noStalls],
  };
}

export function reportFit({ habits, unseen }: PlayerFit): Text[] {
  const [total, perSlot] = [formatPercent(unseen.total, 2), formatPercent(unseen.perSlot, 2)];
  return [
    messages.fitted({ habits: describeHabits(habits) }),
    messages.unseen({ count: unseen.slots, total, perSlot }),
  ];
}
