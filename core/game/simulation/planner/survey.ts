import type { Restaurant, Station } from '#core/runtime/restaurant.ts';
import type { Taste } from '../chooser.ts';
import { EVERY_STATION, markStation } from './bundle.ts';
import type { Candidate } from './candidate.ts';
import { type Ladder, recallLadders } from './ladders.ts';
import { MeanTakings } from './mean-takings.ts';

/** How the restaurant stands at the start of a round, and what has changed since the round before. */
export class Survey {
  readonly mean: MeanTakings;
  /** Over the day. */
  takings = 0;
  /** The stations at which something was bought or repriced, those that changed in any way, and those that earn more. */
  bought = 0;
  changed = 0;
  grown = 0;
  /** The stations whose prices changed, and what all purchases cost. */
  repriced = 0;
  spent = 0;
  /** The most that one station's takings were multiplied by, and the same for the whole kitchen. */
  growth = 1;
  totalGrowth = 1;
  /** Rises whenever a candidate that only multiplies may have come to multiply by more. */
  era = 0;
  private readonly restaurant: Restaurant;
  private readonly ladder: Ladder;
  private isAllNew = true;
  private boughtSince = 0;
  private spentSince = 0;
  /** By station: its part of the takings, its bonuses' revision and its cost factor. */
  private readonly parts: Float64Array;
  private readonly revisions: Float64Array;
  private readonly costFactors: Float64Array;
  private readonly seen = {
    revision: 0,
    costFactor: 0,
    upsets: 0,
    shared: 0,
    rate: 0,
    autoRate: 0,
    value: 0,
    autoValue: 0,
  };

  constructor(restaurant: Restaurant, taste: Taste) {
    this.restaurant = restaurant;
    this.mean = new MeanTakings(restaurant.economy, taste);
    this.ladder = recallLadders(restaurant.economy.template)[0] as Ladder;
    this.parts = new Float64Array(restaurant.stations.length);
    this.revisions = this.parts.slice();
    this.costFactors = this.parts.slice();
  }

  seeBought(station: number | null, cost: number): void {
    this.spentSince += cost;
    this.boughtSince |= markStation(station);
  }

  forgetAll(): void {
    this.isAllNew = true;
  }

  update(): void {
    const { restaurant, mean, seen } = this;
    const { bonuses, kitchenRate, autoRate, kitchenValue, autoValue, wiring } = restaurant;
    const hasNewRate = kitchenRate !== seen.rate || autoRate !== seen.autoRate;
    const isAllChanged = this.isAllNew || bonuses.revision !== seen.revision || (hasNewRate && mean.followsRate);
    if (isAllChanged) mean.measure(restaurant, kitchenRate, autoRate);
    this.takings = mean.flat + mean.perValue * kitchenValue + mean.perAutoValue * autoValue;
    this.bought = this.changed = this.boughtSince;
    this.spent = this.spentSince;
    const costFactor = restaurant.findCostFactor(null);
    this.repriced = costFactor === seen.costFactor ? 0 : EVERY_STATION;
    const shared = this.lookAtStations(isAllChanged);
    const isNewEra =
      this.isAllNew || wiring.upsets !== seen.upsets || shared !== seen.shared || (mean.followsRate && isAllChanged);
    if (isNewEra) this.era++;
    if (isNewEra || this.takings === 0) this.repriced = EVERY_STATION;
    this.bought |= this.repriced;
    this.changed |= isAllChanged ? EVERY_STATION : this.repriced;
    this.totalGrowth = Math.max(findGrowth(seen.value, kitchenValue), findGrowth(seen.autoValue, autoValue));
    this.isAllNew = false;
    this.boughtSince = this.spentSince = 0;
    seen.costFactor = costFactor;
    seen.revision = bonuses.revision;
    seen.upsets = wiring.upsets;
    seen.shared = shared;
    seen.rate = kitchenRate;
    seen.autoRate = autoRate;
    seen.value = kitchenValue;
    seen.autoValue = autoValue;
  }

  /** What a candidate would add to takings, as far as its last trial tells. */
  findGain(candidate: Candidate): number {
    const { restaurant, mean } = this;
    if (!candidate.isSteady)
      return (
        candidate.flat + candidate.perValue * restaurant.kitchenValue + candidate.perAutoValue * restaurant.autoValue
      );
    const { stations, shares, priceFactor } = candidate;
    let gain = 0;
    for (let at = 0; at < candidate.shareCount; at++)
      gain += (shares[at] as number) * (this.parts[stations[at] as number] as number);
    if (priceFactor === 1) return gain;
    return (
      priceFactor * gain +
      (priceFactor - 1) * (mean.perValue * restaurant.kitchenValue + mean.perAutoValue * restaurant.autoValue)
    );
  }

  /** Gives the first shared milestone that two stations still lack. A single station can win any before it. */
  private lookAtStations(isAllChanged: boolean): number {
    const { parts, revisions, costFactors } = this;
    const { stations } = this.restaurant;
    const { perValue, perAutoValue } = this.mean;
    const { nextShared } = this.ladder;
    let lowest = nextShared.length - 1;
    let second = lowest;
    this.grown = 0;
    this.growth = 1;
    for (let index = 0; index < stations.length; index++) {
      const station = stations[index] as Station;
      const { level } = station;
      if (level < second) {
        second = Math.max(level, lowest);
        if (level < lowest) lowest = level;
      }
      const mark = markStation(index);
      if (station.bonuses.revision !== revisions[index]) this.changed |= mark;
      else if ((this.boughtSince & mark) === 0 && !isAllChanged) continue;
      if (station.costFactor !== costFactors[index]) this.repriced |= mark;
      const part = station.rate * station.price * (station.isAutomated ? perValue + perAutoValue : perValue);
      const growth = findGrowth(parts[index] as number, part);
      if (growth > 1) this.grown |= mark;
      if (growth > this.growth) this.growth = growth;
      parts[index] = part;
      revisions[index] = station.bonuses.revision;
      costFactors[index] = station.costFactor;
    }
    return nextShared[second] as number;
  }
}

function findGrowth(before: number, after: number): number {
  return after > before ? after / before : 1;
}
