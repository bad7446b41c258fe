import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listCities, listEvents } from './slot-view.ts';
import { cities, slots, templates } from './tables.ts';

export interface CampaignSlot {
  readonly key: string;
  readonly name: string;
  /** Missing while the ID settings are bad. */
  readonly id: number | undefined;
  /** Missing in the campaign. */
  readonly event?: string;
  readonly city: string;
  /** Within the campaign, or the event. */
  readonly cityIndex: number;
  readonly position: number;
  /** How many slots come before this one in its list. */
  readonly order: number;
  /** Missing when the cell is blank or bad, as is `layout`. */
  readonly template: string | undefined;
  readonly layout: string | undefined;
  readonly endless: boolean;
}

export interface CampaignCity {
  readonly key: string;
  readonly name: string;
  /** Missing in the campaign. */
  readonly event?: string;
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

function outline(resolver: Resolver, tracks: readonly (string | undefined)[]): Campaign {
  const played: CampaignSlot[] = [];
  const seen = new Set<string>();
  const readCity = (event: string | undefined, city: string, index: number): CampaignCity[] => {
    if (seen.has(city)) return [];
    seen.add(city);
    const own = resolver.keys(slots.name, city).map(
      (key, at): CampaignSlot => ({
        key,
        name: nameOfRow(resolver, slots.name, key),
        id: resolver.value(slots, key, 'id'),
        event,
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
        name: nameOfRow(resolver, cities.name, city),
        event,
        index,
        round: resolver.value(cities, city, 'round') ?? 1,
        skin: resolver.value(cities, city, 'skin') ?? '',
        tutorial: resolver.value(cities, city, 'tutorial') ?? false,
        slots: own,
      },
    ];
  };
  const listed = tracks.flatMap((event) =>
    listCities(resolver, event).flatMap((city, at) => readCity(event, city, at)),
  );
  return { cities: listed, slots: played, slotsByKey: new Map(played.map((slot) => [slot.key, slot])) };
}

/**
 * The cities of the campaign, or of one event, and their slots. Rows with bad cells are kept, since an editor must show
 * what needs mending.
 */
export function readCampaign(resolver: Resolver, event?: string): Campaign {
  return resolver.memo(`campaign outline ${event ?? ''}`, () => outline(resolver, [event]));
}

/** The campaign followed by every event, for whatever shows or edits any slot. */
export function readWorld(resolver: Resolver): Campaign {
  if (listEvents(resolver).length === 0) return readCampaign(resolver);
  return resolver.memo('world outline', () => outline(resolver, [undefined, ...listEvents(resolver)]));
}

/** The slots of each template, the campaign's first. An unused template has none. */
export function groupSlotsByTemplate(resolver: Resolver): ReadonlyMap<string, readonly CampaignSlot[]> {
  return resolver.memo('slots by template', () => {
    const uses = new Map(resolver.keys(templates.name).map((key): [string, CampaignSlot[]] => [key, []]));
    for (const slot of readWorld(resolver).slots) uses.get(slot.template ?? '')?.push(slot);
    return uses;
  });
}

export interface Round {
  readonly round: number;
  readonly event?: string;
  readonly cities: CampaignCity[];
}

/** Runs of cities that share a round, in play order. An event's cities are one run. */
export function groupRounds(campaign: Pick<Campaign, 'cities'>): Round[] {
  const rounds: Round[] = [];
  for (const city of campaign.cities) {
    const [last, { round, event }] = [rounds.at(-1), city];
    if (last && last.event === event && (event !== undefined || last.round === round)) last.cities.push(city);
    else rounds.push({ round, event, cities: [city] });
  }
  return rounds;
}

/** The place that a city is a visit to: NewYork3, in round 3, is NewYork. */
export function placeOf({ key, round }: CampaignCity): string {
  return key.replace(new RegExp(`(?<=.)${round}$`), '');
}
