import type { Purchase, PurchaseKind } from '#core/runtime/economy.ts';
import { findWorkingValue } from '#core/runtime/income.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { type Choice, type Chooser, isOutOfReach, NEGLIGIBLE, type Taste } from './chooser.ts';
import { type GainCeiling, recallGainCeilings } from './gain-ceilings.ts';
import { keepWarm } from './keep-warm.ts';
import { recallPurchases, recallSwaying } from './purchases.ts';
import { findFlatTakings, findTakingsPerValue } from './takings.ts';
import { TrialRestaurant } from './trial-restaurant.ts';

export type { Taste };

const TIE = 1 - NEGLIGIBLE;

/**
 * Something that can be bought, with what it would do. Takings are linear in the stations' level prices, so the effect
 * is kept as a weight for each station, which stays true while levels do nothing but raise prices.
 */
class Offer implements Choice {
  readonly kind: PurchaseKind;
  readonly index: number;
  /** Its place in the catalogue. */
  readonly id: number;
  cost = Number.NaN;
  /** The restaurant's revision for which its weights and its own takings hold. */
  triedAt = -1;
  /** Takings after the purchase are this, plus each station's weight times its present level price. */
  ownTakings = Number.NaN;

  constructor({ kind, index }: Purchase, id: number) {
    this.id = id;
    this.kind = kind;
    this.index = index;
  }
}

/** Of two that tie, the earlier in the catalogue wins. */
function beats(offer: Offer, score: number, rival: Offer, rivalScore: number): boolean {
  return offer.id < rival.id ? rivalScore >= score * TIE : score < rivalScore * TIE;
}

/** The buyers that look one purchase ahead: `payback` and `cheapest`. */
export class Buyer implements Chooser {
  readonly goal = undefined;
  /** Steady takings for each coin a second that the kitchen makes. */
  private takingsPerValue = Number.NaN;
  private flatTakings = Number.NaN;
  readonly restaurant: Restaurant;
  private readonly taste: Taste;
  /** In the order of `listPurchases`. */
  private readonly catalogue: readonly Offer[];
  /** By station. */
  private readonly levels: readonly Offer[];
  /** By place in the catalogue. NaN for what is not on offer. */
  private readonly costs: Float64Array;
  /** By station, where its next level only raises a price: its gain, or else NaN, and its cost ÷ that gain. */
  private readonly plainGains: Float64Array;
  private readonly plainPaybacks: Float64Array;
  private readonly levelPrices: Float64Array;
  /** The takings of each station, and last of them all. */
  private readonly values: Float64Array;
  /** All other offers, by their places in the catalogue. Their gains are known only by trying them. */
  private readonly others: Int32Array;
  private otherCount = 0;
  /** The upgrades come first among them. There may be thousands, and most purchases leave them as they are. */
  private upgradeCount = 0;
  /** By place in the catalogue: it gains at most this many times that one of `values`. */
  private readonly mostGains: Float64Array;
  private readonly valuePlaces: Int32Array;
  private readonly weights: Float64Array;
  private readonly ceilings: readonly (GainCeiling | undefined)[];
  /** Purchases are tried on a second restaurant, so the buyer restates none of the rules. */
  private readonly trial: TrialRestaurant;

  constructor(restaurant: Restaurant, taste: Taste) {
    const { economy, stations } = restaurant;
    const purchases = recallPurchases(economy.template);
    this.restaurant = restaurant;
    this.taste = taste;
    this.catalogue = Array.from(purchases, (purchase, id) => new Offer(purchase, id));
    this.levels = this.catalogue.filter(({ kind }) => kind === 'level');
    this.costs = new Float64Array(purchases.length);
    this.plainGains = new Float64Array(stations.length);
    this.plainPaybacks = new Float64Array(stations.length);
    this.levelPrices = new Float64Array(stations.length);
    this.values = new Float64Array(stations.length + 1);
    this.others = new Int32Array(purchases.length);
    this.mostGains = new Float64Array(purchases.length);
    this.valuePlaces = new Int32Array(purchases.length);
    this.weights = new Float64Array(purchases.length * stations.length);
    this.ceilings = recallGainCeilings(economy.template);
    this.trial = new TrialRestaurant(economy);
    keepWarm(this);
    this.quoteUpgrades();
    this.quoteStations();
  }

