import { addressOf } from '#core/engine/project/address.ts';
import { MAX_DRAWS_AT_ONCE, type Price, type Wallet, WalletError, type WareKind } from '#core/runtime/wallet.ts';
import type { Wish } from '../wallets/habits.ts';

/** What a player saves for in one currency. */
export interface Goal extends Price {
  readonly kind: WareKind;
  readonly key: string;
}

/** How a simulated player spends a wallet. */
export class Spender {
  /** How many of each chest and item have been bought, by its address. */
  readonly bought: Record<string, number>;
  private readonly wallet: Wallet;
  private readonly wishes: readonly Wish[];

  constructor(wallet: Wallet, wishes: readonly Wish[], bought: Readonly<Record<string, number>> = {}) {
    this.wallet = wallet;
    this.wishes = wishes;
    this.bought = { ...bought };
  }

  /** The first unfinished wish that is on offer, or else the cheapest perk level. */
  findGoal(currency: string): Goal | undefined {
    const { wallet } = this;
    for (const { kind, key, upTo } of this.wishes) {
      const price = wallet.findPrice(kind, key);
      if (price?.currency !== currency) continue;
      const count = kind === 'perk' ? wallet.perks[key] : this.bought[addressOf(`${kind}s`, key)];
      if ((count ?? 0) < (upTo ?? Infinity)) return { kind, key, currency, cost: price.cost };
    }
    let cheapest: Goal | undefined;
    for (const { key, currency: own } of wallet.rules.economy.perks) {
      const cost = own === currency ? wallet.findPrice('perk', key)?.cost : undefined;
      if (cost !== undefined && cost < (cheapest?.cost ?? Infinity)) cheapest = { kind: 'perk', key, currency, cost };
    }
    return cheapest;
  }

  /** Counts a purchase towards the wishes. A perk's count is its level. */
  count({ kind, key }: Goal): void {
    if (kind === 'perk') return;
    const address = addressOf(`${kind}s`, key);
    this.bought[address] = (this.bought[address] ?? 0) + 1;
  }

  /** Buys all that can be paid for, currency by currency, and goes round again for what a chest has brought. */
  spend(): void {
    const { wallet } = this;
    let limit = wallet.draws + MAX_DRAWS_AT_ONCE;
    for (let hasBought = true; hasBought; ) {
      hasBought = false;
      for (const { key: currency } of wallet.rules.economy.currencies) {
        for (let goal = this.findGoal(currency); goal && wallet.canPay(goal); goal = this.findGoal(currency)) {
          const { kind, key } = goal;
          hasBought = wallet.buy(kind, key);
          this.count(goal);
          if (kind === 'item') limit--;
          if (wallet.draws > limit) throw new WalletError('runaway', `${kind}s`, key);
        }
      }
    }
  }
}
