import { createRandom } from '#core/base/math/random.ts';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { recallCircuit } from '#core/runtime/circuit.ts';
import type { SlotEconomy } from '#core/runtime/economy.ts';
import { MOMENT_SECONDS, Wallet } from '#core/runtime/wallet.ts';
import type { RewardEconomy } from '#core/runtime/wallet-economy.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { recallRules } from '../wallets/compile.ts';
import { blameWallet } from '../wallets/failures.ts';
import { messages } from '../wallets/messages.ts';
import type { Carry, WalletCarry } from './carry.ts';
import { LedgerWriter, type Life, type WalletRun } from './ledger.ts';
import { DAILY_TRIGGERS, type Means, type Player } from './player.ts';
import { findNextReset, MAX_INSTANT_LIVES, MAX_LIVES, type NextReset } from './resetting.ts';
import type { Grant, Sideline } from './sideline.ts';
import { Spender } from './spending.ts';

export interface PurseOptions extends Partial<Carry> {
  /** With a seed, VIPs and drops come by chance. With none they come evenly. */
  readonly seed?: number;
  /** A perk that is never bought or won. */
  readonly withoutPerk?: string;
  /** `preparePlay` fills in these three. */
  readonly cityIndex?: number;
  readonly endsCity?: boolean;
  readonly sideline?: Sideline;
}

/** What playing something beside the campaign counts for in `work`, where a VIP counts 1. */
const SIDELINE_WORK = 1000;

/** The nth draw of a chest has the same luck whenever it is made, so that two runs of one seed compare fairly. */
function rollDrop(seed: number, chest: string, draw: number): number {
  let stream = 0;
  for (let at = 0; at < chest.length; at++) stream = (Math.imul(stream, 31) + chest.charCodeAt(at)) | 0;
  return createRandom(Math.floor(createRandom(seed, ~stream)() * 2 ** 32), draw)();
}

/** The wallet of a slot that is played aside. It has no boosts, since nothing would time them. */
export function holdWallet(means: Means, { wallet, withoutPerk }: PurseOptions): Wallet {
  return new Wallet(recallRules(means.economy, withoutPerk), { ...wallet, boosts: {} });
}

/**
 * A simulated player's wallet during one slot: it pays what falls due, spends it, and says when the next thing is due.
 * Its times count from the start of the slot. Bring it up to date with `passTo`, and then `settle`.
 */
export class Purse {
  readonly wallet: Wallet;
  /** When it must next be settled, if the player neither comes nor goes before then. */
  nextSeconds = Infinity;
  nextReset: NextReset | undefined;
  restartsCampaign = false;
  /** How much has happened that cannot be skipped. */
  work = 0;
  private readonly means: Means;
  private readonly player: Player;
  private readonly economy: SlotEconomy;
  private readonly options: PurseOptions;
  private readonly spender: Spender;
  private readonly ledger: LedgerWriter;
  private readonly lives: Life[] = [];
  /** The rewards that can pay here. */
  private readonly due: readonly RewardEconomy[];
  /** The mean gap of VIPs who bring rewards, or Infinity. */
  private readonly vipGapSeconds: number;
  private seconds = 0;
  private playSeconds = 0;
  private countedCoins = 0;
  private lifeStartSeconds: number;
  private instantLives: number;
  private dailySeconds = Infinity;
  private vipSeconds: number;
  private grants: readonly Grant[];
  private sidelineSeconds: number;
  private nextStartSeconds: number;
  private scheduled: readonly string[] = [];
  private hasChanged = true;

  constructor(economy: SlotEconomy, player: Player, means: Means, options: PurseOptions) {
    const { wallet: carry, clockSeconds = 0, seed, cityIndex = 0 } = options;
    const timeOfDay = clockSeconds % DAY_SECONDS;
    const { vipPaySeconds, vipMinSeconds, vipMaxSeconds } = economy.settings;
    this.means = means;
    this.player = player;
    this.economy = economy;
    this.options = options;
    this.ledger = new LedgerWriter(timeOfDay);
    this.wallet = new Wallet(recallRules(means.economy, options.withoutPerk), carry, {
      roll: seed === undefined ? undefined : (chest, draw) => rollDrop(seed, chest, draw),
      onChange: (change) => {
        this.hasChanged = true;
        this.ledger.write(this.seconds, change);
      },
    });
    this.wallet.place = { slot: economy.key, city: economy.city, cityIndex, playerLevel: economy.playerLevel };
    this.wallet.reach(economy.id, economy.playerLevel);
    const owned = (item: string) => player.firstDay.every(({ items }) => items.includes(item));
    const isLasting = (item: string) => this.wallet.rules.items.get(item)?.durationSeconds === null;
    const wishes = means.wishes.filter(({ kind, key }) => kind !== 'item' || !(isLasting(key) && owned(key)));
    this.spender = new Spender(this.wallet, wishes, carry?.bought);
    this.due = means.economy.rewards.filter((reward) => this.wallet.isDue(reward));
    const hasVips = player.attended && vipPaySeconds > 0 && this.pays('vip');
    this.vipGapSeconds = hasVips ? (vipMinSeconds + vipMaxSeconds) / 2 : Infinity;
    // The rounding keeps the days on the clock's own, however many slots they are handed through.
    const days = carry ? Math.round((timeOfDay + carry.dailySeconds) / DAY_SECONDS) : 0;
    if (means.hasDailyRewards) this.dailySeconds = days * DAY_SECONDS - timeOfDay;
    this.vipSeconds = carry?.vipSeconds ?? 0;
    this.lifeStartSeconds = -(carry?.lifeSeconds ?? 0);
    this.instantLives = carry?.instantLives ?? 0;
    this.grants = carry?.grants ?? [];
    this.sidelineSeconds = carry?.sidelineSeconds ?? -1;
    this.nextStartSeconds = options.sideline?.findNextStart(this.sidelineSeconds) ?? Infinity;
    this.nextReset = findNextReset(this.wallet, means);
  }

