import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type EventEconomy, findNextStart, paysInEvent } from '#core/runtime/event-rules.ts';
import { hashText } from '#core/tools/pack/manifest.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { attentionSettings } from '../economy/settings.ts';
import { listCities, listEvents } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { compilePlayer, type Player, Routine } from '../simulation/player.ts';
import type { Grant, Sideline, Standing } from '../simulation/sideline.ts';
import { policyHabits } from '../wallets/additions.ts';
import { compileEvent } from './compile.ts';
import { type EventSlot, fingerprintEvent, playOccurrence, timeRungs } from './occurrence.ts';
import { listPrizes } from './prizes.ts';

/** Something for which a reward may wait. Its time counts from the start of the occurrence. */
interface Moment {
  readonly seconds: number;
  readonly trigger: string;
  /** Where the player is. */
  readonly slot: EventSlot;
  readonly rung?: string;
  readonly times?: number;
}

/** When VIPs come at their mean: after each so much time in the game. */
function* timeVips(player: Player, gapSeconds: number, untilSeconds: number): Generator<number> {
  const routine = new Routine(player, 0);
  let [seconds, left] = [0, gapSeconds];
  for (; seconds < untilSeconds; seconds = routine.endSeconds, routine.advance()) {
    if (!routine.stretch.isPresent) continue;
    const end = Math.min(routine.endSeconds, untilSeconds);
    for (; seconds + left <= end; left = gapSeconds) {
      seconds += left;
      yield seconds;
    }
    left -= end - seconds;
  }
}

function readHabits(resolver: Resolver, policy: string) {
  const { vipPaySeconds, vipMinSeconds, vipMaxSeconds } = resolver.settings(attentionSettings);
  const { advertsPerDay, dollarsPerDay } = resolver.requireRow(policyHabits, policy);
  const player = compilePlayer(resolver, policy);
  const vipGapSeconds = player.attended && vipPaySeconds > 0 ? (vipMinSeconds + vipMaxSeconds) / 2 : 0;
  return { player, vipGapSeconds, daily: { day: 1, advert: advertsPerDay, dollar: dollarsPerDay } };
}

function* listMoments(
  resolver: Resolver,
  event: EventEconomy,
  played: readonly EventSlot[],
  policy: string,
  triggers: ReadonlySet<string>,
): Generator<Moment> {
  const { player, vipGapSeconds, daily } = readHabits(resolver, policy);
  const endOf = ({ startSeconds, seconds }: EventSlot) => startSeconds + seconds;
  const last = played.at(-1) as EventSlot;
  const slotAt = (seconds: number) => played.find((slot) => seconds <= endOf(slot)) ?? last;
  for (let seconds = 0; seconds < endOf(last); seconds += DAY_SECONDS)
    for (const [trigger, times] of Object.entries(daily))
      if (times > 0) yield { seconds, trigger, slot: slotAt(seconds), times };
  if (triggers.has('vip') && vipGapSeconds > 0)
    for (const seconds of timeVips(player, vipGapSeconds, endOf(last)))
      yield { seconds, trigger: 'vip', slot: slotAt(seconds) };
  for (const [at, slot] of played.entries()) {
    for (const seconds of slot.starSeconds) yield { seconds, trigger: 'star', slot };
    if (!slot.isComplete) continue;
    yield { seconds: endOf(slot), trigger: 'slotCompleted', slot };
    if (resolver.value(slots, event.slots[at + 1] ?? '', 'city') !== slot.city)
      yield { seconds: endOf(slot), trigger: 'cityCompleted', slot };
  }
  for (const { key, seconds, slot } of timeRungs(event, played)) yield { seconds, trigger: 'rung', slot, rung: key };
}

/** Plays the occurrence that starts now, and gives what it wins. A reward's gate must be open at the start. */
function listGrants(
  resolver: Resolver,
  event: EventEconomy,
  standing: Standing,
  policy: string,
  seed?: number,
): Grant[] {
  const { clockSeconds, wallet } = standing;
  const { topSlotId: slotId, topPlayerLevel: playerLevel } = wallet;
  const entry = { clockSeconds, slotId, playerLevel, wallet: event.perksApply ? wallet : undefined };
  const played = playOccurrence(resolver, event, entry, { policy, seed });
  const prizes = listPrizes(resolver, event.key).filter(({ gate }) => standing.isOpen(gate));
  const cities = listCities(resolver, event.key);
  const triggers = new Set(prizes.map(({ trigger }) => trigger));
  const grants: Grant[] = [];
  for (const { seconds, trigger, slot, rung = null, times } of listMoments(resolver, event, played, policy, triggers)) {
    const [occasion, cityIndex] = [{ trigger, rung, slot: slot.key, city: slot.city }, cities.indexOf(slot.city)];
    for (const prize of prizes)
      if (paysInEvent(prize, occasion))
        grants.push({ clockSeconds: clockSeconds + seconds, reward: prize.key, cityIndex, playerLevel, times });
  }
  return grants;
}

/** The events that pay anything. The others cannot change the campaign, so it does not stop to play them. */
export function findEventSideline(resolver: Resolver, policy: string, seed: number | undefined): Sideline | undefined {
  const { paying, id } = resolver.memo(`paying events of ${policy}`, () => {
    const paying = listEvents(resolver)
      .filter((key) => listPrizes(resolver, key).length > 0)
      .map((key) => compileEvent(resolver, key))
      .filter(({ slots }) => slots.length > 0);
    const read = paying.map((event) => [
      event,
      fingerprintEvent(resolver, event),
      listPrizes(resolver, event.key),
      listCities(resolver, event.key),
    ]);
    return { paying, id: paying.length > 0 ? hashText(JSON.stringify(read)) : '' };
  });
  if (paying.length === 0) return undefined;
  return {
    id: `${id} ${seed}`,
    findNextStart: (after) => Math.min(...paying.map((event) => findNextStart(event, after))),
    begin: (standing) =>
      paying
        .filter(
          (event) =>
            findNextStart(event, standing.clockSeconds - 1) === standing.clockSeconds && standing.isOpen(event.gate),
        )
        .flatMap((event) => listGrants(resolver, event, standing, policy, seed))
        .sort((a, b) => a.clockSeconds - b.clockSeconds),
  };
}
