import type { UpgradeEconomy } from '#core/runtime/economy.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { type Choice, type Chooser, type Goal, isOutOfReach, NEGLIGIBLE, type Taste } from '../chooser.ts';
import { Bundle, markStation, Part } from './bundle.ts';
import { Candidate } from './candidate.ts';
import { type Ladder, recallLadders } from './ladders.ts';
import { Shelf } from './shelf.ts';
import { Survey } from './survey.ts';
import { WhatIf } from './what-if.ts';

const MILESTONES_AHEAD = 3;

/**
 * The buyer that weighs bundles, on takings over the whole day. Its pick is that of trying every bundle in every round.
 * It gets there by passing over the shelves and the candidates whose scores are sure to be worse than the best so far.
 */
export class Planner implements Chooser {
  readonly restaurant: Restaurant;
  goal: Goal | undefined;
  private readonly ladders: readonly Ladder[];
  private readonly bundle: Bundle;
  private readonly survey: Survey;
  private readonly whatIf: WhatIf;
  private readonly part = new Part();
  /** Each station's next level; each one's milestones and upgrades; other upgrades; the shared milestone; cookers. */
  private readonly shelves: readonly Shelf[];
  private readonly upgrades: readonly Candidate[];

  private secondsPerCoin = 0;
  private leastGain = 0;
  private best: Candidate | undefined;
  private bestScore = 0;

  constructor(restaurant: Restaurant, taste: Taste) {
    const { template } = restaurant.economy;
    const width = template.stations.length;
    this.restaurant = restaurant;
    this.ladders = recallLadders(template);
    this.bundle = new Bundle(restaurant);
    this.survey = new Survey(restaurant, taste);
    this.whatIf = new WhatIf(restaurant, taste, this.survey.mean);
    this.upgrades = Array.from(template.upgrades, (_, index) => new Candidate('upgrade', index, 3 * width + index));
    let rank = 3 * width + this.upgrades.length;
    const stations = [...template.stations.keys()];
    const listMilestones = (index: number) =>
      Array.from({ length: MILESTONES_AHEAD }, (_, at) => new Candidate('level', index, rank++, at + 1));
    this.shelves = [
      ...stations.map((index) => new Shelf(index, [new Candidate('level', index, index)])),
      ...stations.map((index) => new Shelf(index, listMilestones(index))),
      new Shelf(null, []),
      new Shelf(null, [new Candidate('shared', 0, rank)]),
      ...stations
        .filter((index) => restaurant.stationAt(index).economy.maxCookers > 1)
        .map((index) => new Shelf(index, [new Candidate('cooker', index, 2 * width + index)])),
    ];
    this.resume(-1, undefined);
  }

  pick(): Choice | undefined {
    const { bundle, restaurant, goal } = this;
    // Most purchases are the next of a run of levels.
    const level = goal?.kind === 'level' ? restaurant.stationAt(goal.index).level : 0;
    if (goal && level > 0 && level < goal.count) return this.part.takeLevel(goal.index, restaurant);
    if (!(this.goal && bundle.fill(this.goal))) {
      const best = this.choose();
      this.goal = best && { kind: best.kind, index: best.index, count: best.count };
      if (!(this.goal && bundle.fill(this.goal))) return undefined;
    }
    return this.part.take(bundle.findCheapest(), restaurant);
  }

  seePlainLevel({ index, cost }: Choice): void {
    this.survey.seeBought(index, cost);
  }

  seePurchase({ kind, index, cost }: Choice): void {
    if (kind === 'level') this.survey.seeBought(index, cost);
    else if (kind !== 'upgrade') this.survey.forgetAll();
    else {
      const [bought, shelf] = [this.upgrades[index] as Candidate, this.findShelf(index)];
      this.survey.seeBought(shelf.station, cost);
      shelf.removeUpgrade(bought);
      if (this.list(bought)) shelf.addUpgrade(bought);
    }
  }

  resume(id: number, goal: Goal | undefined): Choice | undefined {
    this.goal = goal;
    this.survey.forgetAll();
    for (const shelf of this.shelves) shelf.upgrades = [];
    for (const upgrade of this.upgrades) if (this.list(upgrade)) this.findShelf(upgrade.index).upgrades.push(upgrade);
    for (const { upgrades } of this.shelves) upgrades.sort((a, b) => b.listPrice - a.listPrice);
    return id < 0 ? undefined : this.part.take(id, this.restaurant);
  }

  private findShelf(upgrade: number): Shelf {
    const { upgrades, stations } = this.restaurant.economy.template;
    return this.shelves[stations.length + ((upgrades[upgrade] as UpgradeEconomy).station ?? stations.length)] as Shelf;
  }