  seePlainLevel(bought: Choice): void {
    this.seeStation(bought.index);
    this.quote(bought as Offer);
  }

  seePurchase(bought: Choice): void {
    const { restaurant, others } = this;
    if (bought.kind !== 'upgrade' || recallSwaying(restaurant.economy.template).has(bought.index)) this.quoteUpgrades();
    else {
      others[others.indexOf(bought.id)] = others[--this.upgradeCount] as number;
      this.otherCount = this.upgradeCount;
      this.review(bought as Offer);
      this.upgradeCount = this.otherCount;
    }
    this.quoteStations();
  }

  resume(id: number): Choice | undefined {
    this.quoteUpgrades();
    this.quoteStations();
    return this.catalogue[id];
  }

  pick(): Choice | undefined {
    return this.taste.buyer === 'cheapest' ? this.pickCheapest() : this.pickByPayback();
  }

  private get firstUpgrade(): number {
    return this.catalogue.length - this.restaurant.upgradeLevels.length;
  }

  private quoteUpgrades(): void {
    this.otherCount = 0;
    for (let id = this.firstUpgrade; id < this.catalogue.length; id++) this.review(this.catalogue[id] as Offer);
    this.upgradeCount = this.otherCount;
  }

  private quoteStations(): void {
    const { restaurant, firstUpgrade } = this;
    this.takingsPerValue = findTakingsPerValue(restaurant, this.taste);
    this.flatTakings = findFlatTakings(restaurant, this.taste);
    this.otherCount = this.upgradeCount;
    for (let index = 0; index < restaurant.stations.length; index++) this.seeStation(index);
    for (let id = 0; id < firstUpgrade; id++) this.review(this.catalogue[id] as Offer);
  }

  private review(offer: Offer): void {
    if (this.restaurant.canBuy(offer)) this.quote(offer);
    else this.costs[offer.id] = Number.NaN;
  }

  private seeStation(index: number): void {
    const { restaurant } = this;
    const { rate, basePrice, levelPrice } = restaurant.stationAt(index);
    this.plainGains[index] = Number.NaN;
    this.levelPrices[index] = levelPrice;
    this.values[index] = rate * basePrice * levelPrice * this.takingsPerValue;
    this.values[restaurant.stations.length] = restaurant.kitchenValue * this.takingsPerValue;
  }

  /** Prices an offer, and files it as a plain level or among the others. */
  private quote(offer: Offer): void {
    const { restaurant } = this;
    const { kind, index, id } = offer;
    const cost = restaurant.costOf(offer);
    offer.cost = cost;
    if (isOutOfReach(restaurant.economy, cost)) {
      this.costs[id] = Number.NaN;
      return;
    }
    this.costs[id] = cost;
    if (kind === 'level' && restaurant.isNextLevelPlain(index)) {
      const { economy, level, levelPrice, rate, basePrice, isAutomated } = restaurant.stationAt(index);
      const perValue = isAutomated || this.taste.attended ? this.takingsPerValue : 0;
      const gain = ((economy.levelPrices[level] as number) - levelPrice) * rate * basePrice * perValue;
      this.plainGains[index] = gain;
      this.plainPaybacks[index] = cost / gain;
      if (!Number.isNaN(gain)) return;
    }
    const ceiling = this.ceilings[id];
    const owned = kind === 'upgrade' ? restaurant.upgradeLevels[index] : restaurant.stationAt(index).cookers;
    this.mostGains[id] = ceiling ? (ceiling.shares[owned as number] as number) : Infinity;
    this.valuePlaces[id] = ceiling && ceiling.station >= 0 ? ceiling.station : restaurant.stations.length;
    this.others[this.otherCount++] = id;
    offer.triedAt = -1;
  }

  private pickCheapest(): Offer | undefined {
    const { costs } = this;
    let pickId = -1;
    for (let id = 0; id < costs.length; id++) {
      const cost = costs[id] as number;
      if (pickId < 0 ? !Number.isNaN(cost) : cost < (costs[pickId] as number) * TIE) pickId = id;
    }
    return pickId < 0 ? undefined : this.catalogue[pickId];
  }

