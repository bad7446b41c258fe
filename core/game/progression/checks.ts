import { joinTexts, verbatim } from '#core/base/text/text.ts';
import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { findRow } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { groupSlotsByTemplate, readCampaign, readWorld } from './campaign.ts';
import { findTopLevel, listStops, placeGates } from './gates.ts';
import { messages, messages as progressionMessages } from './messages.ts';
import { describeStray, findStrayCities } from './rounds.ts';
import { findOverriddenCell, listEvents, listSlotsInPlayOrder, viewFromSlot } from './slot-view.ts';
import { cities, gates, MAX_SLOT_ID, mechanics, overrides, progressionSettings, slots } from './tables.ts';
import { listLessons } from './tutorial.ts';

export function* checkProgression(resolver: Resolver): Iterable<Problem> {
  const stride = resolver.value(progressionSettings, '', 'idStride') ?? Number.POSITIVE_INFINITY;
  for (const city of resolver.keys('cities')) {
    const count = resolver.keys('slots', city).length;
    if (count === 0) yield warning(addressOf('cities', city), messages.cityEmpty);
    if (count >= stride) yield error(addressOf('cities', city), messages.cityFull({ count, stride, room: stride - 1 }));
  }

  for (const event of ['', ...listEvents(resolver)]) yield* checkOrder(resolver, listSlotsInPlayOrder(resolver, event));

  for (const template of resolver.keys('templates')) {
    if (resolver.keys('stations', template).length === 0)
      yield error(addressOf('templates', template), messages.noStations);
  }
  for (const gate of resolver.rows(gates)) {
    if ((gate.slot === null) === (gate.playerLevel === null))
      yield error(addressOf('gates', gate.key, 'slot'), messages.gateNeedsOne);
  }
  yield* checkIdleEvents(resolver);
  yield* checkRounds(resolver);
  yield* checkReuse(resolver);
  yield* checkTutorial(resolver);
  yield* checkGatesAreReached(resolver);
}

function* checkOrder(resolver: Resolver, order: readonly string[]): Iterable<Problem> {
  // Every later ID overflows too, and one change mends them all.
  const overflowing = order.find((key) => (resolver.value(slots, key, 'id') ?? 0) > MAX_SLOT_ID);
  if (overflowing !== undefined) {
    const id = resolver.value(slots, overflowing, 'id') ?? 0;
    yield error(addressOf('slots', overflowing, 'id'), messages.idOverflow({ id, limit: MAX_SLOT_ID }));
  }
  const endless = order.findIndex((key) => resolver.value(slots, key, 'endless'));
  if (endless >= 0 && endless < order.length - 1) {
    yield warning(
      addressOf('slots', order[endless], 'endless'),
      messages.endlessEarly({ count: order.length - 1 - endless }),
    );
  }
}

/** Switching events off keeps their cities, which then have nothing to set them apart. */
function* checkIdleEvents(resolver: Resolver): Iterable<Problem> {
  if (resolver.schema.tables.get(cities.name)?.columns.has('event')) return;
  for (const { key, event } of resolver.storedRows(cities.name)) {
    if (typeof event === 'string' && findRow(resolver.project, 'events', event))
      yield warning(addressOf(cities.name, key), messages.eventIsOff({ event }));
  }
}

function* checkRounds(resolver: Resolver): Iterable<Problem> {
  // A bad round has its own error, and says nothing of the order.
  const known = readCampaign(resolver).cities.filter(({ key }) => resolver.value(cities, key, 'round') !== undefined);
  for (const stray of findStrayCities(known))
    yield warning(addressOf('cities', stray.city.key, 'round'), describeStray(stray));
}

function* checkReuse(resolver: Resolver): Iterable<Problem> {
  // A slot whose template or city is bad may be the missing use, and has its own error.
  const placed = readWorld(resolver).slots.filter(({ template }) => template !== undefined);
  if (placed.length < resolver.keys('slots').length) return;
  const uses = groupSlotsByTemplate(resolver);
  for (const [template, [first, second]] of uses) {
    const address = addressOf('templates', template);
    if (!first) yield warning(address, progressionMessages.templateUnused);
    // A game of one restaurant, or a restaurant that is never finished, has nothing to gain from reuse.
    else if (!second && !first.endless && !first.event && placed.length > 1) {
      const city = resolver.value(cities, first.city, 'name') || first.city;
      yield warning(address, progressionMessages.templateUsedOnce({ city }));
    }
  }
}

function* checkTutorial(resolver: Resolver): Iterable<Problem> {
  for (const lesson of listLessons(resolver)) {
    const address = addressOf('slots', lesson.slot.key);
    const names = lesson.mechanics.map((key) => verbatim(resolver.value(mechanics, key, 'name') || key));
    if (names.length === 0) yield warning(address, progressionMessages.lessonEmpty);
    if (names.length > 1)
      yield warning(address, progressionMessages.lessonCrowded({ count: names.length, mechanics: joinTexts(names) }));
  }
}

function* checkGatesAreReached(resolver: Resolver): Iterable<Problem> {
  const endless = listStops(resolver).at(-1)?.slot;
  const top = findTopLevel(resolver);
  for (const { key, trigger, stop } of placeGates(resolver)) {
    if (stop || !trigger) continue;
    if ('slot' in trigger && endless && readCampaign(resolver).slotsByKey.has(trigger.slot)) {
      yield warning(addressOf('gates', key, 'slot'), progressionMessages.gateAfterEndless({ slot: endless.name }));
    } else if ('playerLevel' in trigger && top !== undefined) {
      const message = progressionMessages.gateAboveTopLevel({ level: trigger.playerLevel, top });
      yield warning(addressOf('gates', key, 'playerLevel'), message);
    }
  }
}

export function* checkOverrides(resolver: Resolver): Iterable<Problem> {
  const seen = new Set<string>();
  for (const { key, slot, address } of resolver.rows(overrides)) {
    const at = (column: string) => addressOf('overrides', key, column);
    const cell = findOverriddenCell(resolver, address);
    if (!cell) {
      yield error(at('address'), messages.notOverridable);
      continue;
    }
    if (seen.has(`${slot} ${address}`)) yield error(at('address'), messages.overriddenTwice);
    seen.add(`${slot} ${address}`);

    const template = cell.table === 'templates' ? cell.key : findRow(resolver.project, cell.table, cell.key)?.template;
    if (typeof template === 'string' && template !== resolver.value(slots, slot, 'template')) {
      yield warning(at('address'), messages.overrideUnused({ template: nameOfRow(resolver, 'templates', template) }));
    }
    const fault = viewFromSlot(resolver, slot).cell(cell.table, cell.key, cell.column)?.fault;
    if (fault && !fault.cause) yield error(at('value'), fault.text, fault.span);
  }
}
