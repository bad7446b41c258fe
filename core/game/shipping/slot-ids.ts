import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { type Pack, readRows } from '#core/runtime/pack.ts';
import type { SlotRow } from '#core/runtime/slot-economy.ts';
import { indexByAnyKey, type Risk } from '#core/tools/release/risk.ts';
import { messages } from './messages.ts';

/** Follows each shipped slot to where it is now. Those whose ID and restaurant are as they were are left out. */
export function compareSlotIds(shipped: Pack, next: Pack): { risks: Risk[]; ids: number[][]; restarts: number[] } {
  const oldSlots = readRows<SlotRow>(shipped, 'tables/slots');
  const newSlots = readRows<SlotRow>(next, 'tables/slots');
  const byKey = indexByAnyKey(next, 'slots') as unknown as ReadonlyMap<string, SlotRow>;
  const byId = new Map(newSlots.map((slot) => [slot.id, slot]));
  const templates = indexByAnyKey(next, 'templates');
  const result = { risks: [] as Risk[], ids: [] as number[][], restarts: [] as number[] };

  // A player whose slot is gone goes to whatever now follows the last one that they finished.
  let successor = newSlots[0];
  for (const { key, id, template } of oldSlots) {
    const same = byKey.get(key);
    const target = same ?? successor;
    if (same) successor = newSlots[newSlots.indexOf(same) + 1] ?? same;
    const restarts = !same || templates.get(template)?.key !== same.template;
    if (target?.id === id && !restarts) continue;
    if (target && target.id !== id) result.ids.push([id, target.id]);
    if (restarts) result.restarts.push(id);

    const heir = byId.get(id);
    let change: Text = heir
      ? messages.meansAnother({ id, slot: key, heir: heir.key })
      : messages.meansNothing({ id, slot: key });
    if (same && same === heir) change = messages.otherTemplate({ id, slot: key, from: template, to: same.template });
    const outcome = target ? [(restarts ? messages.restarts : messages.moves)({ id: target.id })] : [];
    result.risks.push({
      kind: 'slotId',
      address: same ? addressOf('slots', same.key) : 'slots',
      message: joinTexts([change, ...outcome], text(' ', '')),
      from: id,
      to: target?.id ?? null,
    });
  }
  return result;
}