  /** Once it has been settled: whether nothing more can happen to it before the slot is complete. */
  get isStill(): boolean {
    const isTimed = this.nextSeconds < Infinity || this.vipGapSeconds < Infinity;
    return !isTimed && !this.hasChanged && !this.nextReset && !this.pays('star') && this.wallet.boosts.size === 0;
  }

  /** What the slot's takings must come to, in all, for the player to reset. */
  get resetEarned(): number {
    return this.countedCoins + (this.nextReset?.coins ?? Infinity);
  }

  get countsBalances(): boolean {
    return recallCircuit(this.economy.template).currencies.length > 0;
  }

  pays(trigger: string): boolean {
    return this.due.some((reward) => reward.trigger === trigger);
  }

  passTo(seconds: number, playSeconds: number): void {
    this.wallet.runBoosts(seconds - this.seconds, this.scheduled);
    if (this.hasMeanVips) this.vipSeconds += playSeconds - this.playSeconds;
    this.seconds = seconds;
    this.playSeconds = playSeconds;
  }

  pay(trigger: string, times: number): void {
    if (trigger === 'vip') this.work++;
    blameWallet(this.wallet, () => this.wallet.trigger(trigger, times));
  }

  /** Pays all that is due, and spends if the player is there. `scheduled` are the items of the policy's own day. */
  settle(isPresent: boolean, scheduled: readonly string[]): void {
    const { wallet, seconds } = this;
    const clockSeconds = this.options.clockSeconds ?? 0;
    const now = seconds + MOMENT_SECONDS;
    this.scheduled = scheduled;
    if (isPresent && this.dailySeconds <= now) this.payDay();
    if (isPresent && this.hasMeanVips && this.vipSeconds + MOMENT_SECONDS >= this.vipGapSeconds) {
      this.vipSeconds = Math.max(0, this.vipSeconds - this.vipGapSeconds);
      this.pay('vip', 1);
    }
    for (;;) {
      while (this.grants[0] && this.grants[0].clockSeconds - clockSeconds <= now) this.payGrant(this.grants[0]);
      if (isPresent && this.hasChanged) {
        blameWallet(wallet, () => this.spender.spend());
        this.hasChanged = false;
      }
      if (this.nextStartSeconds - clockSeconds > now) break;
      this.beginSideline();
    }
    this.nextSeconds = Math.min(
      seconds + wallet.findBoostSeconds(scheduled),
      Math.min(this.grants[0]?.clockSeconds ?? Infinity, this.nextStartSeconds) - clockSeconds,
      isPresent ? this.dailySeconds : Infinity,
      isPresent && this.hasMeanVips ? seconds + Math.max(0, this.vipGapSeconds - this.vipSeconds) : Infinity,
    );
  }

  completeSlot(): void {
    this.pay('slotCompleted', 1);
    if (this.options.endsCity) this.pay('cityCompleted', 1);
  }

  /** Makes the `nextReset`. `earned` is all that the slot has taken. */
  reset(earned: number): void {
    const { wallet, seconds, lives } = this;
    const { reset, coins } = this.nextReset as NextReset;
    // The moment was solved for, and rounding must not leave the player a hair short of it.
    wallet.countCoins(Math.max(coins, earned - this.countedCoins));
    this.countedCoins = earned;
    const gain = addressOf('resets', reset.key, 'gain');
    const count = (this.options.wallet?.lives ?? 0) + lives.length;
    if (wallet.lifeEarned === 0 && !reset.cumulative && wallet.resetsPaid[reset.key])
      throw new Failure(messages.resetsAtOnce, { address: gain });
    const life = { seconds: seconds - this.lifeStartSeconds, earned: wallet.lifeEarned };
    this.instantLives = life.seconds < 1 ? this.instantLives + 1 : 0;
    const fail = (reason: Text) =>
      new Failure(reason, { address: addressOf('policies', this.player.key, 'resetRatio') });
    if (this.instantLives >= MAX_INSTANT_LIVES) throw fail(messages.instantLives({ count: MAX_INSTANT_LIVES }));
    if (count >= MAX_LIVES) throw fail(messages.tooManyLives({ limit: MAX_LIVES }));
    lives.push({ ...life, gained: blameWallet(wallet, () => wallet.reset(reset)), reset: reset.key });
    this.lifeStartSeconds = seconds;
    this.restartsCampaign = reset.scope === 'campaign';
    this.nextReset = findNextReset(wallet, this.means);
  }

