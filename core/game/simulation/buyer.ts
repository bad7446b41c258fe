import type { Purchase, PurchaseKind, SlotEconomy } from '#core/runtime/economy.ts';
import { findWorkingValue } from '#core/runtime/income.ts';
import { listPurchases, type Restaurant, type Station } from '#core/runtime/restaurant.ts';
import { type Choice, type Chooser, isOutOfReach, NEGLIGIBLE, type Taste } from './chooser.ts';
import { type GainCeiling, recallGainCeilings } from './gain-ceilings.ts';
import { findFlatTakings, findTakingsPerValue } from './takings.ts';
import { openRestaurant } from './wealth.ts';

export type { Taste };

/**
 * Something that can be bought, with what it would do. Takings are linear in the stations' level prices, so the effect
 * is kept as a weight for each station, which stays true while levels do nothing but raise prices.
 */
class Offer implements Choice {
  readonly kind: PurchaseKind;
  readonly index: number;
  /** Its place in the catalogue. */
  readonly id: number;
  cost = 0;
  /** Its place among the offers that stand. */
  place = 0;
  /** The restaurant's revision for which the two below hold. */
  triedAt = -1;
  /** Takings after the purchase are this, plus each station's weight times its present level price. */
  ownTakings = 0;
  /** Where its weights begin among the buyer's. */
  readonly weightsAt: number;

  constructor({ kind, index }: Purchase, id: number, weightsAt: number) {
    this.id = id;
    this.weightsAt = weightsAt;
    this.kind = kind;
    this.index = index;
  }
}

/** A second restaurant, which is the first with one thing more. */
class Trial {
  private readonly restaurant: Restaurant;
  private copiedAt = -1;
  private lastUpgrade = -1;

  constructor(economy: SlotEconomy) {
    this.restaurant = openRestaurant(economy);
  }

  tryOut(real: Restaurant, purchase: Purchase): Restaurant {
    const { restaurant: trial } = this;
    const { kind, index } = purchase;
    if (real.revision !== this.copiedAt)
      for (let at = 0; at < real.upgradeLevels.length; at++)
        trial.setUpgradeLevel(at, real.upgradeLevels[at] as number);
    else if (this.lastUpgrade >= 0)
      trial.setUpgradeLevel(this.lastUpgrade, real.upgradeLevels[this.lastUpgrade] as number);
    this.copiedAt = real.revision;
    this.lastUpgrade = kind === 'upgrade' ? index : -1;
    trial.items = real.items;
    trial.wealth = real.wealth;
    trial.copyStations(real);
    if (kind === 'level' && trial.isNextLevelPlain(index)) trial.recompute();
    trial.buy(purchase);
    return trial;
  }
}

/** The buyers that look one purchase ahead: `payback` and `cheapest`. */
export class Buyer implements Chooser {
  readonly goal = undefined;
  /** Steady takings for each coin a second that the kitchen makes. */
  private takingsPerValue = 0;
  private flatTakings = 0;
  readonly restaurant: Restaurant;
  private readonly taste: Taste;
  /** In the order of `listPurchases`. */
  private readonly catalogue: readonly Offer[];
  private offers: Offer[] = [];
  private revision = -1;
  /** By an offer's place: its cost and, for a level that only raises a price, its gain and cost ÷ gain. */
  private readonly costs: Float64Array;
  private readonly plainGains: Float64Array;
  private readonly plainPaybacks: Float64Array;
  private readonly weights: Float64Array;
  private readonly ceilings: readonly GainCeiling[];
  /** Purchases are tried on a second restaurant, so the buyer restates none of the rules. */
  private readonly trial: Trial;

  constructor(restaurant: Restaurant, taste: Taste) {
    this.restaurant = restaurant;
    this.taste = taste;
    const purchases = listPurchases(restaurant.economy.template);
    const width = restaurant.stations.length;
    this.weights = new Float64Array(purchases.length * width);
    this.catalogue = Array.from(purchases, (purchase, at) => new Offer(purchase, at, at * width));
    this.costs = new Float64Array(this.catalogue.length);
    this.plainGains = this.costs.slice();
    this.plainPaybacks = this.costs.slice();
    this.ceilings = recallGainCeilings(restaurant.economy.template);
    this.trial = new Trial(restaurant.economy);
    this.update();
  }

  seePlainLevel(bought: Choice): void {
    this.quote(bought as Offer);
    if (isOutOfReach(this.restaurant.economy, bought.cost)) this.update();
  }

  seePurchase(): void {
    this.update();
  }

  resume(id: number): Choice | undefined {
    this.update();
    return this.catalogue[id];
  }

  private update(): void {
    const { restaurant } = this;
    this.revision = restaurant.revision;
    this.takingsPerValue = findTakingsPerValue(restaurant, this.taste);
    this.flatTakings = findFlatTakings(restaurant, this.taste);
    this.offers = [];
    for (const offer of this.catalogue) {
      if (!restaurant.canBuy(offer)) continue;
      offer.place = this.offers.push(offer) - 1;
      this.quote(offer);
      if (isOutOfReach(restaurant.economy, offer.cost)) this.offers.pop();
    }
  }

