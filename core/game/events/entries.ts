import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type Entrant, type EventEconomy, findNextStart } from '#core/runtime/event-rules.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { events } from '../progression/event-tables.ts';
import { listStops } from '../progression/gates.ts';
import { gates } from '../progression/tables.ts';
import { type CampaignSlot, playCampaign, simulateSlot } from '../simulation/campaign.ts';
import { CENTURY_SECONDS } from '../simulation/slot-play.ts';
import { requireEvent } from './compile.ts';
import { messages } from './messages.ts';
import { type Entry, type EventOptions, playOccurrence, timeRungs } from './occurrence.ts';

export interface Start extends Entry {
  /** Whether the event's gate is open, so that the player enters. */
  readonly isOpen: boolean;
  /** The campaign is over, and the player stays as it left them. */
  readonly isAfterCampaign: boolean;
}

function isGateOpen(resolver: Resolver, gate: string | null, entrant: Entrant): boolean {
  if (gate === null) return true;
  const { slotId, playerLevel } = resolver.requireRow(gates, gate);
  return slotId !== null ? entrant.slotId >= slotId : playerLevel !== null && entrant.playerLevel >= playerLevel;
}

/**
 * Each start of an event, with the player as they stand then. The campaign is played only as far as is read. The list
 * ends where no later start can be entered, or else after a century.
 */
export function* listStarts(resolver: Resolver, event: EventEconomy, { policy, seed }: EventOptions): Generator<Start> {
  let clockSeconds = findNextStart(event, -1);
  const top = { slotId: 0, playerLevel: -Infinity };
  const describe = (slot: CampaignSlot, isAfterCampaign: boolean): Start => {
    const stopSeconds = clockSeconds - slot.startSeconds;
    const readRun = () =>
      isAfterCampaign ? slot : simulateSlot(resolver, slot.key, policy, { ...slot.carry, stopSeconds, seed });
    const wallet = event.perksApply && slot.wallet ? readRun().wallet?.end : undefined;
    return { ...top, clockSeconds, wallet, isOpen: isGateOpen(resolver, event.gate, top), isAfterCampaign };
  };

  let last: CampaignSlot | undefined;
  for (const slot of playCampaign(resolver, { policy, seed })) {
    last = slot;
    top.slotId = Math.max(top.slotId, slot.id);
    top.playerLevel = Math.max(top.playerLevel, compileSlot(resolver, slot.key).playerLevel);
    for (; clockSeconds < slot.startSeconds + slot.seconds; clockSeconds = findNextStart(event, clockSeconds))
      yield describe(slot, false);
    if (clockSeconds === Infinity) return;
  }
  if (!last) throw new Failure(messages.noCampaign, { address: 'slots' });
  if (last.isComplete)
    top.playerLevel = Math.max(top.playerLevel, listStops(resolver).at(-1)?.playerLevel ?? -Infinity);
  for (; clockSeconds <= CENTURY_SECONDS; clockSeconds = findNextStart(event, clockSeconds)) {
    const start = describe(last, last.isComplete);
    yield start;
    if (!start.isOpen) return;
  }
}

/** Throws a Failure with an address if there is none. */
export function findFirstEntry(resolver: Resolver, event: EventEconomy, options: EventOptions): Start {
  for (const start of listStarts(resolver, event, options)) if (start.isOpen) return start;
  const message = messages.cannotEnter({ policy: nameOfRow(resolver, 'policies', options.policy) });
  throw new Failure(message, { address: addressOf(events.name, event.key, 'gate') });
}

/** Plays the first occurrence that a policy can enter. Throws a Failure with an address. */
export function simulateEvent(resolver: Resolver, key: string, options: EventOptions) {
  const event = requireEvent(resolver, key);
  const entry = findFirstEntry(resolver, event, options);
  const slots = playOccurrence(resolver, event, entry, options);
  return { event, entry, slots, rungs: timeRungs(event, slots) };
}
