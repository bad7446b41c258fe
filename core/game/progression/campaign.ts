import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { cities, slots, templates } from './tables.ts';

export interface CampaignSlot {
  readonly key: string;
  readonly name: string;
  /** Missing while the ID settings are bad. */
  readonly id: number | undefined;
  readonly city: string;
  readonly cityIndex: number;
  readonly position: number;
  /** How many slots are played before this one. */
  readonly order: number;
  /** Missing when the cell is blank or bad, as is `layout`. */
  readonly template: string | undefined;
  readonly layout: string | undefined;
  readonly endless: boolean;
}

export interface CampaignCity {
  readonly key: string;
  readonly name: string;
  readonly index: number;
  readonly round: number;
  readonly skin: string;
  readonly tutorial: boolean;
  readonly slots: readonly CampaignSlot[];
}

export interface Campaign {
  readonly cities: readonly CampaignCity[];
  /** In play order. */
  readonly slots: readonly CampaignSlot[];
  readonly slotsByKey: ReadonlyMap<string, CampaignSlot>;
}

/** The cities and their slots. Rows with bad cells are kept, since an editor must show what needs mending. */
export function readCampaign(resolver: Resolver): Campaign {
  return resolver.memo('campaign outline', () => {
    const played: CampaignSlot[] = [];
    const seen = new Set<string>();
    const outline = resolver.keys(cities.name).flatMap((city, index): CampaignCity[] => {
      if (seen.has(city)) return [];
      seen.add(city);
      const own = resolver.keys(slots.name, city).map(
        (key, at): CampaignSlot => ({
          key,
          name: resolver.value(slots, key, 'name') || key,
          id: resolver.value(slots, key, 'id'),
          city,
          cityIndex: index,
          position: at + 1,
          order: played.length + at,
          template: resolver.value(slots, key, 'template'),
          layout: resolver.value(slots, key, 'layout') ?? undefined,
          endless: resolver.value(slots, key, 'endless') ?? false,
        }),
      );
      for (const slot of own) played.push(slot);
      return [
        {
          key: city,
          name: resolver.value(cities, city, 'name') || city,
          index,
          round: resolver.value(cities, city, 'round') ?? 1,
          skin: resolver.value(cities, city, 'skin') ?? '',
          tutorial: resolver.value(cities, city, 'tutorial') ?? false,
          slots: own,
        },
      ];
    });
    return { cities: outline, slots: played, slotsByKey: new Map(played.map((slot) => [slot.key, slot])) };
  });
}

/** The slots of each template, in play order. An unused template has none. */
export function groupSlotsByTemplate(resolver: Resolver): ReadonlyMap<string, readonly CampaignSlot[]> {
  return resolver.memo('slots by template', () => {
    const uses = new Map(resolver.keys(templates.name).map((key): [string, CampaignSlot[]] => [key, []]));
    for (const slot of readCampaign(resolver).slots) uses.get(slot.template ?? '')?.push(slot);
    return uses;
  });
}

/** Runs of cities that share a round, in play order. */
export function groupRounds(campaign: Pick<Campaign, 'cities'>): { round: number; cities: CampaignCity[] }[] {
  const rounds: { round: number; cities: CampaignCity[] }[] = [];
  for (const city of campaign.cities) {
    const last = rounds.at(-1);
    if (last?.round === city.round) last.cities.push(city);
    else rounds.push({ round: city.round, cities: [city] });
  }
  return rounds;
}

/** The place that a city is a visit to: NewYork3, in round 3, is NewYork. */
export function placeOf({ key, round }: CampaignCity): string {
  return key.replace(new RegExp(`(?<=.)${round}$`), '');
}
