import { countLeading } from '#core/base/math/bisect.ts';
import type { UpgradeEconomy } from '#core/runtime/economy.ts';
import { applyBonus } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { type Choice, type Chooser, type Goal, isOutOfReach, NEGLIGIBLE, type Taste } from '../chooser.ts';
import { Bundle, EVERY_STATION, markStation, Part } from './bundle.ts';
import { type Ladder, recallLadders } from './ladders.ts';
import { type Gain, WhatIf } from './what-if.ts';

const MILESTONES_AHEAD = 3;

/** A goal that is weighed, with its cost and gain as they were last worked out. */
class Candidate implements Goal, Gain {
  readonly kind: Goal['kind'];
  readonly index: number;
  /** For a level: 0 is the next, and n the nth milestone from here. */
  readonly ahead: number;
  /** The lowest wins a tie. */
  rank: number;
  count = 0;
  /** NaN if there is no such goal. */
  cost = 0;
  /** For an upgrade, what its own next level costs before any multiplier. */
  listPrice = 0;
  flat = 0;
  perValue = 0;
  perAutoValue = 0;
  reads = 0;
  isTried = false;
  /** The last round in which it was weighed. */
  round = -1;

  constructor(kind: Goal['kind'], index: number, rank: number, ahead = 0) {
    this.kind = kind;
    this.index = index;
    this.rank = rank;
    this.ahead = ahead;
  }
}

/**
 * The buyer that weighs bundles, on takings over the whole day. A round works out again only the candidates that read a
 * station which has changed, and leaves out those whose saving alone takes longer than the best score.
 */
export class Planner implements Chooser {
  readonly restaurant: Restaurant;
  goal: Goal | undefined;
  private readonly ladders: readonly Ladder[];
  private readonly bundle: Bundle;
  private readonly whatIf: WhatIf;
  private readonly part = new Part();
  /** Next levels and cookers. */
  private readonly singles: Candidate[] = [];
  /** `MILESTONES_AHEAD` for each station. */
  private readonly milestones: Candidate[] = [];
  private readonly shared: Candidate;
  private readonly upgrades: readonly Candidate[];
  /** Those with a level left, dearest first. */
  private unbought: Candidate[] = [];

  /** How things stood in the last round, and the stations that have changed since. */
  private readonly seenRevisions: Float64Array;
  private seenRevision = -1;
  private seenRate = 0;
  private seenAutoRate = 0;
  private changed = EVERY_STATION;
  private isAllChanged = true;

  private round = 0;
  private secondsPerCoin = 0;
  private leastGain = 0;
  private best: Candidate | undefined;
  private bestScore = 0;
  /** An opening or a level that gains nothing must still be bought some time, to complete the slot. */
  private chore: Candidate | undefined;

  constructor(restaurant: Restaurant, taste: Taste) {
    const { template } = restaurant.economy;
    const width = template.stations.length;
    this.restaurant = restaurant;
    this.ladders = recallLadders(template);
    this.bundle = new Bundle(restaurant);
    this.whatIf = new WhatIf(restaurant, taste);
    this.seenRevisions = new Float64Array(width);
    this.upgrades = Array.from(template.upgrades, (_, index) => new Candidate('upgrade', index, 3 * width + index));
    let rank = 3 * width + this.upgrades.length;
    for (const [index, { maxCookers }] of template.stations.entries()) {
      this.singles.push(new Candidate('level', index, index));
      if (maxCookers > 1) this.singles.push(new Candidate('cooker', index, 2 * width + index));
      for (let ahead = 1; ahead <= MILESTONES_AHEAD; ahead++)
        this.milestones.push(new Candidate('level', index, rank++, ahead));
    }
    this.shared = new Candidate('shared', 0, rank);
    this.resume(-1, undefined);
  }

