import { countLeading } from '#core/base/math/bisect.ts';
import { EVERY_STATION } from './bundle.ts';
import type { Candidate } from './candidate.ts';
import type { Survey } from './survey.ts';

/** The candidates of one station, or of none, with a floor under their scores by which most rounds pass them all over. */
export class Shelf {
  /** The station, or null. */
  readonly station: number | null;
  /** Its next level and its next cooker, or the next shared milestone. */
  readonly singles: Candidate[] = [];
  /** Nearest first. */
  readonly milestones: Candidate[] = [];
  /** Those with a level left, dearest first. */
  upgrades: Candidate[] = [];
  scan = 0;
  /** Since the last scan: the stations at which something was bought or repriced, and those that changed in any way. */
  bought = EVERY_STATION;
  changed = EVERY_STATION;

  // What the last scan found. A change to what it reads voids that, and growth in what it follows lowers the payback.
  private costReads = EVERY_STATION;
  private gainReads = 0;
  private follows = 0;
  private followsAll = false;
  private leastCost = 0;
  private leastPayback = 0;
  private leastUnweighed = 0;

  constructor(station: number | null) {
    this.station = station;
  }

  get isVoid(): boolean {
    return ((this.bought & this.costReads) | (this.changed & this.gainReads)) !== 0;
  }

  /** Takes in a round's changes. */
  see(survey: Survey): void {
    this.bought |= survey.bought;
    this.changed |= survey.changed;
    let growth = (this.follows & survey.grown) === 0 ? 1 : survey.growth;
    if (this.followsAll && survey.totalGrowth > growth) growth = survey.totalGrowth;
    if (growth > 1) this.leastPayback = growth === Infinity ? 0 : this.leastPayback / growth;
  }

  /** No score here is lower, unless it `isVoid`. */
  findFloor(secondsPerCoin: number): number {
    return Math.min(this.leastCost * secondsPerCoin + this.leastPayback, this.leastUnweighed * secondsPerCoin);
  }

  beginScan(costReads: number): void {
    this.scan++;
    this.costReads = costReads;
    this.gainReads = this.follows = 0;
    this.followsAll = false;
    this.leastCost = this.leastPayback = this.leastUnweighed = Infinity;
  }

  endScan(): void {
    this.bought = this.changed = 0;
  }

  /** For a candidate that is too dear to weigh, or no goal at all. */
  noteUnweighed(cost: number, costReads: number): void {
    this.costReads |= costReads;
    if (cost < this.leastUnweighed) this.leastUnweighed = cost;
  }

  /** Its `gain` may be a ceiling. */
  note(candidate: Candidate): void {
    const { cost, gain, flat, perValue, perAutoValue } = candidate;
    let payback = gain > 0 ? cost / gain : Infinity;
    this.costReads |= candidate.costReads;
    if (candidate.isSteady) this.follows |= candidate.reads;
    else this.gainReads |= candidate.reads;
    if (perValue !== 0 || perAutoValue !== 0) {
      this.followsAll = true;
      // A gain that is one figure less another may grow faster than either.
      if (flat < 0 || perValue < 0 || perAutoValue < 0) payback = 0;
    }
    if (cost < this.leastCost) this.leastCost = cost;
    if (payback < this.leastPayback) this.leastPayback = payback;
  }

  removeUpgrade(candidate: Candidate): void {
    const { upgrades } = this;
    for (let at = upgrades.lastIndexOf(candidate); at < upgrades.length - 1; at++)
      upgrades[at] = upgrades[at + 1] as Candidate;
    upgrades.pop();
  }

  addUpgrade(candidate: Candidate): void {
    const place = countLeading(this.upgrades, ({ listPrice }) => listPrice > candidate.listPrice);
    this.upgrades.splice(place, 0, candidate);
  }
}
