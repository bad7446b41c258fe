import { countLeading } from '#core/base/math/bisect.ts';
import { EVERY_STATION } from './bundle.ts';
import type { Candidate } from './candidate.ts';
import type { Survey } from './survey.ts';

/** Keeps a cost that has been paid in full from seeming a hair short. */
const HEADROOM = 1 + 1e-6;

/** A few candidates that change together, with a floor under their scores by which most rounds pass them all over. */
export class Shelf {
  /** The station that they belong to, if any. */
  readonly station: number | null;
  /** Each costs more than the one before. */
  readonly steps: readonly Candidate[];
  /** Those with a level left, dearest first. */
  upgrades: Candidate[] = [];
  scan = 0;
  /** Since the last scan: the stations at which something was bought or repriced, and those that changed in any way. */
  bought = EVERY_STATION;
  changed = EVERY_STATION;

  // What the last scan found, and what has been spent on it since.
  private costReads = EVERY_STATION;
  private gainReads = 0;
  private follows = 0;
  private followsAll = false;
  private leastCost = Infinity;
  private leastPayback = Infinity;
  private leastUnweighed = Infinity;
  private spent = Infinity;

  constructor(station: number | null, steps: readonly Candidate[]) {
    this.station = station;
    this.steps = steps;
  }

  /**
   * Takes in a round's changes, and gives a score that none here is under. A cost falls by no more than was spent, and a
   * gain grows no faster than the stations that it follows.
   */
  findFloor(survey: Survey, secondsPerCoin: number): number {
    this.bought |= survey.bought;
    this.changed |= survey.changed;
    if (((survey.repriced & this.costReads) | (survey.changed & this.gainReads)) !== 0) return 0;
    let growth = (this.follows & survey.grown) === 0 ? 1 : survey.growth;
    if (this.followsAll && survey.totalGrowth > growth) growth = survey.totalGrowth;
    if (growth === Infinity) return 0;
    if (growth > 1) this.leastPayback /= growth;
    if ((survey.bought & this.costReads) !== 0) this.spent += survey.spent * HEADROOM;
    const { spent, leastCost } = this;
    const score = leastCost * secondsPerCoin + this.leastPayback;
    const floor = spent === 0 ? score : spent < leastCost ? score * (1 - spent / leastCost) : 0;
    const unweighed = (this.leastUnweighed - spent) * secondsPerCoin;
    return Math.min(floor, unweighed);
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
    this.spent = 0;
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
    // An upgrade that gains nothing would only drag the floor down. Buying it voids the floor anyway.
    if (payback === Infinity && candidate.kind === 'upgrade') return;
    if (cost < this.leastCost) this.leastCost = cost;
    if (payback < this.leastPayback) this.leastPayback = payback;
  }

  removeUpgrade(candidate: Candidate): void {
    const { upgrades } = this;
    for (let at = upgrades.lastIndexOf(candidate); at < upgrades.length - 1; at++)
      upgrades[at] = upgrades[at + 1] as Candidate;
    upgrades.pop();
    this.spent = Infinity;
  }

  addUpgrade(candidate: Candidate): void {
    const place = countLeading(this.upgrades, ({ listPrice }) => listPrice > candidate.listPrice);
    this.upgrades.splice(place, 0, candidate);
  }
}