  pick(): Choice | undefined {
    const { bundle, restaurant } = this;
    if (!(this.goal && bundle.fill(this.goal))) {
      const best = this.choose();
      this.goal = best && { kind: best.kind, index: best.index, count: best.count };
      if (!(this.goal && bundle.fill(this.goal))) return undefined;
    }
    return this.part.take(bundle.findCheapest(), restaurant);
  }

  seePlainLevel({ index }: Choice): void {
    this.changed |= markStation(index);
  }

  seePurchase({ kind, index }: Choice): void {
    if (kind === 'level') this.changed |= markStation(index);
    else if (kind === 'upgrade') this.seeUpgrade(this.upgrades[index] as Candidate);
    else this.isAllChanged = true;
  }

  resume(id: number, goal: Goal | undefined): Choice | undefined {
    this.goal = goal;
    this.isAllChanged = true;
    this.unbought = this.upgrades.filter((each) => this.list(each)).sort((a, b) => b.listPrice - a.listPrice);
    return id < 0 ? undefined : this.part.take(id, this.restaurant);
  }

  /** Reads an upgrade's list price, and tells whether it has a level left. */
  private list(candidate: Candidate): boolean {
    const { economy, upgradeLevels } = this.restaurant;
    const { costs } = economy.template.upgrades[candidate.index] as UpgradeEconomy;
    const level = upgradeLevels[candidate.index] as number;
    if (level < costs.length) candidate.listPrice = costs[level] as number;
    return level < costs.length;
  }

  private seeUpgrade(bought: Candidate): void {
    const { restaurant, unbought } = this;
    this.changed |= markStation((restaurant.economy.template.upgrades[bought.index] as UpgradeEconomy).station);
    // A synergy changes what the levels that it counts are worth.
    for (const { modifier } of restaurant.wiring.circuit.onUpgrades[bought.index] ?? [])
      if (modifier.counter && modifier.counter.station >= 0) this.changed |= markStation(modifier.counter.station);
    for (let at = unbought.lastIndexOf(bought); at < unbought.length - 1; at++)
      unbought[at] = unbought[at + 1] as Candidate;
    unbought.pop();
    if (!this.list(bought)) return;
    unbought.splice(
      countLeading(unbought, ({ listPrice }) => listPrice > bought.listPrice),
      0,
      bought,
    );
  }

  /** Finds what has changed since the last round, and gives the least that any list price is multiplied by. */
  private look(): number {
    const { restaurant, whatIf, seenRevisions } = this;
    const { bonuses, kitchenRate, autoRate } = restaurant;
    const hasNewRate = kitchenRate !== this.seenRate || autoRate !== this.seenAutoRate;
    if (this.isAllChanged || bonuses.revision !== this.seenRevision || (hasNewRate && whatIf.now.followsRate)) {
      whatIf.look();
      this.changed = EVERY_STATION;
    }
    this.isAllChanged = false;
    this.seenRevision = bonuses.revision;
    this.seenRate = kitchenRate;
    this.seenAutoRate = autoRate;
    let leastFactor = restaurant.economy.costMult * applyBonus(1, bonuses.cost);
    for (let index = 0; index < seenRevisions.length; index++) {
      const station = restaurant.stationAt(index);
      if (station.bonuses.revision !== seenRevisions[index]) this.changed |= markStation(index);
      seenRevisions[index] = station.bonuses.revision;
      if (station.costFactor < leastFactor) leastFactor = station.costFactor;
    }
    return leastFactor;
  }

