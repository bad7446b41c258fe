import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type EventEconomy, isRungReached } from '#core/runtime/event-rules.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { events, rungs } from '../progression/event-tables.ts';
import { listEvents } from '../progression/slot-view.ts';
import { requireEvent } from './compile.ts';
import { listStarts, type Start } from './entries.ts';
import { messages } from './messages.ts';
import { playOccurrence, timeRungs } from './occurrence.ts';
import { listStartsInView } from './outlook.ts';

/** All that can be completed and won in an event, given time enough. Throws a Failure with an address. */
export function countPrizes(resolver: Resolver, event: EventEconomy): { slots: number; stars: number } {
  const most = { slots: 0, stars: 0 };
  for (const slot of event.slots) {
    const { template, endless } = compileSlot(resolver, slot);
    for (const { star, condition } of template.modifiers)
      if (star && condition.threshold <= (template.stations[condition.subject]?.maxLevel ?? 0)) most.stars++;
    if (endless) break;
    most.slots++;
  }
  return most;
}

/** Each player's first occurrence, and only if those are not enough the later ones, from the last. */
function* listTries(resolver: Resolver, event: EventEconomy): Generator<[policy: string, start: Start]> {
  const policies = resolver.keys('policies');
  for (const policy of policies) {
    for (const start of listStarts(resolver, event, { policy })) {
      if (!start.isOpen) continue;
      yield [policy, start];
      break;
    }
  }
  for (const policy of policies)
    for (const start of listStartsInView(resolver, event, policy).reverse()) if (start.isOpen) yield [policy, start];
}

function* checkLadder(resolver: Resolver, key: string): Iterable<Problem> {
  const event = requireEvent(resolver, key);
  const most = countPrizes(resolver, event);
  const waiting = new Set<string>();
  for (const rung of event.rungs) {
    const { key, slots, stars } = rung;
    if (isRungReached(rung, most.slots, most.stars)) waiting.add(key);
    else if (slots !== null)
      yield warning(addressOf(rungs.name, key, 'slots'), messages.rungPastSlots({ count: slots, most: most.slots }));
    else
      yield warning(
        addressOf(rungs.name, key, 'stars'),
        messages.rungPastStars({ count: stars ?? 0, most: most.stars }),
      );
  }
  if (resolver.keys('policies').length === 0) return;
  let isEntered = false;
  for (const [policy, start] of listTries(resolver, event)) {
    isEntered = true;
    for (const { key } of timeRungs(event, playOccurrence(resolver, event, start, { policy }))) waiting.delete(key);
    if (waiting.size === 0) return;
  }
  if (!isEntered) yield warning(addressOf(events.name, key, 'gate'), messages.neverEntered);
  else for (const key of waiting) yield warning(addressOf(rungs.name, key), messages.rungUnreached);
}

/** Finds the events that nobody enters, and the rungs that nobody reaches. */
export function* checkLadders(resolver: Resolver): Iterable<Problem> {
  for (const key of listEvents(resolver)) {
    // What cannot be played has an error of its own already.
    const problems = catchFailure(() => [...checkLadder(resolver, key)]);
    if (!(problems instanceof Failure)) yield* problems;
  }
}
