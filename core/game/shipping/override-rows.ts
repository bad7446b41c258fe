import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { isSameJson, type JsonObject, SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Table } from '#core/engine/schema/descriptor.ts';
import { describeRow } from '#core/engine/typing/place-names.ts';
import { packRow } from '#core/tools/pack/pack-rows.ts';
import type { SLOT_TABLES } from '#core/tools/pack/shape.ts';
import { stations } from '../economy/tables.ts';
import { listEverySlot, viewFromSlot } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { messages } from './messages.ts';

/** The rows that playing one slot can read, by table. */
function listSlotRows(view: Resolver, slot: string): Record<(typeof SLOT_TABLES)[number], string[]> {
  const { city, template } = view.requireRow(slots, slot);
  const ownAndShared = (table: string) => [...view.keys(table, ''), ...view.keys(table, template)];
  return {
    settings: [SINGLE_KEY],
    cities: [city],
    slots: [slot],
    templates: [template],
    stations: view.keys(stations.name, template),
    dishes: [...new Set(view.requireRows(stations, template).map(({ dish }) => dish))],
    upgrades: ownAndShared('upgrades'),
    modifiers: ownAndShared('modifiers'),
  };
}

/** Whole rows, as one slot's overrides make them, which a game uses there in place of the tables' own. */
function packOverrides(resolver: Resolver, view: Resolver, slot: string): JsonObject {
  const changed = Object.entries(listSlotRows(view, slot)).map(([name, keys]) => {
    const table = resolver.schema.tables.get(name) as Table;
    const rows = keys.flatMap((key) => {
      const row = packRow(view, table, key);
      return isSameJson(row, packRow(resolver, table, key)) ? [] : [row];
    });
    return [name, rows];
  });
  return { slot, ...Object.fromEntries(changed) };
}

export function packAllOverrides(resolver: Resolver): JsonObject[] {
  return listEverySlot(resolver).flatMap((slot) => {
    const view = viewFromSlot(resolver, slot);
    const packed = view === resolver ? [] : catchFailure(() => [packOverrides(resolver, view, slot)]);
    if (packed instanceof Failure)
      throw new Failure(
        messages.inSlot({ slot: describeRow(resolver, 'slots', slot), reason: packed.text }),
        packed.place,
      );
    return packed;
  });
}
