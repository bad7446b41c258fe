import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type CampaignSlot, readCampaign } from './campaign.ts';
import { viewFromSlot } from './slot-view.ts';
import { templates } from './tables.ts';

export interface Lesson {
  readonly slot: CampaignSlot;
  /** The mechanics that no earlier slot has. */
  readonly mechanics: readonly string[];
}

/**
 * What each slot of a tutorial city brings in. The list stops at a slot whose template is bad, since what it
 * teaches is unknown.
 */
export function listLessons(resolver: Resolver): Lesson[] {
  const { cities } = readCampaign(resolver);
  const known = new Set<string>();
  const lessons: Lesson[] = [];
  for (const city of cities.slice(0, cities.findLastIndex(({ tutorial }) => tutorial) + 1)) {
    for (const slot of city.slots) {
      const met = viewFromSlot(resolver, slot.key).value(templates, slot.template ?? '', 'mechanics');
      if (!met) return lessons;
      const mechanics = [...new Set(met)].filter((mechanic) => !known.has(mechanic));
      for (const mechanic of mechanics) known.add(mechanic);
      if (city.tutorial) lessons.push({ slot, mechanics });
    }
  }
  return lessons;
}
