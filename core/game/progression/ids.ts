import { pairRows } from '#core/engine/project/identity.ts';
import { type Project, rowsOf, SINGLE_KEY } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { hasSameSchema } from '#core/engine/systems/schema.ts';
import { type Campaign, type CampaignCity, type CampaignSlot, readCampaign, readWorld } from './campaign.ts';
import { events } from './event-tables.ts';
import { listEvents } from './slot-view.ts';
import { cities, MAX_SLOT_ID, progressionSettings, slots, templates } from './tables.ts';

export interface IdEncoding {
  readonly offset: number;
  readonly stride: number;
}

/** Nothing, while either setting is bad. */
export function readEncoding(resolver: Resolver): IdEncoding | undefined {
  const offset = resolver.value(progressionSettings, SINGLE_KEY, 'idOffset');
  const stride = resolver.value(progressionSettings, SINGLE_KEY, 'idStride');
  return offset === undefined || stride === undefined ? undefined : { offset, stride };
}

export function encodeId({ offset, stride }: IdEncoding, cityIndex: number, position: number): number {
  return offset + cityIndex * stride + position;
}

/** A round offset for an event, past every other ID, that leaves the campaign room to grow tenfold. */
export function findFreeOffset(resolver: Resolver, event?: string): number {
  const { offset, stride } = readEncoding(resolver) ?? { offset: 0, stride: 100 };
  const { cities, slots } = readWorld(resolver);
  const room = 10 * stride * Math.max(100, cities.filter((city) => city.event === undefined).length);
  let block = 1;
  while (block < room) block *= 10;
  const taken = [
    ...slots.flatMap((slot) => (event === undefined || slot.event !== event ? (slot.id ?? []) : [])),
    ...listEvents(resolver).flatMap((key) => (key === event ? [] : (resolver.value(events, key, 'idOffset') ?? []))),
  ];
  return block * (Math.floor(taken.reduce((a, b) => Math.max(a, b), offset) / block) + 1);
}

export interface DecodedId {
  readonly cityIndex: number;
  /** 0 is the ID between two cities, which no slot should have. */
  readonly position: number;
  readonly city: CampaignCity | undefined;
  /** The slots that have the ID: none if it is spare, and several if cities overlap. */
  readonly slots: readonly CampaignSlot[];
}

/** Nothing, for a number that is not whole or that comes before the first ID. */
export function decodeId(campaign: Campaign, encoding: IdEncoding, id: number): DecodedId | undefined {
  if (!Number.isSafeInteger(id) || id <= encoding.offset) return undefined;
  const cityIndex = Math.floor((id - encoding.offset) / encoding.stride);
  return {
    cityIndex,
    position: id - encodeId(encoding, cityIndex, 0),
    city: campaign.cities.find(({ index }) => index === cityIndex),
    slots: campaign.slots.filter((slot) => encodeId(encoding, slot.cityIndex, slot.position) === id),
  };
}

/** The cities whose IDs count from one offset: the campaign's, or an event's. */
export interface Track {
  readonly event?: string;
  readonly campaign: Campaign;
  readonly encoding: IdEncoding;
}

/** The campaign under an encoding, which need not be the project's, and then each event that has a good offset. */
export function listTracks(resolver: Resolver, encoding: IdEncoding): [Track, ...Track[]] {
  const ofEvents = listEvents(resolver).flatMap((event) => {
    const offset = resolver.value(events, event, 'idOffset');
    return offset === undefined
      ? []
      : { event, campaign: readCampaign(resolver, event), encoding: { ...encoding, offset } };
  });
  return [{ campaign: readCampaign(resolver), encoding }, ...ofEvents];
}

/** The track that has an ID, or else the one whose offset is the nearest below it. */
export function findTrack(tracks: readonly [Track, ...Track[]], id: number): Track {
  const below = tracks
    .filter(({ encoding }) => encoding.offset < id)
    .sort((a, b) => b.encoding.offset - a.encoding.offset);
  return below.find(({ campaign, encoding }) => decodeId(campaign, encoding, id)?.slots[0]) ?? below[0] ?? tracks[0];
}

/** The highest ID that the campaign can grow to: the largest of all, or the offset of an event above it. */
export function findIdLimit([{ encoding }, ...ofEvents]: readonly [Track, ...Track[]]): number {
  return Math.min(MAX_SLOT_ID, ...ofEvents.map((track) => track.encoding.offset).filter((at) => at >= encoding.offset));
}