  /** Reads an upgrade's list price, and tells whether it has a level left. */
  private list(candidate: Candidate): boolean {
    const { economy, upgradeLevels } = this.restaurant;
    const { costs } = economy.template.upgrades[candidate.index] as UpgradeEconomy;
    const level = upgradeLevels[candidate.index] as number;
    if (level < costs.length) candidate.listPrice = costs[level] as number;
    return level < costs.length;
  }

  private choose(): Candidate | undefined {
    const { survey, shelves } = this;
    survey.update();
    // With no takings every wait is endless, so the cheapest that earns anything wins.
    const secondsPerCoin = survey.takings > 0 ? 1 / survey.takings : 1;
    this.secondsPerCoin = secondsPerCoin;
    this.leastGain = survey.takings * NEGLIGIBLE;
    this.bestScore = Infinity;
    this.best = undefined;

    for (let at = 0; at < shelves.length; at++) {
      const shelf = shelves[at] as Shelf;
      if (!this.isBeaten(shelf.findFloor(survey, secondsPerCoin))) this.scan(shelf);
    }
    return this.findChore() ?? this.best;
  }

  private isBeaten(score: number): boolean {
    return score > this.bestScore * (1 + 2 * NEGLIGIBLE);
  }

  private scan(shelf: Shelf): void {
    const { steps, upgrades, station } = shelf;
    shelf.beginScan(markStation(station));
    for (let at = 0; at < steps.length; at++) if (!this.weigh(steps[at] as Candidate, shelf)) break;
    const factor = this.restaurant.findCostFactor(station);
    for (let at = upgrades.length - 1; at >= 0; at--) {
      const candidate = upgrades[at] as Candidate;
      if (this.isBeaten(candidate.listPrice * factor * this.secondsPerCoin)) {
        shelf.noteUnweighed(candidate.listPrice * factor, 0);
        break;
      }
      this.weigh(candidate, shelf);
    }
    shelf.endScan();
  }

  /** False if nothing dearer could win either. */
  private weigh(candidate: Candidate, shelf: Shelf): boolean {
    const { survey } = this;
    if (candidate.scan !== shelf.scan - 1 || (candidate.costReads & shelf.bought) !== 0) this.quote(candidate);
    else if (!candidate.isSteady && (candidate.reads & shelf.changed) !== 0) candidate.isExact = false;
    candidate.scan = shelf.scan;
    const { cost } = candidate;
    if (Number.isNaN(cost) || this.isBeaten(cost * this.secondsPerCoin)) {
      shelf.noteUnweighed(cost, candidate.costReads);
      candidate.gain = 0;
      return false;
    }
    const hasCeiling = candidate.isExact || (candidate.isSteady && candidate.era === survey.era);
    if (hasCeiling) candidate.gain = survey.findGain(candidate);
    if (!candidate.isExact && !(hasCeiling && this.isBeaten(this.findScore(candidate)))) this.tryOut(candidate);
    shelf.note(candidate);
    const score = this.findScore(candidate);
    if (this.gains(candidate) && candidate.beats(score, this.best, this.bestScore)) {
      this.best = candidate;
      this.bestScore = score;
    }
    return true;
  }

  private gains({ gain }: Candidate): boolean {
    return gain > 0 && gain >= this.leastGain;
  }

  private findScore({ cost, gain }: Candidate): number {
    return cost * this.secondsPerCoin + (this.leastGain > 0 ? cost / gain : 0);
  }

  private tryOut(candidate: Candidate): void {
    this.bundle.fill(candidate);
    this.whatIf.tryOut(this.bundle, candidate);
    candidate.isExact = true;
    candidate.era = this.survey.era;
    candidate.gain = this.survey.findGain(candidate);
  }

  /** An opening or a level that gains nothing must still be bought some time. It goes first if it is the cheaper. */
  private findChore(): Candidate | undefined {
    const { best, restaurant } = this;
    if (best && this.survey.takings === 0) return undefined;
    let chore: Candidate | undefined;
    for (let index = 0; index < restaurant.stations.length; index++) {
      const shelf = this.shelves[index] as Shelf;
      const next = shelf.steps[0] as Candidate;
      if (this.gains(next) || Number.isNaN(next.cost) || (best && next.cost >= best.cost)) continue;
      if (next.isExact && (next.isSteady || (next.reads & shelf.changed) === 0)) next.gain = this.survey.findGain(next);
      else this.tryOut(next);
      if (!this.gains(next) && next.beats(next.cost, chore, chore?.cost ?? 0)) chore = next;
    }
    return chore;
  }

  private quote(candidate: Candidate): void {
    const { bundle } = this;
    const count = this.findCount(candidate);
    if (count !== candidate.count) candidate.isSteady = false;
    candidate.count = count;
    const cost = bundle.fill(candidate) ? bundle.findCost() : Number.NaN;
    candidate.cost = isOutOfReach(this.restaurant.economy, cost) ? Number.NaN : cost;
    candidate.costReads = bundle.reads;
    candidate.isExact = false;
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