  private choose(): Candidate | undefined {
    const { restaurant, singles, milestones, unbought } = this;
    const leastFactor = this.look();
    const { flat, perValue, perAutoValue } = this.whatIf.now;
    const takings = flat + perValue * restaurant.kitchenValue + perAutoValue * restaurant.autoValue;
    this.round++;
    // With no takings every wait is endless, so the cheapest that earns anything wins.
    this.secondsPerCoin = takings > 0 ? 1 / takings : 1;
    this.leastGain = takings * NEGLIGIBLE;
    this.bestScore = Infinity;
    this.best = this.chore = undefined;

    for (let at = 0; at < singles.length; at++) this.weigh(singles[at] as Candidate);
    for (let at = unbought.length - 1; at >= 0; at--) {
      const candidate = unbought[at] as Candidate;
      if (this.isTooDear(candidate.listPrice * leastFactor)) break;
      this.weigh(candidate);
    }
    for (let first = 0; first < milestones.length; first += MILESTONES_AHEAD)
      for (let at = first; at < first + MILESTONES_AHEAD; at++) if (!this.weigh(milestones[at] as Candidate)) break;
    this.weigh(this.shared);
    this.changed = 0;
    return this.settle(takings);
  }

  private settle(takings: number): Candidate | undefined {
    const { best, chore } = this;
    return !best || (chore && takings > 0 && chore.cost < best.cost) ? chore : best;
  }

  private isTooDear(cost: number): boolean {
    return cost * this.secondsPerCoin > this.bestScore * (1 + NEGLIGIBLE);
  }

  /** False if nothing dearer could win either. */
  private weigh(candidate: Candidate): boolean {
    const { restaurant, bundle } = this;
    const isStale = candidate.round !== this.round - 1 || (candidate.reads & this.changed) !== 0;
    candidate.round = this.round;
    if (isStale) this.quote(candidate);
    const { cost } = candidate;
    if (Number.isNaN(cost) || this.isTooDear(cost)) return false;
    if (!candidate.isTried) {
      if (!isStale) bundle.fill(candidate);
      this.whatIf.tryOut(bundle, candidate);
      candidate.isTried = true;
    }
    const gain =
      candidate.flat + candidate.perValue * restaurant.kitchenValue + candidate.perAutoValue * restaurant.autoValue;
    if (gain > 0 && gain >= this.leastGain) {
      const score = cost * this.secondsPerCoin + (this.leastGain > 0 ? cost / gain : 0);
      if (!beats(candidate, score, this.best, this.bestScore)) return true;
      this.best = candidate;
      this.bestScore = score;
    } else if (candidate.kind === 'level' && candidate.ahead === 0) {
      if (beats(candidate, cost, this.chore, this.chore?.cost ?? 0)) this.chore = candidate;
    }
    return true;
  }

  private quote(candidate: Candidate): void {
    const { bundle } = this;
    candidate.count = this.findCount(candidate);
    const cost = bundle.fill(candidate) ? bundle.findCost() : Number.NaN;
    candidate.cost = isOutOfReach(this.restaurant.economy, cost) ? Number.NaN : cost;
    candidate.reads = bundle.reads;
    candidate.isTried = false;
  }

  /** How many of it the candidate would own. It is 0 if there is no such goal. */
  private findCount(candidate: Candidate): number {
    const { restaurant } = this;
    const { stations } = restaurant;
    const { kind, index, ahead } = candidate;
    if (kind === 'upgrade') return (restaurant.upgradeLevels[index] as number) + 1;
    let { level } = restaurant.stationAt(index);
    if (kind === 'cooker') return restaurant.stationAt(index).cookers + 1;
    const { nextMilestone, nextShared } = this.ladders[index] as Ladder;
    if (kind === 'shared') {
      for (const station of stations) if (station.level < level) level = station.level;
      return nextShared[level] as number;
    }
    if (ahead === 0) {
      candidate.rank = level === 0 ? index : stations.length + index;
      return level > 0 || restaurant.canBuy({ kind: 'open', index }) ? level + 1 : 0;
    }
    for (let step = 0; step < ahead; step++) {
      level = nextMilestone[level] as number;
      if (level === 0) break;
    }
    return level;
  }
}

function beats(candidate: Candidate, score: number, rival: Candidate | undefined, rivalScore: number): boolean {
  return !rival || score < rivalScore * (candidate.rank < rival.rank ? 1 + NEGLIGIBLE : 1 - NEGLIGIBLE);
}
