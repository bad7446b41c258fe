import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type EventCase, solveEvent } from '#core/runtime/event-vectors.ts';
import { field, LIST } from '#core/tools/pack/pack-only-files.ts';
import type { PackShare } from '#core/tools/pack/packed-system.ts';
import type { FileShape } from '#core/tools/pack/shape.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { listEvents, listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { openRestaurant } from '../simulation/wealth.ts';
import { compileEvent } from './compile.ts';
import { countPrizes } from './reach-checks.ts';

const economyEvents: FileShape = {
  name: 'economy/events',
  description:
    'The slots of each event, under its key. All other slots are the campaign’s, and come first in their table.',
  fields: [field('slots', 'text', 'In play order.', { depth: 1, target: 'tables/slots' })],
};

const eventVectors: FileShape = {
  name: 'vectors/events',
  description: 'Events at some moments. The fields from startSeconds on are what a game must arrive at.',
  fields: [
    field('event', 'text', 'The event.', { target: 'tables/events' }),
    field('clockSeconds', 'number', 'The time since the start of play.'),
    field('slotsCompleted', 'integer', 'In the occurrence.'),
    field('stars', 'integer', 'In the occurrence.'),
    field('slotId', 'integer', 'The ID of the campaign’s slot that the player had reached at its start.'),
    field('playerLevel', 'number', 'Their level then.'),
    field('startSeconds', 'number', 'Of the occurrence that runs, or -1.'),
    field('nextStartSeconds', 'number', 'Of the first that starts later, or -1.'),
    field('reached', 'integer', 'By rung: 1 if it is reached, and else 0.', LIST),
    field('startIncome', 'number', 'Steady and unattended, at the start of the event’s first slot, with no perks.'),
  ],
};

/** To both sides of the first start and its deadline, and years later; for a player ever further on. */
function listEventVectors(resolver: Resolver, key: string): object[] {
  const event = compileEvent(resolver, key);
  const [campaign, [first]] = [listSlotsInPlayOrder(resolver), event.slots];
  if (first === undefined || campaign.length === 0) return [];
  const { firstDay, everyDays, durationSeconds } = event;
  const most = countPrizes(resolver, event);
  const offsets = [-1, 0, durationSeconds / 2, durationSeconds, 200 * (everyDays ?? 1) * DAY_SECONDS + 0.5];
  return offsets.map((offset, at) => {
    const partOf = (count: number) => Math.round((count * at) / (offsets.length - 1));
    const { id: slotId, playerLevel } = compileSlot(resolver, campaign[partOf(campaign.length - 1)] as string);
    const given: EventCase = {
      ...{ event: key, clockSeconds: Math.max(0, firstDay * DAY_SECONDS + offset) },
      ...{ slotsCompleted: partOf(most.slots), stars: partOf(most.stars), slotId, playerLevel },
    };
    return {
      key: `${key}.${at + 1}`,
      ...given,
      ...solveEvent(event, compileSlot(resolver, first), given, openRestaurant),
    };
  });
}

export const eventPack: PackShare = {
  files: [economyEvents, eventVectors],
  *listRows(resolver) {
    const keys = listEvents(resolver);
    yield [economyEvents.name, keys.map((key) => ({ key, slots: listSlotsInPlayOrder(resolver, key) }))];
    yield [eventVectors.name, keys.flatMap((key) => listEventVectors(resolver, key))];
  },
};
