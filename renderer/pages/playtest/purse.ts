import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import { Spender } from '#core/game/simulation/spending.ts';
import type { Habits } from '#core/game/wallets/habits.ts';
import type { Game, GameOptions, Pack } from '#core/runtime/index.ts';
import { Wallet } from '#core/runtime/wallet.ts';
import type { WalletChange } from '#core/runtime/wallet-economy.ts';
import { readWalletRules } from '#core/runtime/wallet-pack.ts';

const CHANGES_KEPT = 4;

/** The gate that keeps a trigger from paying. It is null once a reward of it is open, and missing if it has none. */
export function findShutGate(pack: Pack, game: Game, trigger: string): string | null | undefined {
  const rewards = pack.rows('rewards').filter((reward) => reward.trigger === trigger);
  const gates = rewards.map(({ gate }) => (typeof gate === 'string' && !game.isUnlocked(gate) ? gate : null));
  return gates.includes(null) ? null : gates[0];
}

/** What a real game does around its wallet: it counts the days, brings the luck and shows what has come. */
export class Purse {
  /** The newest first. */
  gains: WalletChange[] = [];
  readonly options: GameOptions = { random: Math.random, onWalletChange: (change) => this.hear(change) };
  private seconds = 0;
  private lastDay = -1;
  private bought: Readonly<Record<string, number>> = {};
  private mayBuy = true;

  /** For a wallet that is new, or that another player has brought. */
  restart(bought: Purse['bought'] = {}, hasClaimed = false): void {
    this.seconds = 0;
    this.lastDay = hasClaimed ? 0 : -1;
    this.bought = bought;
    this.forgetGains();
  }

  /** After an edit, their rows may be gone. */
  forgetGains(): void {
    this.gains = [];
    this.lookAgain();
  }

  /** Something other than a balance may have brought a purchase within reach: a gate, a price or a wish. */
  lookAgain(): void {
    this.mayBuy = true;
  }

  /** Pays the day's rewards at its first moment in the game. With `habits`, it also spends as that player would. */
  pass(seconds: number, pack: Pack, game: Game, habits: Habits | undefined): void {
    this.seconds += seconds;
    const day = Math.floor(this.seconds / DAY_SECONDS);
    if (day > this.lastDay) {
      this.lastDay = day;
      game.wallet.claimDay();
      game.wallet.watchAdverts(habits?.advertsPerDay ?? 0);
      game.wallet.payDollars(habits?.dollarsPerDay ?? 0);
    }
    if (habits && this.mayBuy) this.buyOne(pack, game, habits);
  }

  /** One at a time, since each purchase changes the wallet and so calls for another look. */
  private buyOne(pack: Pack, game: Game, { wishes }: Habits): void {
    this.mayBuy = false;
    // A game keeps its wallet to itself, so the simulator's spender is shown a copy.
    const wallet = new Wallet(readWalletRules(pack), game.save().walletState);
    const spender = new Spender(wallet, wishes, this.bought);
    const goal = Object.keys(wallet.balances)
      .map((currency) => spender.findGoal(currency))
      .find((each) => each && wallet.canPay(each));
    if (!goal || !game.wallet.buy(goal)) return;
    spender.count(goal);
    this.bought = spender.bought;
  }

  private hear(change: WalletChange): void {
    this.lookAgain();
    if (change.amount > 0) this.gains = [change, ...this.gains.slice(0, CHANGES_KEPT - 1)];
  }
}
