import { compileRule } from '#core/engine/formula/rules.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type CampaignSlot, readCampaign } from './campaign.ts';
import { gates, progressionSettings } from './tables.ts';

/** A point of the campaign: the start of a slot, or the end of the last. */
export interface Stop {
  readonly slotsCompleted: number;
  /** Missing at the end of the campaign. */
  readonly slot: CampaignSlot | undefined;
  /** Missing where the formula has no answer. */
  readonly playerLevel: number | undefined;
}

/** Every stop that a player comes to. There are none after the start of an endless slot. */
export function listStops(resolver: Resolver): readonly Stop[] {
  return resolver.memo('campaign stops', () => {
    const { cities, slots } = readCampaign(resolver);
    const rule = resolver.value(progressionSettings, SINGLE_KEY, 'playerLevel');
    const stops: Stop[] = [];
    for (const slot of slots.length > 0 ? [...slots, undefined] : []) {
      const level = rule && compileRule(rule)(stops.length, slot?.cityIndex ?? cities.length);
      stops.push({ slotsCompleted: stops.length, slot, playerLevel: Number.isFinite(level) ? level : undefined });
      if (slot?.endless) break;
    }
    return stops;
  });
}

export interface PlacedGate {
  readonly key: string;
  readonly name: string;
  /** What opens it. Missing unless exactly one of the two is given, and good. */
  readonly trigger: { readonly slot: string } | { readonly playerLevel: number } | undefined;
  /** Where it opens. Missing if it never does. */
  readonly stop: Stop | undefined;
}

/** Every gate, in the order in which they open, and then those that never do. */
export function placeGates(resolver: Resolver): PlacedGate[] {
  const stops = listStops(resolver);
  const { slotsByKey } = readCampaign(resolver);
  const placed = [...new Set(resolver.keys(gates.name))].map((key): PlacedGate => {
    const name = nameOfRow(resolver, gates.name, key);
    const slot = resolver.value(gates, key, 'slot');
    const playerLevel = resolver.value(gates, key, 'playerLevel');
    if (typeof slot === 'string' && playerLevel === null) {
      return { key, name, trigger: { slot }, stop: stops[slotsByKey.get(slot)?.order ?? -1] };
    }
    if (slot === null && typeof playerLevel === 'number') {
      return { key, name, trigger: { playerLevel }, stop: stops.find((at) => (at.playerLevel ?? 0) >= playerLevel) };
    }
    return { key, name, trigger: undefined, stop: undefined };
  });
  const orderOf = ({ stop }: PlacedGate) => stop?.slotsCompleted ?? stops.length;
  return placed.sort((a, b) => orderOf(a) - orderOf(b));
}

/** The highest level that a player reaches, if the formula gives any. */
export function findTopLevel(resolver: Resolver): number | undefined {
  const levels = listStops(resolver).flatMap(({ playerLevel }) => playerLevel ?? []);
  return levels.length > 0 ? Math.floor(levels.reduce((a, b) => Math.max(a, b))) : undefined;
}
