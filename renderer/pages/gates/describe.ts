import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Stop } from '#core/game/progression/gates.ts';
import { messages } from './messages.ts';

export function describeStop(resolver: Resolver, { slot }: Stop): Text {
  return slot
    ? messages.slotInCity({ slot: slot.name, city: nameOfRow(resolver, 'cities', slot.city) })
    : messages.theEnd;
}