  /** How many days like this one would bring nothing but currencies that lie unspent and change no figure. */
  countQuietDays(playSecondsPerDay: number): number {
    const { wallet, means } = this;
    if (wallet.boosts.size > 0) return 0;
    const counted = recallCircuit(this.economy.template).currencies;
    const times = new Map([
      ['day', 1],
      ['advert', means.advertsPerDay],
      ['dollar', means.dollarsPerDay],
      ['vip', Math.ceil(playSecondsPerDay / this.vipGapSeconds)],
    ]);
    const gains = new Map<string, number>();
    for (const { trigger, gift } of this.due) {
      if (!times.get(trigger)) continue;
      if (gift.kind !== 'currency' || counted.includes(gift.key)) return 0;
      const amount = wallet.rules.findAmount(gift, wallet.place.cityIndex, wallet.place.playerLevel);
      gains.set(gift.key, (gains.get(gift.key) ?? 0) + amount * (times.get(trigger) as number));
    }
    const sideSeconds = Math.min(this.grants[0]?.clockSeconds ?? Infinity, this.nextStartSeconds);
    let days = (sideSeconds - (this.options.clockSeconds ?? 0) - this.seconds) / DAY_SECONDS;
    for (const [currency, gain] of gains) {
      const goal = this.spender.findGoal(currency);
      if (goal) days = Math.min(days, (goal.cost - (wallet.balances[currency] as number)) / gain);
    }
    return days;
  }

  /** Pays some of those days, from one dawn to another, without playing their visits. */
  skipDays(days: number, playSecondsPerDay: number): void {
    const hasVips = this.vipGapSeconds < Infinity;
    for (let day = 0; day < days; day++) {
      if (hasVips) {
        const vips = Math.floor((this.vipSeconds + playSecondsPerDay + MOMENT_SECONDS) / this.vipGapSeconds);
        this.vipSeconds = Math.max(0, this.vipSeconds + playSecondsPerDay - vips * this.vipGapSeconds);
        this.pay('vip', vips);
      }
      this.seconds += DAY_SECONDS;
      if (this.means.hasDailyRewards) this.payDay();
    }
    this.playSeconds += days * playSecondsPerDay;
  }

  /** `earned` is all that the slot has taken. */
  finish(earned: number): WalletRun {
    const { wallet, seconds, lives, grants, sidelineSeconds, vipSeconds, restartsCampaign } = this;
    wallet.countCoins(earned - this.countedCoins);
    this.countedCoins = earned;
    const end: WalletCarry = Object.assign(wallet.save(), {
      bought: this.spender.bought,
      dailySeconds: this.means.hasDailyRewards ? this.dailySeconds - seconds : 0,
      vipSeconds,
      lifeSeconds: wallet.rules.resets.size > 0 ? seconds - this.lifeStartSeconds : 0,
      lives: (this.options.wallet?.lives ?? 0) + lives.length,
      instantLives: this.instantLives,
      grants,
      sidelineSeconds,
    });
    return { entries: this.ledger.entries, lives, restartsCampaign, end };
  }

  private get hasMeanVips(): boolean {
    return this.vipGapSeconds < Infinity && this.options.seed === undefined;
  }

  private payDay(): void {
    const times = [1, this.means.advertsPerDay, this.means.dollarsPerDay];
    for (const [at, trigger] of DAILY_TRIGGERS.entries()) if (times[at]) this.pay(trigger, times[at]);
    while (this.dailySeconds <= this.seconds + MOMENT_SECONDS) this.dailySeconds += DAY_SECONDS;
  }

  private payGrant(grant: Grant): void {
    const { wallet } = this;
    const reward = wallet.rules.rewards.get(grant.reward);
    this.grants = this.grants.slice(1);
    if (reward) blameWallet(wallet, () => wallet.pay(reward, grant.times ?? 1, grant));
  }

  private beginSideline(): void {
    const { wallet, nextStartSeconds: clockSeconds } = this;
    const { sideline } = this.options;
    const standing = { clockSeconds, playerLevel: this.economy.playerLevel, wallet: wallet.save() };
    const won = sideline?.begin({ ...standing, isOpen: (gate) => wallet.isOpen(gate) }) ?? [];
    this.grants = [...this.grants, ...won].sort((a, b) => a.clockSeconds - b.clockSeconds);
    this.sidelineSeconds = clockSeconds;
    this.nextStartSeconds = sideline?.findNextStart(clockSeconds) ?? Infinity;
    this.work += SIDELINE_WORK;
  }
}
