import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { readRows } from '#core/runtime/pack.ts';
import type { SlotRow } from '#core/runtime/slot-economy.ts';
import type { Comparison, Risk } from '#core/tools/release/risk.ts';
import type { Findings } from '#core/tools/release/saved-system.ts';
import { messages } from './messages.ts';

/** Follows each shipped slot to where it is now. Those whose ID and restaurant are as they were are left out. */
export function compareSlotIds({ shipped, next, words, follow }: Comparison): Findings {
  const oldSlots = readRows<SlotRow>(shipped, 'tables/slots');
  const newSlots = readRows<SlotRow>(next, 'tables/slots');
  const byId = new Map(newSlots.map((slot) => [slot.id, slot]));
  const result = { risks: [] as Risk[], ids: [] as number[][], restarts: [] as number[] };

  // A player whose slot is gone goes to whatever now follows the last one that they finished.
  let successor = newSlots[0];
  for (const { key, id, template } of oldSlots) {
    const same = follow('slots', key) as SlotRow | undefined;
    const target = same ?? successor;
    if (same) successor = newSlots[newSlots.indexOf(same) + 1] ?? same;
    const restarts = !same || follow('templates', template)?.key !== same.template;
    if (target?.id === id && !restarts) continue;
    if (target && target.id !== id) result.ids.push([id, target.id]);
    if (restarts) result.restarts.push(id);

    const heir = byId.get(id);
    const slot = words.row(shipped, 'slots', key);
    let change: Text = heir
      ? messages.meansAnother({ id, slot, heir: words.row(next, 'slots', heir.key) })
      : messages.meansNothing({ id, slot });
    if (same && same === heir) {
      const [from, to] = [words.row(shipped, 'templates', template), words.row(next, 'templates', same.template)];
      change = messages.otherTemplate({ id, slot, from, to });
    }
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
