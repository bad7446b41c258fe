import type { Address } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { combos } from '../economy/modifier-tables.ts';
import { dishes, stations } from '../economy/tables.ts';
import { findEventOf, listEvents, listEverySlot } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';

/** For each table, the references that narrow a row down to some restaurants, the narrowest first. */
const LEADS: Readonly<Record<string, readonly string[]>> = {
  stations: ['template'],
  upgrades: ['station', 'template'],
  modifiers: ['station', 'template', 'upgrade', 'dish', 'category', 'combo', 'slot'],
  overrides: ['slot'],
  gates: ['slot'],
  rewards: ['slot', 'city'],
  targets: ['slot', 'city'],
};

type Concerns = (slot: string) => boolean;

function findConcern(resolver: Resolver, table: string, key: string): Concerns | undefined {
  const serves = (matches: (dish: string) => boolean): Concerns => {
    const serving = resolver
      .keys(stations.name)
      .filter((each) => matches(resolver.value(stations, each, 'dish') ?? ''));
    const templates = new Set(serving.map((station) => resolver.value(stations, station, 'template')));
    return (slot) => templates.has(resolver.value(slots, slot, 'template'));
  };
  switch (table) {
    case 'slots':
      return (slot) => slot === key;
    case 'cities':
      return (slot) => resolver.value(slots, slot, 'city') === key;
    case 'events':
      if (listEvents(resolver).includes(key)) return (slot) => findEventOf(resolver, slot) === key;
      break;
    case 'templates':
      return (slot) => resolver.value(slots, slot, 'template') === key;
    case 'layouts':
      return (slot) => resolver.value(slots, slot, 'layout') === key;
    case 'dishes':
      return serves((dish) => dish === key);
    case 'categories':
      return serves((dish) => resolver.value(dishes, dish, 'category') === key);
    case 'combos': {
      const listed = resolver.value(combos, key, 'dishes') ?? [];
      return listed.length > 0 ? serves((dish) => listed.includes(dish)) : undefined;
    }
  }
  const described = resolver.schema.tables.get(table);
  // A layout's pads, a designer's own child rows and the like follow their parent.
  const leads = Object.hasOwn(LEADS, table) ? LEADS[table] : described?.parent ? [described.parent] : [];
  for (const column of leads ?? []) {
    const target = described?.columns.get(column)?.target;
    const value = resolver.cell(table, key, column)?.value;
    const isLoop = described?.custom && resolver.schema.tables.get(target ?? '')?.custom;
    const concern = target && !isLoop && typeof value === 'string' && findConcern(resolver, target, value);
    if (concern) return concern;
  }
  return undefined;
}

/** The slots, in play order, that the row at an address bears on. For a setting, or a row of every restaurant, that is all. */
export function listConcernedSlots(resolver: Resolver, address: Address | undefined): readonly string[] {
  const order = listEverySlot(resolver);
  const concerns = address?.key === undefined ? undefined : findConcern(resolver, address.table, address.key);
  return concerns ? order.filter(concerns) : order;
}
