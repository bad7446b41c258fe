import { readEvents } from '#core/runtime/event-pack.ts';
import { findNextStart } from '#core/runtime/event-rules.ts';
import type { Game, Pack, Progress } from '#core/runtime/index.ts';

/**
 * A save in which the player, as they stand, has just entered the first occurrence of the event that has this slot,
 * whatever its gate. Nothing, for a slot of the campaign.
 */
export function enterEventAt(pack: Pack, game: Game, slotId: number) {
  const event = readEvents(pack).events.find(({ slots }) => slots.some((key) => pack.row('slots', key).id === slotId));
  if (!event) return undefined;
  const { perks, balances, items } = event.perksApply ? game.wallet : { perks: {}, balances: {}, items: {} };
  const entrant = { slotId: game.slot.id, playerLevel: game.playerLevel, perks, balances, items };
  const play = { slotId, coins: null, levels: {}, cookers: {}, upgrades: {}, entrant, stars: 0, rungs: [] };
  const startSeconds = findNextStart(event, -1);
  const save: Progress = { ...game.save(), eventState: { [event.key]: { startSeconds, play } } };
  return { key: event.key, startSeconds, save };
}