/** The IDs that slots of different tracks share. */
export function listClashes(tracks: readonly Track[]): number[] {
  const seen = new Set<number>();
  const clashes = tracks.flatMap(({ campaign, encoding }) => {
    const ids = new Set(campaign.slots.map(({ cityIndex, position }) => encodeId(encoding, cityIndex, position)));
    return [...ids].filter((id) => seen.has(id) || !seen.add(id));
  });
  return [...new Set(clashes)];
}

export interface CityIds {
  readonly city: CampaignCity;
  readonly firstId: number;
  readonly lastId: number;
  /** How many more slots fit. Below 0, the city has too many. */
  readonly spareSlots: number;
}

export interface IdSurvey {
  readonly cities: readonly CityIds[];
  readonly highestId: number;
  readonly collisions: readonly { readonly id: number; readonly slots: readonly CampaignSlot[] }[];
  /** The slots whose IDs a save cannot hold. */
  readonly overflowing: readonly CampaignSlot[];
  /** The least stride that has room for the fullest city. */
  readonly leastStride: number;
  /** How many more cities, each as full as the fullest, fit under the limit: by default the largest ID. */
  readonly spareCities: number;
}

/** What an encoding makes of a campaign. It need not be the project's, so that one can be tried before it is set. */
export function surveyIds(campaign: Campaign, encoding: IdEncoding, limit = MAX_SLOT_ID): IdSurvey {
  const byId = new Map<number, CampaignSlot[]>();
  let highestId = 0;
  for (const slot of campaign.slots) {
    const id = encodeId(encoding, slot.cityIndex, slot.position);
    byId.set(id, [...(byId.get(id) ?? []), slot]);
    highestId = Math.max(highestId, id);
  }
  const mostSlots = campaign.cities.reduce((most, city) => Math.max(most, city.slots.length), 1);
  const lastIndexThatFits = Math.floor((limit - encoding.offset - mostSlots) / encoding.stride);
  return {
    cities: campaign.cities.map((city) => ({
      city,
      firstId: encodeId(encoding, city.index, 1),
      lastId: encodeId(encoding, city.index, city.slots.length),
      spareSlots: encoding.stride - 1 - city.slots.length,
    })),
    highestId,
    collisions: [...byId].filter(([, sharing]) => sharing.length > 1).map(([id, sharing]) => ({ id, slots: sharing })),
    overflowing: [...byId].flatMap(([id, sharing]) => (id > MAX_SLOT_ID ? sharing : [])),
    leastStride: mostSlots + 1,
    spareCities: Math.max(0, lastIndexThatFits - (campaign.cities.at(-1)?.index ?? -1)),
  };
}

export interface Renumbering {
  /** The slot as it was. */
  readonly slot: CampaignSlot;
  readonly from: number;
  /** Missing if the slot is removed. The same as `from` if only its template changes. */
  readonly to: number | undefined;
  /** The slot that a save holding the old ID would find, if any. */
  readonly heir: CampaignSlot | undefined;
}

/** For each key that a table had, the key of that row afterwards, unless it is gone. */
function followRows(before: Project, after: Project, table: string): Map<string | undefined, string | undefined> {
  const [old, now] = [rowsOf(before, table), rowsOf(after, table)];
  return new Map(
    pairRows(old, now).flatMap((source, at) => (source === undefined ? [] : [[old[source]?.key, now[at]?.key]])),
  );
}

/** The slots whose IDs move, go, or come to mean another restaurant, in their old order. */
export function findRenumberings(before: Resolver, project: Project): Renumbering[] {
  const after = new Resolver(project);
  const [was, is] = [readEncoding(before), readEncoding(after)];
  // Every edit asks this, and nearly all of them stop here.
  const isSame = (table: string) => rowsOf(before.project, table) === rowsOf(project, table);
  if (
    [cities.name, slots.name, events.name].every(isSame) &&
    hasSameSchema(before.project, project) &&
    was?.offset === is?.offset &&
    was?.stride === is?.stride
  )
    return [];

  const next = readWorld(after);
  const byId = new Map(next.slots.map((slot) => [slot.id, slot]));
  const newKeys = followRows(before.project, project, slots.name);
  const newTemplates = followRows(before.project, project, templates.name);
  return [...readWorld(before).slotsByKey.values()].flatMap((slot): Renumbering[] => {
    const [from, key] = [slot.id, newKeys.get(slot.key)];
    const same = key === undefined ? undefined : next.slotsByKey.get(key);
    // A slot that a bad cell leaves with no ID for now is a problem, and no change of meaning.
    if (from === undefined || (key !== undefined && same?.id === undefined)) return [];
    const isOtherRestaurant = slot.template && same?.template && newTemplates.get(slot.template) !== same.template;
    return same?.id === from && !isOtherRestaurant ? [] : [{ slot, from, to: same?.id, heir: byId.get(from) }];
  });
}
