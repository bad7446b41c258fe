import type { Purchase, PurchaseKind, SlotEconomy } from '#core/runtime/economy.ts';
import { type Attention, findRates } from '#core/runtime/income.ts';
import { listPurchases, Restaurant, type Station } from '#core/runtime/restaurant.ts';
import { type GainCeiling, recallGainCeilings } from './gain-ceilings.ts';

/** All about a player that decides what they buy. */
export interface Taste extends Attention {
  readonly buyer: 'payback' | 'cheapest' | 'planner';
}

/** A gain under this share of takings is no gain. Scores closer than this are a tie, whatever the rounding. */
const NEGLIGIBLE = 1e-9;

/**
 * Something that can be bought, with what it would do. Takings are linear in the stations' level prices, so the effect
 * is kept as a weight for each station, which stays true while levels do nothing but raise prices.
 */
export class Offer implements Purchase {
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
    this.restaurant = new Restaurant(economy);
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
    trial.copyStations(real);
    if (kind === 'level' && trial.isNextLevelPlain(index)) trial.recompute();
    trial.buy(purchase);
    return trial;
  }
}

/** Picks what to save for, on steady-state figures. */
export class Buyer {
  /** Steady takings for each coin a second that the kitchen makes. */
  private takingsPerValue = 0;
  readonly restaurant: Restaurant;
  private readonly taste: Taste;
  /** In the order of `listPurchases`. */
  readonly catalogue: readonly Offer[];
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

  /** Call it after every change to the restaurant. After a level that only raises a price, `quote` is enough. */
  update(): void {
    const { restaurant } = this;
    this.revision = restaurant.revision;
    this.takingsPerValue = findRates(restaurant, this.taste).takings / restaurant.kitchenValue;
    this.offers = [];
    for (const offer of this.catalogue) {
      if (!restaurant.canBuy(offer)) continue;
      offer.place = this.offers.push(offer) - 1;
      this.quote(offer);
    }
  }

  /** Nothing, if nothing is worth buying. */
  pick(): Offer | undefined {
    return this.taste.buyer === 'cheapest' ? this.pickCheapest() : this.pickByPayback();
  }

  private pickCheapest(): Offer | undefined {
    let pick: Offer | undefined;
    for (const offer of this.offers) if (!pick || offer.cost < pick.cost * (1 - NEGLIGIBLE)) pick = offer;
    return pick;
  }

  private pickByPayback(): Offer | undefined {
    const takings = this.restaurant.kitchenValue * this.takingsPerValue;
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

  /** Prices an offer again. After a plain level, that is all that changes. */
  quote(offer: Offer): void {
    const { restaurant } = this;
    const { kind, index, place } = offer;
    if (kind !== 'level' || !restaurant.isNextLevelPlain(index)) {
      this.costs[place] = offer.cost = restaurant.costOf(offer);
      this.plainGains[place] = Number.NaN;
      offer.triedAt = -1;
      return;
    }
    const { economy, level, levelCost, levelPrice, rate, basePrice } = restaurant.stationAt(index);
    const gain = ((economy.levelPrices[level] as number) - levelPrice) * rate * basePrice * this.takingsPerValue;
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
    const takingsPerValue = findRates(trial, this.taste).takings / trial.kitchenValue;
    const own = offer.kind === 'open' || offer.kind === 'level' ? offer.index : -1;
    offer.ownTakings = 0;
    for (let index = 0; index < trial.stations.length; index++) {
      const { rate, basePrice, levelPrice } = trial.stationAt(index);
      const weight = rate * basePrice * takingsPerValue;
      this.weights[offer.weightsAt + index] = index === own ? 0 : weight;
      if (index === own) offer.ownTakings = weight * levelPrice;
    }
    offer.triedAt = this.revision;
  }
}
