import { formatDuration } from '#core/base/text/format.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { modifiers } from '../economy/modifier-tables.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { type CampaignSlot, readWorld } from '../progression/campaign.ts';
import { events, rungs } from '../progression/event-tables.ts';
import { findFreeOffset } from '../progression/ids.ts';
import { findEventOf, listEvents } from '../progression/slot-view.ts';
import { gates } from '../progression/tables.ts';
import { messages } from './messages.ts';
import { listNamedEvents, listRewardKeys, readPrize } from './prizes.ts';

export function* checkEvents(resolver: Resolver): Iterable<Problem> {
  for (const key of listEvents(resolver)) {
    if (resolver.keys('cities', key).length === 0) yield error(addressOf(events.name, key), messages.noCity);
    const [count, seconds] = [resolver.value(events, key, 'everyDays'), resolver.value(events, key, 'durationSeconds')];
    if (count && seconds && seconds > count * DAY_SECONDS) {
      const message = messages.overlaps({ lasts: formatDuration(seconds), count });
      yield error(addressOf(events.name, key, 'durationSeconds'), message);
    }
  }
  for (const { key, slots, stars } of resolver.rows(rungs))
    if ((slots === null) === (stars === null)) yield error(addressOf(rungs.name, key, 'slots'), messages.rungNeedsOne);
  yield* checkIds(resolver);
  yield* checkPrizes(resolver);
  yield* checkReachedSlots(resolver);
}

/** One error for each event, as one new offset mends all its clashes. Those within an event are a city that is too full. */
function* checkIds(resolver: Resolver): Iterable<Problem> {
  const owners = new Map<number, CampaignSlot>();
  const reported = new Set<string>();
  for (const slot of readWorld(resolver).slots) {
    const { id, event } = slot;
    if (id === undefined) continue;
    const owner = owners.get(id) ?? slot;
    owners.set(id, owner);
    if (event === undefined || owner.event === event || reported.has(event)) continue;
    reported.add(event);
    const facts = { id, city: nameOfRow(resolver, 'cities', owner.city), free: findFreeOffset(resolver, event) };
    yield error(addressOf(events.name, event, 'idOffset'), messages.idClash(facts));
  }
}

/** Gates and gear last for good, so they cannot hang on a slot that is played afresh each time. */
function* checkReachedSlots(resolver: Resolver): Iterable<Problem> {
  const reached = [
    ...resolver.rows(gates).map(({ key, slot }) => ({ table: gates.name, key, slot })),
    ...resolver
      .rows(modifiers)
      .flatMap(({ key, slot, condition }) => (condition === 'slotReached' ? { table: modifiers.name, key, slot } : [])),
  ];
  for (const { table, key, slot } of reached) {
    const event = slot === null ? undefined : findEventOf(resolver, slot);
    if (event !== undefined)
      yield error(addressOf(table, key, 'slot'), messages.slotOfEvent({ event: nameOfRow(resolver, 'events', event) }));
  }
}

function* checkPrizes(resolver: Resolver): Iterable<Problem> {
  for (const key of listRewardKeys(resolver)) {
    const prize = readPrize(resolver, key);
    const [named, at] = [listNamedEvents(resolver, prize), (column: string) => addressOf('rewards', key, column)];
    if (prize.rung !== null && prize.trigger !== 'rung') yield error(at('trigger'), messages.rungNeedsTrigger);
    else if (prize.trigger === 'rung' && !named[0]) {
      if (!resolver.cell('rewards', key, 'rung')?.fault) yield error(at('rung'), messages.triggerNeedsRung);
    } else if (new Set(named).size > 1) yield warning(at(prize.city === null ? 'slot' : 'city'), messages.twoEvents);
  }
}
