import { PackError } from './pack-files.ts';
import type { Wallet, WareKind } from './wallet.ts';

/** A perk's next level, a chest or an item that can be bought now. */
export interface WalletOffer {
  readonly kind: WareKind;
  readonly key: string;
  readonly currency: string;
  readonly cost: number;
}

/** A way to start again that is open now. */
export interface ResetOffer {
  readonly key: string;
  readonly currency: string;
  /** What it would pay at once. It cannot be made for less than 1. */
  readonly pay: number;
  readonly scope: 'slot' | 'campaign';
}

function requireCount(count: number): void {
  if (!(Number.isFinite(count) && count >= 0)) throw new RangeError(`${count} is not an amount.`);
}

/** A game's wallet. The game says when a day, an advert or a payment has come, since the runtime cannot know. */
export class GameWallet {
  readonly #wallet: Wallet;
  readonly #onChange: () => void;
  readonly #triggerInEvents: (trigger: string, times: number) => void;

  constructor(wallet: Wallet, onChange: () => void, triggerInEvents: (trigger: string, times: number) => void) {
    this.#wallet = wallet;
    this.#onChange = onChange;
    this.#triggerInEvents = triggerInEvents;
  }

  /** By currency. */
  get balances(): Record<string, number> {
    return { ...this.#wallet.balances };
  }

  /** Levels, by perk. */
  get perks(): Record<string, number> {
    return { ...this.#wallet.perks };
  }

  /** How many of each item have been bought or won. */
  get items(): Record<string, number> {
    return { ...this.#wallet.items };
  }

  /** The seconds left of each boost that is running. */
  get boosts(): Record<string, number> {
    return Object.fromEntries(this.#wallet.boosts);
  }

  /** By chest, the draws since the last rare one. */
  get pity(): Record<string, number> {
    return { ...this.#wallet.pity };
  }

  /** All that can be bought now, affordable or not: perks, chests, then items. */
  get offers(): WalletOffer[] {
    const { perks, chests, items } = this.#wallet.rules.economy;
    const list = (kind: WareKind, rows: readonly { key: string }[]) =>
      rows.flatMap(({ key }) => {
        const price = this.#wallet.findPrice(kind, key);
        return price ? { kind, key, ...price } : [];
      });
    return [...list('perk', perks), ...list('chest', chests), ...list('item', items)];
  }

  /** False, with nothing changed, if it is not on offer or costs too much. A chest opens, and a boost starts, at once. */
  buy({ kind, key }: Pick<WalletOffer, 'kind' | 'key'>): boolean {
    const hasBought = this.#wallet.buy(kind, key);
    this.#onChange();
    return hasBought;
  }

  /** Pays the `day` rewards. Call it once in each day on which the player comes. */
  claimDay(): void {
    this.#trigger('day', 1);
  }

  /** Pays the `advert` rewards. */
  watchAdverts(count = 1): void {
    this.#trigger('advert', count);
  }

  /** Pays the `dollar` rewards, once the store has taken the money. */
  payDollars(dollars: number): void {
    this.#trigger('dollar', dollars);
  }

  /** Pays one row of `rewards`, whatever its trigger, place and gate. Its amount is that of where the player is. */
  grant(reward: string, at: { readonly cityIndex: number; readonly playerLevel: number } = this.#wallet.place): void {
    const row = this.#wallet.rules.rewards.get(reward);
    if (!row) throw new PackError('unknown-key', `tables/rewards has no row "${reward}".`);
    this.#wallet.pay(row, 1, at);
    this.#onChange();
  }

  #trigger(trigger: string, times: number): void {
    requireCount(times);
    this.#wallet.trigger(trigger, times);
    this.#triggerInEvents(trigger, times);
    this.#onChange();
  }
}
