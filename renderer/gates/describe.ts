import { nameOfRow } from '#core/grid/row-names.ts';
import type { Stop } from '#core/progression/gates.ts';
import type { Resolver } from '#core/resolve/resolver.ts';
import type { Text } from '#core/text/text.ts';
import { messages } from './messages.ts';

export function describeStop(resolver: Resolver, { slot }: Stop): Text {
  return slot
    ? messages.slotInCity({ slot: slot.name, city: nameOfRow(resolver, 'cities', slot.city) })
    : messages.theEnd;
}
