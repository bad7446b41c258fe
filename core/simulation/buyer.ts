import type { Purchase, PurchaseKind } from '../runtime/economy.ts';
import { findRates } from '../runtime/income.ts';
import { listPurchases, Restaurant } from '../runtime/restaurant.ts';
import type { Player } from './player.ts';

/** A gain under this share of takings is no gain. Scores closer than this are a tie, whatever the rounding. */
const NEGLIGIBLE = 1e-9;

/**
 * Something that can be bought, with what it would do. Takings are linear in the stations' level prices, so the effect
 * is kept as a weight for each station, which stays true while levels do nothing but raise prices.
 */
export class Offer implements Purchase {
  readonly kind: PurchaseKind;
  readonly index: number;
  cost = 0;
  /** For a level that only raises a price, what it adds to takings. NaN for anything else. */
  plainGain = Number.NaN;
  /** The restaurant's revision for which the two below hold. */
  triedAt = -1;
  /** Takings after the purchase are this, plus each station's weight times its present level price. */
  ownTakings = 0;
  readonly weights: number[] = [];

  constructor({ kind, index }: Purchase) {
    this.kind = kind;
    this.index = index;
  }
}

/** Picks what to save for, on steady-state figures. */
export class Buyer {
  /** Steady takings for each coin a second that the kitchen makes. */
  private takingsPerValue = 0;
  private readonly restaurant: Restaurant;
  private readonly player: Player;
  private readonly catalogue: readonly Offer[];
  private offers: Offer[] = [];
  private revision = -1;
  /** Purchases are tried on a second restaurant, so the buyer restates none of the rules. */
  private readonly trial: Restaurant;

  constructor(restaurant: Restaurant, player: Player) {
    this.restaurant = restaurant;
    this.player = player;
    this.catalogue = listPurchases(restaurant.economy.template).map((purchase) => new Offer(purchase));
    this.trial = new Restaurant(restaurant.economy);
    this.update();
  }

  /** Call it after every change to the restaurant, with the offer that was taken, if one was. */
  update(bought?: Offer): void {
    const { restaurant } = this;
    if (bought && restaurant.revision === this.revision) {
      this.quote(bought);
      return;
    }
    this.revision = restaurant.revision;
    this.takingsPerValue = findRates(restaurant, this.player).takings / restaurant.kitchenValue;
    this.offers = [];
    for (const offer of this.catalogue) {
      if (!restaurant.canBuy(offer)) continue;
      this.offers.push(offer);
      this.quote(offer);
    }
  }

  /** Nothing, if nothing is worth buying. */
  pick(): Offer | undefined {
    return this.player.buyer === 'payback' ? this.pickByPayback() : this.pickCheapest();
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
    let pick: Offer | undefined;
    let scoreToBeat = 0;
    // An opening or a level that gains nothing must still be bought some time, to complete the slot.
    let chore: Offer | undefined;
    const { offers } = this;
    for (let at = 0; at < offers.length; at++) {
      const offer = offers[at] as Offer;
      const { cost } = offer;
      const saving = cost * secondsPerCoin;
      // It could not win with any gain, and is dearer than the pick, so it is not worth trying.
      if (pick && saving >= scoreToBeat) continue;
      const gain = Number.isNaN(offer.plainGain) ? this.findTakingsAfter(offer) - takings : offer.plainGain;
      if (gain >= leastGain) {
        const score = saving + cost / gain;
        if (pick && score >= scoreToBeat) continue;
        pick = offer;
        scoreToBeat = score * (1 - NEGLIGIBLE);
      } else if ((offer.kind === 'level' || offer.kind === 'open') && (!chore || cost < chore.cost * (1 - NEGLIGIBLE)))
        chore = offer;
    }
    return chore && (!pick || chore.cost < pick.cost) ? chore : pick;
  }

  private quote(offer: Offer): void {
    const { restaurant } = this;
    offer.cost = restaurant.costOf(offer);
    offer.triedAt = -1;
    if (offer.kind !== 'level' || !restaurant.isNextLevelPlain(offer.index)) {
      offer.plainGain = Number.NaN;
      return;
    }
    const { economy, level, levelPrice, rate, basePrice } = restaurant.stationAt(offer.index);
    offer.plainGain = ((economy.levelPrices[level] as number) - levelPrice) * rate * basePrice * this.takingsPerValue;
  }

  private findTakingsAfter(offer: Offer): number {
    if (offer.triedAt !== this.revision) this.tryOut(offer);
    const { stations } = this.restaurant;
    let takings = offer.ownTakings;
    for (let index = 0; index < stations.length; index++)
      takings += (offer.weights[index] as number) * (stations[index]?.levelPrice ?? 0);
    return takings;
  }

  private tryOut(offer: Offer): void {
    const { trial } = this;
    trial.restore(this.restaurant, offer);
    const takingsPerValue = findRates(trial, this.player).takings / trial.kitchenValue;
    const own = offer.kind === 'open' || offer.kind === 'level' ? offer.index : -1;
    offer.ownTakings = 0;
    for (let index = 0; index < trial.stations.length; index++) {
      const { rate, basePrice, levelPrice } = trial.stationAt(index);
      const weight = rate * basePrice * takingsPerValue;
      offer.weights[index] = index === own ? 0 : weight;
      if (index === own) offer.ownTakings = weight * levelPrice;
    }
    offer.triedAt = this.revision;
  }
}
