import { createContext } from 'react';
import type { Text } from '#core/base/text/text.ts';
import { nameSlotInCity } from '#core/game/lab/names.ts';
import { slots } from '#core/game/progression/tables.ts';
import { t } from '../state/appearance.ts';
import { getResolver } from '../state/project.ts';
import { messages } from './messages.ts';

/** The key of the slot that the charts within show. */
export const SlotContext = createContext<string | undefined>(undefined);

/** A saved chart has no picker beside it, so its name says which restaurant it shows. */
export function nameChart(title: Text | string, slot: string | undefined): string {
  if (slot === undefined) return t(title);
  const resolver = getResolver();
  const id = String(resolver.value(slots, slot, 'id') ?? slot);
  return t(messages.ofSlot({ title, slot: nameSlotInCity(resolver, slot), id }));
}
