import type { SlotEconomy } from '#core/runtime/economy.ts';
import { type Entrant, placeInEvent } from '#core/runtime/event-rules.ts';
import { shapeSlot } from '../economy/one-shape.ts';
import { Recall } from '../economy/recall.ts';

const placed = new Recall<SlotEconomy>(64);

/** An event's slot as an entrant finds it. It is one object for all those for whom the same modifiers hold. */
export function recallPlaced(economy: SlotEconomy, { slotId, playerLevel }: Entrant): SlotEconomy {
  const least = { slotId: 0, playerLevel: Math.min(0, playerLevel) };
  for (const { condition } of economy.template.modifiers) {
    const { kind, threshold } = condition;
    if (kind === 'slotReached' && threshold <= slotId) least.slotId = Math.max(least.slotId, threshold);
    if (kind === 'playerLevel' && threshold <= playerLevel) least.playerLevel = Math.max(least.playerLevel, threshold);
  }
  return placed.get(economy, `${least.slotId} ${least.playerLevel}`, () => shapeSlot(placeInEvent(economy, least)));
}
