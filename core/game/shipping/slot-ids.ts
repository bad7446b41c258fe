import { joinTexts, type Text, text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { type Pack, type PackRow, readRows } from '#core/runtime/pack.ts';
import type { SlotRow } from '#core/runtime/slot-economy.ts';
import type { Comparison, Risk } from '#core/tools/release/risk.ts';
import type { Findings } from '#core/tools/release/saved-system.ts';
import { messages } from './messages.ts';

/** A table of a designer's own may be called `events` too. */
export const isEventRow = (row: PackRow) => 'firstDay' in row && 'idOffset' in row;

/** Gives the event that a slot is in, or '' for the campaign. */
function indexEvents(pack: Pack): (slot: SlotRow) => string {
  const events = new Set<unknown>(pack.rows('events').flatMap((row) => (isEventRow(row) ? row.key : [])));
  const byCity = new Map(pack.rows('cities').map(({ key, event }) => [key, events.has(event) ? String(event) : '']));
  return ({ city }) => byCity.get(city) ?? '';
}

/** Follows each shipped slot to where it is now. Those whose ID and restaurant are as they were are left out. */
export function compareSlotIds({ shipped, next, words, follow }: Comparison): Findings {
  const oldSlots = readRows<SlotRow>(shipped, 'tables/slots');
  const newSlots = readRows<SlotRow>(next, 'tables/slots');
  const byId = new Map(newSlots.map((slot) => [slot.id, slot]));
  const result = { risks: [] as Risk[], ids: [] as number[][], restarts: [] as number[] };

  const [oldEventOf, newEventOf] = [indexEvents(shipped), indexEvents(next)];
  const routes = new Map<string | undefined, SlotRow[]>(newSlots.map((slot) => [newEventOf(slot), []]));
  for (const slot of newSlots) routes.get(newEventOf(slot))?.push(slot);

  // A player whose slot is gone goes to whatever now follows the last one that they finished, in the same event if any.
  const successors = new Map<string | undefined, SlotRow>();
  for (const old of oldSlots) {
    const { key, id, template } = old;
    const event = oldEventOf(old) && follow('events', oldEventOf(old))?.key;
    const route = routes.get(event) ?? [];
    const found = follow('slots', key) as SlotRow | undefined;
    const same = found && newEventOf(found) === event ? found : undefined;
    const target = same ?? successors.get(event) ?? route[0];
    if (same) successors.set(event, route[route.indexOf(same) + 1] ?? same);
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
