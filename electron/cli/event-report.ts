import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Language } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import { simulateEvent } from '#core/game/events/entries.ts';
import type { EventOptions } from '#core/game/events/occurrence.ts';
import type { Report } from './command.ts';
import { messages } from './event-messages.ts';
import { formatTable } from './output.ts';
import { messages as shared } from './simulate-messages.ts';

export function reportEvent(resolver: Resolver, key: string, options: EventOptions, language: Language): Report {
  const { event, entry, slots, rungs } = simulateEvent(resolver, key, options);
  const { policy } = options;
  const sum = (figure: 'seconds' | 'playSeconds' | 'stars' | 'earned' | 'purchases') =>
    slots.reduce((total, slot) => total + slot[figure], 0);
  const day = entry.clockSeconds / DAY_SECONDS;

  const slotRows = slots.map(({ id, key, seconds, isComplete, stars, income }) => [
    `${id} ${key}`,
    isComplete ? formatDuration(seconds) : messages.unfinished({ time: formatDuration(seconds) }),
    ...[String(stars), formatAmount(income)],
  ]);
  const rungRows = event.rungs.map(({ key, slots, stars }) => {
    const reached = rungs.find((rung) => rung.key === key);
    const needs = slots === null ? messages.starCount({ count: stars ?? 0 }) : messages.slotCount({ count: slots });
    return [key, needs, reached ? formatDuration(reached.seconds) : messages.notReached];
  });
  const facts = { policy, event: key, day, level: formatAmount(entry.playerLevel), reached: rungs.length };
  return {
    json: {
      ...{ event: key, policy, startSeconds: entry.clockSeconds, playerLevel: entry.playerLevel },
      ...{ seconds: sum('seconds'), playSeconds: sum('playSeconds'), earned: sum('earned') },
      ...{ purchases: sum('purchases'), stars: sum('stars') },
      slots: slots.map(({ id, key, seconds, playSeconds, income, stars, isComplete }) => {
        return { id, key, seconds, playSeconds, income, stars, isComplete };
      }),
      rungs: rungs.map(({ key, seconds }) => ({ key, seconds })),
    },
    lines: [
      ...formatTable([[shared.slotHeading, shared.seconds, messages.stars, shared.income], ...slotRows], language),
      '',
      ...(rungRows.length > 0
        ? [...formatTable([[messages.rung, messages.needs, messages.reachedAfter], ...rungRows], language), '']
        : []),
      messages.played({ ...facts, count: event.rungs.length }),
    ],
  };
}
