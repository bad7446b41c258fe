import type { Purchase, SlotEconomy } from '#core/runtime/economy.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { openRestaurant } from './wealth.ts';

/** A second restaurant, which is the first with one thing more. */
export class TrialRestaurant {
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
