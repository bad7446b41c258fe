import { type Campaign, groupRounds } from '../progression/campaign.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { findWorstWait } from '../simulation/slot-run.ts';
import { type CampaignReport, sumSlots } from './campaign-report.ts';
import type { Clock } from './curves.ts';
import { type Flag, flagLongestWait } from './flags.ts';

export type Grouping = 'slot' | 'city' | 'round';

/** A slot, a city or a round. */
export interface Period {
  /** The slot's or the city's key, or the round's number. */
  readonly key: string;
  readonly slots: readonly string[];
}

export function listPeriods(campaign: Campaign, grouping: Grouping): Period[] {
  const keysOf = (slots: Campaign['slots']) => slots.map(({ key }) => key);
  if (grouping === 'slot') return campaign.slots.map(({ key }) => ({ key, slots: [key] }));
  if (grouping === 'city') return campaign.cities.map(({ key, slots }) => ({ key, slots: keysOf(slots) }));
  return groupRounds(campaign).map(({ round, cities }) => ({
    key: String(round),
    slots: keysOf(cities.flatMap(({ slots }) => slots)),
  }));
}

/**
 * One figure for each period in which the player played, placed by the period's number from 1. Slots are matched by
 * key, so a baseline with fewer or more slots still lines up with the present campaign.
 */
export function measurePeriods(
  { slots }: CampaignReport,
  periods: readonly Period[],
  measure: (played: readonly CampaignSlot[]) => number,
): [place: number, value: number][] {
  const byKey = groupBySlot(slots);
  return periods.flatMap((period, at) => {
    const played = period.slots.flatMap((key) => byKey.get(key) ?? []);
    const value = played.length > 0 ? measure(played) : Number.NaN;
    return Number.isFinite(value) ? [[at + 1, value]] : [];
  });
}

/** The longest wait that any of some players has in a period. */
export function flagPeriod(reports: readonly CampaignReport[], period: Period): Flag | undefined {
  const [worst] = reports
    .flatMap(({ policy, slots }) => {
      const run = findWorstWait(slots.filter(({ key }) => period.slots.includes(key)));
      return run ? flagLongestWait(policy, run) : [];
    })
    .sort((a, b) => b.size - a.size);
  return worst;
}

/** The time from the start of the campaign to the end of some slots. */
export function findFinishSeconds(played: readonly CampaignSlot[], clock: Clock): number {
  return Math.max(
    ...played.map((slot) => slot[clock] + (clock === 'seconds' ? slot.startSeconds : slot.startPlaySeconds)),
  );
}

/** How far apart each of the three goals comes, slot by slot: a star on average, the restaurant, and its city. */
export function measureHorizons(report: CampaignReport, campaign: Campaign, clock: Clock) {
  const periods = listPeriods(campaign, 'slot');
  const citySeconds = new Map<string, number>();
  for (const slot of report.slots) citySeconds.set(slot.city, (citySeconds.get(slot.city) ?? 0) + slot[clock]);
  return {
    star: measurePeriods(report, periods, (played) => sumSlots(played, clock) / sumSlots(played, 'stars')),
    restaurant: measurePeriods(report, periods, (played) => sumSlots(played, clock)),
    city: measurePeriods(report, periods, ([slot]) => citySeconds.get(slot?.city ?? '') ?? 0),
  };
}

/** The runs of each slot. Resets of the campaign make for more than one. */
export function groupBySlot(slots: Iterable<CampaignSlot>): ReadonlyMap<string, readonly CampaignSlot[]> {
  const byKey = new Map<string, CampaignSlot[]>();
  for (const slot of slots) if (!byKey.get(slot.key)?.push(slot)) byKey.set(slot.key, [slot]);
  return byKey;
}
