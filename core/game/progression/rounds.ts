import type { Text } from '#core/base/text/text.ts';
import { type CampaignCity, groupRounds } from './campaign.ts';
import { messages } from './messages.ts';

export interface StrayCity {
  readonly city: CampaignCity;
  /** The round that it breaks into. */
  readonly among: number;
}

/** Wherever the round goes back, the shorter of the two runs of cities is taken to be the one out of place. */
export function findStrayCities(cities: readonly CampaignCity[]): StrayCity[] {
  const runs = groupRounds({ cities });
  const strays = runs.flatMap((run, at) => {
    const before = runs[at - 1];
    if (!before || before.round < run.round) return [];
    const [stray, host] = before.cities.length <= run.cities.length ? [before, run] : [run, before];
    return stray.cities.map((city) => [city, { city, among: host.round }] as const);
  });
  return [...new Map(strays).values()];
}

export function describeStray({ city, among }: StrayCity): Text {
  return messages.roundSplit({ city: city.name, round: city.round, among });
}
