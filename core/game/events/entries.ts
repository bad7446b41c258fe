import { Failure } from '#core/base/text/failure.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type EventEconomy, findNextStart, isGateOpen } from '#core/runtime/event-rules.ts';
import { MOMENT_SECONDS } from '#core/runtime/wallet.ts';
import type { WalletState } from '#core/runtime/wallet-economy.ts';
import { blameOverrides, compileSlot } from '../economy/compile-slot.ts';
import { Recall } from '../economy/recall.ts';
import { events } from '../progression/event-tables.ts';
import { listStops } from '../progression/gates.ts';
import { findEventOf } from '../progression/slot-view.ts';
import { gates } from '../progression/tables.ts';
import { type CampaignSlot, playCampaign, playRoute, preparePlay } from '../simulation/campaign.ts';
import { advanceCarry, type Carry } from '../simulation/carry.ts';
import type { Sideline } from '../simulation/sideline.ts';
import { CENTURY_SECONDS } from '../simulation/slot-play.ts';
import { playSlot } from '../simulation/slot-run.ts';
import { requireEvent } from './compile.ts';
import { messages } from './messages.ts';
import { type Entry, type EventOptions, playOccurrence, timeRungs, toCarry } from './occurrence.ts';

export interface Start extends Entry {
  /** Whether the event's gate is open, so that the player enters. */
  readonly isOpen: boolean;
  /** The campaign is over, and the player stays as it left them. */
  readonly isAfterCampaign: boolean;
}

const wallets = new Recall<WalletState | undefined>(512);

/** Plays a slot of the campaign again as far as a moment, and gives the wallet that a sideline would be shown then. */
function findWalletAt(resolver: Resolver, slot: CampaignSlot, clockSeconds: number, { policy, seed }: EventOptions) {
  const { key, carry, wallet: owner } = slot;
  if (!owner) return undefined;
  return wallets.get(owner, `${carry.clockSeconds} ${clockSeconds}`, () => {
    const stopSeconds = clockSeconds - carry.clockSeconds + 2 * MOMENT_SECONDS;
    const { economy, player, options } = preparePlay(resolver, key, policy, { ...carry, stopSeconds, seed });
    let found: WalletState | undefined;
    const sideline: Sideline = {
      id: '',
      findNextStart: (after) =>
        Math.min(after < clockSeconds ? clockSeconds : Infinity, options.sideline?.findNextStart(after) ?? Infinity),
      begin(standing) {
        if (standing.clockSeconds === clockSeconds) found = standing.wallet;
        return options.sideline?.begin(standing) ?? [];
      },
    };
    const run = blameOverrides(resolver, key, () => playSlot(economy, player, { ...options, ...carry, sideline }));
    return found ?? run.wallet?.end;
  });
}

/**
 * Each start of an event, with the player as they stand then. The campaign is played only as far as is read. The list
 * ends where no later start can be entered, or else after a century.
 */
export function* listStarts(resolver: Resolver, event: EventEconomy, { policy, seed }: EventOptions): Generator<Start> {
  let clockSeconds = findNextStart(event, -1);
  const top = { slotId: 0, playerLevel: -Infinity };
  const describe = (slot: CampaignSlot, isAfterCampaign: boolean): Start => {
    const readWallet = () =>
      isAfterCampaign ? slot.wallet?.end : findWalletAt(resolver, slot, clockSeconds, { policy, seed });
    const wallet = event.perksApply ? readWallet() : undefined;
    const isOpen = event.gate === null || isGateOpen(resolver.requireRow(gates, event.gate), top);
    return { ...top, clockSeconds, wallet, isOpen, isAfterCampaign };
  };

  let last: CampaignSlot | undefined;
  for (const slot of playCampaign(resolver, { policy, seed })) {
    last = slot;
    top.slotId = Math.max(top.slotId, slot.id);
    top.playerLevel = Math.max(top.playerLevel, compileSlot(resolver, slot.key).playerLevel);
    // A slot that is completed on the visit with which an occurrence starts is completed just after that start.
    const endSeconds = slot.startSeconds + slot.seconds + MOMENT_SECONDS;
    for (; clockSeconds <= endSeconds; clockSeconds = findNextStart(event, clockSeconds)) yield describe(slot, false);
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

/** The first start that the player enters, or else the last that they cannot. */
function findFirstStart(resolver: Resolver, event: EventEconomy, options: EventOptions): Start {
  let last: Start | undefined;
  for (const start of listStarts(resolver, event, options)) {
    last = start;
    if (start.isOpen) break;
  }
  return last as Start;
}

/** Plays the first occurrence that a policy can enter, if there is one. Throws a Failure with an address. */
export function playFirstOccurrence(resolver: Resolver, key: string, options: EventOptions) {
  const event = requireEvent(resolver, key);
  const entry = findFirstStart(resolver, event, options);
  if (!entry.isOpen) return undefined;
  const slots = playOccurrence(resolver, event, entry, options);
  return { event, entry, slots, rungs: timeRungs(event, slots) };
}

/** The same, where there must be one. */
export function simulateEvent(resolver: Resolver, key: string, options: EventOptions) {
  const played = playFirstOccurrence(resolver, key, options);
  if (played) return played;
  const message = messages.cannotEnter({ policy: nameOfRow(resolver, 'policies', options.policy) });
  throw new Failure(message, { address: addressOf(events.name, key, 'gate') });
}

/** What a player brings to an event's slot in their first occurrence, were it to have no deadline. */
export function findEventCarry(
  resolver: Resolver,
  slot: string,
  policy: string,
  seed: number | undefined,
): Carry | undefined {
  const key = findEventOf(resolver, slot);
  if (key === undefined) return undefined;
  const event = requireEvent(resolver, key);
  const carry = toCarry(findFirstStart(resolver, event, { policy, seed }));
  const before = event.slots.slice(0, event.slots.indexOf(slot));
  const last = [...playRoute(resolver, before, 0, carry, { policy, seed })].at(-1);
  return last ? advanceCarry(last.carry, last) : carry;
}