  pick(): Choice | undefined {
    return this.taste.buyer === 'cheapest' ? this.pickCheapest() : this.pickByPayback();
  }

  private pickCheapest(): Offer | undefined {
    let pick: Offer | undefined;
    for (const offer of this.offers) if (!pick || offer.cost < pick.cost * (1 - NEGLIGIBLE)) pick = offer;
    return pick;
  }

  private pickByPayback(): Offer | undefined {
    const takings = findWorkingValue(this.restaurant, this.taste) * this.takingsPerValue + this.flatTakings;
    if (takings === 0) return this.pickFirstEarner() ?? this.pickCheapest();
    const secondsPerCoin = 1 / takings;
    const leastGain = takings * NEGLIGIBLE;
    const { offers, costs, plainGains, plainPaybacks } = this;
    let pickAt = -1;
    let scoreToBeat = 0;
    // An opening or a level that gains nothing must still be bought some time, to complete the slot.
    let chore: Offer | undefined;
    for (let at = 0; at < offers.length; at++) {
      const cost = costs[at] as number;
      const saving = cost * secondsPerCoin;
      let payback = plainPaybacks[at] as number;
      if (!((plainGains[at] as number) >= leastGain)) {
        // It could not win with any gain, and is dearer than the pick, so it is not worth trying.
        if (pickAt >= 0 && saving >= scoreToBeat) continue;
        const offer = offers[at] as Offer;
        if (pickAt >= 0 && offer.kind === 'upgrade' && saving + cost / this.findMostGain(offer) >= scoreToBeat)
          continue;
        const isPlain = !Number.isNaN(plainGains[at]);
        if (!isPlain && offer.triedAt !== this.revision) this.tryOut(offer);
        const gain = isPlain ? 0 : this.findTakingsAfter(offer) - takings;
        if (!(gain >= leastGain)) {
          if ((offer.kind === 'level' || offer.kind === 'open') && (!chore || cost < chore.cost * (1 - NEGLIGIBLE)))
            chore = offer;
          continue;
        }
        payback = cost / gain;
      }
      const score = saving + payback;
      if (pickAt >= 0 && score >= scoreToBeat) continue;
      pickAt = at;
      scoreToBeat = score * (1 - NEGLIGIBLE);
    }
    if (pickAt < 0) return chore;
    return chore && chore.cost < (costs[pickAt] as number) ? chore : offers[pickAt];
  }

  /** With no takings every wait is endless, and only what the start coins cover can be had. */
  private pickFirstEarner(): Offer | undefined {
    let pick: Offer | undefined;
    for (const offer of this.offers) {
      if (pick && offer.cost >= pick.cost * (1 - NEGLIGIBLE)) continue;
      this.tryOut(offer);
      if (this.findTakingsAfter(offer) > 0) pick = offer;
    }
    return pick;
  }

  /** Prices an offer again. After a plain level, that is all that changes. */
  private quote(offer: Offer): void {
    const { restaurant } = this;
    const { kind, index, place } = offer;
    if (kind !== 'level' || !restaurant.isNextLevelPlain(index)) {
      this.costs[place] = offer.cost = restaurant.costOf(offer);
      this.plainGains[place] = Number.NaN;
      offer.triedAt = -1;
      return;
    }
    const { economy, level, levelCost, levelPrice, rate, basePrice, isAutomated } = restaurant.stationAt(index);
    const perValue = isAutomated || this.taste.attended ? this.takingsPerValue : 0;
    const gain = ((economy.levelPrices[level] as number) - levelPrice) * rate * basePrice * perValue;
    this.costs[place] = offer.cost = levelCost;
    this.plainGains[place] = gain;
    this.plainPaybacks[place] = levelCost / gain;
  }

  private findMostGain({ index }: Offer): number {
    const { restaurant } = this;
    const { station, shares } = this.ceilings[index] as GainCeiling;
    const own = station < 0 ? undefined : restaurant.stationAt(station);
    const value = own ? own.rate * own.price : restaurant.kitchenValue;
    return (shares[restaurant.upgradeLevels[index] as number] as number) * value * this.takingsPerValue;
  }

  private findTakingsAfter(offer: Offer): number {
    const { stations } = this.restaurant;
    let takings = offer.ownTakings;
    for (let index = 0; index < stations.length; index++)
      takings += (this.weights[offer.weightsAt + index] as number) * (stations[index] as Station).levelPrice;
    return takings;
  }

  private tryOut(offer: Offer): void {
    const trial = this.trial.tryOut(this.restaurant, offer);
    const takingsPerValue = findTakingsPerValue(trial, this.taste);
    const own = offer.kind === 'open' || offer.kind === 'level' ? offer.index : -1;
    offer.ownTakings = findFlatTakings(trial, this.taste);
    for (let index = 0; index < trial.stations.length; index++) {
      const { rate, basePrice, levelPrice, isAutomated } = trial.stationAt(index);
      const weight = isAutomated || this.taste.attended ? rate * basePrice * takingsPerValue : 0;
      this.weights[offer.weightsAt + index] = index === own ? 0 : weight;
      if (index === own) offer.ownTakings += weight * levelPrice;
    }
    offer.triedAt = this.revision;
  }
}