  /** Plain levels go first, since the best of them spares trying most of the others. */
  private pickByPayback(): Offer | undefined {
    const takings = findWorkingValue(this.restaurant, this.taste) * this.takingsPerValue + this.flatTakings;
    if (takings === 0) return this.pickFirstEarner() ?? this.pickCheapest();
    const secondsPerCoin = 1 / takings;
    const leastGain = takings * NEGLIGIBLE;
    const { levels, costs, plainGains, plainPaybacks, others, mostGains, valuePlaces, values } = this;
    const firstLevel = (levels[0] as Offer).id;
    let pickAt = -1;
    let best = Infinity;
    // An opening or a level that gains nothing must still be bought some time, to complete the slot.
    let chore: Offer | undefined;
    for (let index = 0; index < plainGains.length; index++) {
      const gain = plainGains[index] as number;
      if (gain >= leastGain) {
        const score = (costs[firstLevel + index] as number) * secondsPerCoin + (plainPaybacks[index] as number);
        if (pickAt >= 0 && score >= best * TIE) continue;
        pickAt = index;
        best = score;
      } else if (gain < leastGain) chore = chooseChore(chore, levels[index] as Offer);
    }
    let pick = pickAt < 0 ? undefined : levels[pickAt];
    for (let at = 0; at < this.otherCount; at++) {
      const id = others[at] as number;
      const cost = costs[id] as number;
      const saving = cost * secondsPerCoin;
      // It cannot win with the most that it can gain. Nor is it a chore that matters: those have no ceiling, so it is dearer.
      const mostGain = (mostGains[id] as number) * (values[valuePlaces[id] as number] as number);
      if ((saving + cost / mostGain) * TIE > best) continue;
      const offer = this.catalogue[id] as Offer;
      const gain = this.findTakingsAfter(offer) - takings;
      if (gain >= leastGain) {
        const score = saving + cost / gain;
        if (pick && !beats(offer, score, pick, best)) continue;
        pick = offer;
        best = score;
      } else if (offer.kind === 'level' || offer.kind === 'open') chore = chooseChore(chore, offer);
    }
    return chore && !(pick && pick.cost <= chore.cost) ? chore : pick;
  }

  /** With no takings every wait is endless, and only what the start coins cover can be had. */
  private pickFirstEarner(): Offer | undefined {
    let pick: Offer | undefined;
    for (const offer of this.catalogue) {
      if (Number.isNaN(this.costs[offer.id]) || (pick && offer.cost >= pick.cost * TIE)) continue;
      offer.triedAt = -1;
      if (this.findTakingsAfter(offer) > 0) pick = offer;
    }
    return pick;
  }

  private findTakingsAfter(offer: Offer): number {
    const { weights, levelPrices } = this;
    if (offer.triedAt !== this.restaurant.revision) this.tryOut(offer);
    const weightsAt = offer.id * levelPrices.length;
    let takings = offer.ownTakings;
    for (let index = 0; index < levelPrices.length; index++)
      takings += (weights[weightsAt + index] as number) * (levelPrices[index] as number);
    return takings;
  }

  private tryOut(offer: Offer): void {
    const trial = this.trial.tryOut(this.restaurant, offer);
    const takingsPerValue = findTakingsPerValue(trial, this.taste);
    const own = offer.kind === 'open' || offer.kind === 'level' ? offer.index : -1;
    const weightsAt = offer.id * trial.stations.length;
    offer.ownTakings = findFlatTakings(trial, this.taste);
    for (let index = 0; index < trial.stations.length; index++) {
      const { rate, basePrice, levelPrice, isAutomated } = trial.stationAt(index);
      const weight = isAutomated || this.taste.attended ? rate * basePrice * takingsPerValue : 0;
      this.weights[weightsAt + index] = index === own ? 0 : weight;
      if (index === own) offer.ownTakings += weight * levelPrice;
    }
    offer.triedAt = this.restaurant.revision;
  }
}

function chooseChore(chore: Offer | undefined, offer: Offer): Offer {
  return !chore || beats(offer, offer.cost, chore, chore.cost) ? offer : chore;
}
