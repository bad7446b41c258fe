import type { Text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { isPlainClicker } from '../economy/plain-clicker.ts';
import { stations } from '../economy/tables.ts';
import { readWorld } from '../progression/campaign.ts';
import type { PurchaseRecord } from '../simulation/purchases.ts';
import { messages } from './messages.ts';

/** A slot's own name, or else its restaurant's. */
export function nameSlot(resolver: Resolver, key: string): string {
  const { name = key, template } = readWorld(resolver).slotsByKey.get(key) ?? {};
  return name === key && template !== undefined ? nameOfRow(resolver, 'templates', template) : name;
}

/** "New York · Café", as one restaurant stands in many cities. */
export function nameSlotInCity(resolver: Resolver, key: string): string {
  const { cities, slotsByKey } = readWorld(resolver);
  const city = cities.length > 1 ? slotsByKey.get(key)?.city : undefined;
  const name = nameSlot(resolver, key);
  return city === undefined ? name : `${nameOfRow(resolver, 'cities', city)} · ${name}`;
}

export function nameStation(resolver: Resolver, key: string): string {
  const dish = resolver.value(stations, key, 'dish');
  return dish === undefined ? key : nameOfRow(resolver, 'dishes', dish);
}

type Named = Pick<PurchaseRecord, 'kind' | 'key' | 'level'>;

function nameBought(resolver: Resolver, { kind, key }: Named): string {
  return kind === 'upgrade' ? nameOfRow(resolver, 'upgrades', key) : nameStation(resolver, key);
}

const CLICKER_WORDS = { ...messages, open: messages.first, level: messages.nth, levels: messages.upTo };

const chooseWords = ({ project }: Resolver) => (isPlainClicker(project) ? CLICKER_WORDS : messages);

export function describePurchase(resolver: Resolver, purchase: Named): Text {
  return chooseWords(resolver)[purchase.kind]({ name: nameBought(resolver, purchase), level: purchase.level });
}

/** Many purchases in few words, with openings first: forty levels of one station are "Tea to level 41". */
export function summarisePurchases(
  resolver: Resolver,
  purchases: readonly PurchaseRecord[],
): { text: Text; address: string }[] {
  const groups = new Map<string, { last: PurchaseRecord; count: number }>();
  for (const last of [
    ...purchases.filter(({ kind }) => kind === 'open'),
    ...purchases.filter(({ kind }) => kind !== 'open'),
  ]) {
    const id = `${last.kind}.${last.key}`;
    groups.set(id, { last, count: (groups.get(id)?.count ?? 0) + 1 });
  }
  return [...groups.values()].map(({ last, count }) => {
    const { open, levels, cookers, upgrade } = chooseWords(resolver);
    const wording = { open, level: levels, cooker: cookers, upgrade };
    return {
      text: wording[last.kind]({ name: nameBought(resolver, last), level: last.level, count }),
      address: last.address,
    };
  });
}
