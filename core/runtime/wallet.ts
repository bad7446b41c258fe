import { pickByWeight, pickFurthestBehind } from './draws.ts';
import type {
  ChestEconomy,
  Counts,
  DropEconomy,
  Gift,
  GiftKind,
  ItemEconomy,
  PerkEconomy,
  ResetEconomy,
  RewardEconomy,
  WalletChange,
  WalletState,
} from './wallet-economy.ts';
import type { Odds, WalletRules } from './wallet-rules.ts';

/** The most draws that one reward or purchase may set off, so that a chest which holds itself cannot hang a game. */
export const MAX_DRAWS_AT_ONCE = 200_000;
/** Times this close are one moment. Late in a century, a clock cannot tell much less. */
export const MOMENT_SECONDS = 1e-5;
const MAX_BALANCE = 1e300;
/** Ten tenths must pay for one, though in floating point they come to a little less. */
const SLACK = 1e-12;

export type WareKind = Exclude<GiftKind, 'currency'>;
type Table = WalletChange['table'];

/** Where the player is, as rewards ask. */
export interface Place {
  readonly slot: string;
  readonly city: string;
  readonly cityIndex: number;
  readonly playerLevel: number;
}

export interface Price {
  readonly currency: string;
  readonly cost: number;
}

export interface WalletHooks {
  /** A random number in [0, 1) for a chest's draw, counted from 0. Without it, drops come evenly. */
  readonly roll?: (chest: string, draw: number) => number;
  readonly onChange?: (change: WalletChange) => void;
}

/** A row asks for what cannot be done. */
export class WalletError extends Error {
  readonly code: 'amount' | 'overflow' | 'runaway';
  readonly table: Table;
  readonly row: string;

  constructor(code: WalletError['code'], table: Table, row: string) {
    const reasons = { amount: 'has no sound amount', overflow: 'overflows a balance', runaway: 'opens without end' };
    super(`${table}.${row} ${reasons[code]}.`);
    this.code = code;
    this.table = table;
    this.row = row;
  }
}

/** With no prototype, so that any key will do. */
export function copyCounts(counts: Counts | undefined): Record<string, number> {
  return Object.assign(Object.create(null), counts);
}

/** What a player keeps from slot to slot, and the rules by which it changes. It decides nothing, and has no clock. */
export class Wallet {
  readonly rules: WalletRules;
  readonly balances = copyCounts(undefined);
  readonly perks = copyCounts(undefined);
  readonly items = copyCounts(undefined);
  readonly boosts = new Map<string, number>();
  readonly resetsPaid: Record<string, number>;
  lifeEarned: number;
  lifetimeEarned: number;
  place: Place = { slot: '', city: '', cityIndex: 0, playerLevel: 0 };
  /** Rises whenever a perk's level or the items in use change. */
  revision = 0;
  /** Made by this object. */
  draws = 0;
  private topSlotId: number;
  private topPlayerLevel: number;
  readonly pity: Record<string, number>;
  private readonly drops: Record<string, number>;
  private readonly rewardParts: Record<string, number>;
  private readonly dropParts: Record<string, number>;
  private readonly hooks: WalletHooks;
  /** The chests that have come and are still to be opened, first come first. */
  private unopened: { readonly key: string; readonly count: number }[] = [];

  /** What the rules no longer have is dropped, and a level above today's maximum is lowered to it. */
  constructor(rules: WalletRules, state: Partial<WalletState> = {}, hooks: WalletHooks = {}) {
    const { economy } = rules;
    const balances = copyCounts(state.balances);
    const perks = copyCounts(state.perks);
    const items = copyCounts(state.items);
    const boosts = copyCounts(state.boosts);
    for (const { key, start } of economy.currencies) this.balances[key] = balances[key] ?? start;
    for (const { key, maxLevel } of economy.perks) this.perks[key] = Math.min(perks[key] ?? 0, maxLevel);
    for (const { key, durationSeconds } of economy.items) {
      if (items[key]) this.items[key] = items[key];
      if (boosts[key] && durationSeconds !== null) this.boosts.set(key, boosts[key]);
    }
    this.rules = rules;
    this.hooks = hooks;
    this.pity = copyCounts(state.pity);
    this.drops = copyCounts(state.drops);
    this.rewardParts = copyCounts(state.rewardParts);
    this.dropParts = copyCounts(state.dropParts);
    this.resetsPaid = copyCounts(state.resetsPaid);
    this.lifeEarned = state.lifeEarned ?? 0;
    this.lifetimeEarned = state.lifetimeEarned ?? 0;
    this.topSlotId = state.topSlotId ?? 0;
    this.topPlayerLevel = state.topPlayerLevel ?? 0;
  }

  save(): WalletState {
    const { lifeEarned, lifetimeEarned, topSlotId, topPlayerLevel } = this;
    return {
      balances: { ...this.balances },
      perks: { ...this.perks },
      items: { ...this.items },
      boosts: Object.fromEntries(this.boosts),
      pity: { ...this.pity },
      drops: { ...this.drops },
      rewardParts: { ...this.rewardParts },
      dropParts: { ...this.dropParts },
      resetsPaid: { ...this.resetsPaid },
      lifeEarned,
      lifetimeEarned,
      topSlotId,
      topPlayerLevel,
    };
  }

  /** Opens the gates up to a slot's ID and a player level, for good. */
  reach(slotId: number, playerLevel: number): void {
    this.topSlotId = Math.max(this.topSlotId, slotId);
    this.topPlayerLevel = Math.max(this.topPlayerLevel, playerLevel);
  }

  isOpen(key: string | null): boolean {
    if (key === null) return true;
    const gate = this.rules.gates.get(key);
    if (!gate) return false;
    if (gate.slotId !== null) return this.topSlotId >= gate.slotId;
    return gate.playerLevel !== null && this.topPlayerLevel >= gate.playerLevel;
  }

  /** The items owned for good and the boosts running, after any `others` that the player has. */
  listItemsInUse(others: readonly string[] = []): readonly string[] {
    const own = this.rules.economy.items
      .filter(({ key, durationSeconds }) => (durationSeconds === null ? key in this.items : this.boosts.has(key)))
      .map(({ key }) => key)
      .filter((key) => !others.includes(key));
    return own.length > 0 ? others.concat(own) : others;
  }

  /** Until the next boost ends. One that is `paused` waits, since the same item is running for another reason. */
  findBoostSeconds(paused: readonly string[]): number {
    let least = Number.POSITIVE_INFINITY;
    this.boosts.forEach((left, item) => {
      if (!paused.includes(item)) least = Math.min(least, left);
    });
    return least;
  }

  runBoosts(seconds: number, paused: readonly string[]): void {
    this.boosts.forEach((left, item) => {
      if (paused.includes(item)) return;
      if (left - seconds > MOMENT_SECONDS) this.boosts.set(item, left - seconds);
      else {
        this.boosts.delete(item);
        this.revision++;
      }
    });
  }

  /** Whether a reward would pay here and now, if its trigger came. */
  isDue({ slot, city, gate }: RewardEconomy): boolean {
    const { place } = this;
    return (slot === null || slot === place.slot) && (city === null || city === place.city) && this.isOpen(gate);
  }

  /** Pays every reward of a trigger that is due, in row order. */
  trigger(trigger: string, times: number): void {
    for (const reward of this.rules.economy.rewards)
      if (reward.trigger === trigger && this.isDue(reward)) this.pay(reward, times, this.place);
  }

  /** Pays one reward, whether or not it is due. */
  pay(reward: RewardEconomy, times: number, at: Pick<Place, 'cityIndex' | 'playerLevel'>): void {
    this.giveGift('rewards', reward.key, reward.gift, times, at);
    this.openChests();
  }

  /** Of the next one, if it is on offer. */
  findPrice(kind: WareKind, key: string): Price | undefined {
    const { rules } = this;
    if (kind === 'perk') {
      const perk = rules.perks.get(key);
      const cost = perk?.costs[this.perks[key] as number];
      if (!perk || perk.currency === null || cost === undefined || !this.isOpen(perk.gate)) return undefined;
      return { currency: perk.currency, cost };
    }
    const chest = kind === 'chest' ? rules.chests.get(key) : undefined;
    const item = kind === 'item' ? rules.items.get(key) : undefined;
    const ware = chest ?? item;
    if (!ware || ware.currency === null || ware.cost === null) return undefined;
    const isOnOffer = chest ? this.isOpen(chest.gate) : item?.durationSeconds !== null || !(key in this.items);
    return isOnOffer ? { currency: ware.currency, cost: ware.cost } : undefined;
  }

  canPay({ currency, cost }: Price): boolean {
    return (this.balances[currency] as number) >= cost * (1 - SLACK);
  }

  /** False, with nothing changed, if it is not on offer or costs too much. A chest is opened at once. */
  buy(kind: WareKind, key: string): boolean {
    const price = this.findPrice(kind, key);
    if (!price || !this.canPay(price)) return false;
    const table = kind === 'perk' ? 'perks' : kind === 'chest' ? 'chests' : 'items';
    this.give(table, key, 'currency', price.currency, -price.cost);
    this.give(table, key, kind, key, 1);
    this.openChests();
    return true;
  }

  /** Counts coins towards the next reset. */
  countCoins(coins: number): void {
    if (this.rules.resets.size === 0) return;
    this.lifeEarned += coins;
    this.lifetimeEarned += coins;
  }

  /** What a reset would pay, once so many more coins are earned. */
  findResetPay(reset: ResetEconomy, moreCoins: number): number {
    const gain = Math.floor(this.rules.findGain(reset, this.lifeEarned + moreCoins, this.lifetimeEarned + moreCoins));
    return reset.cumulative ? Math.max(0, gain - (this.resetsPaid[reset.key] ?? 0)) : gain;
  }

  canReset(reset: ResetEconomy): boolean {
    return this.isOpen(reset.gate) && this.findResetPay(reset, 0) >= 1;
  }

  /** Pays a reset and begins a life. Starting the restaurant again is the caller's business. */
  reset(reset: ResetEconomy): number {
    const pay = this.findResetPay(reset, 0);
    this.give('resets', reset.key, 'currency', reset.currency, pay);
    this.resetsPaid[reset.key] = (this.resetsPaid[reset.key] ?? 0) + pay;
    this.lifeEarned = 0;
    return pay;
  }

  private giveGift(
    table: 'rewards' | 'drops',
    row: string,
    gift: Gift,
    times: number,
    { cityIndex, playerLevel }: Pick<Place, 'cityIndex' | 'playerLevel'>,
  ): void {
    let amount = this.rules.findAmount(gift, cityIndex, playerLevel) * times;
    if (!(amount >= 0 && amount <= MAX_BALANCE)) throw new WalletError('amount', table, row);
    if (gift.kind !== 'currency') {
      const parts = table === 'rewards' ? this.rewardParts : this.dropParts;
      const owed = amount + (parts[row] ?? 0);
      amount = Math.floor(owed + 1e-9);
      if (owed - amount > 1e-9) parts[row] = owed - amount;
      else if (row in parts) delete parts[row];
    }
    this.give(table, row, gift.kind, gift.key, amount);
  }

  private give(table: Table, row: string, kind: GiftKind, key: string, amount: number): void {
    if (amount === 0) return;
    if (kind === 'perk') {
      this.givePerk(table, row, this.rules.perks.get(key) as PerkEconomy, amount);
      return;
    }
    if (kind === 'currency') {
      const balance = (this.balances[key] as number) + amount;
      if (!(balance <= MAX_BALANCE)) throw new WalletError('overflow', table, row);
      this.balances[key] = Math.max(0, balance);
    } else if (kind === 'chest') this.unopened.push({ key, count: amount });
    else {
      const { durationSeconds } = this.rules.items.get(key) as ItemEconomy;
      if (durationSeconds !== null) this.boosts.set(key, (this.boosts.get(key) ?? 0) + amount * durationSeconds);
      if (durationSeconds !== null || !(key in this.items)) this.revision++;
      this.items[key] = (this.items[key] ?? 0) + amount;
    }
    this.hooks.onChange?.({ table, row, kind, key, amount });
  }

  private givePerk(table: Table, row: string, perk: PerkEconomy, levels: number): void {
    const { key, maxLevel, duplicateCurrency, duplicateAmount } = perk;
    const amount = Math.min(levels, maxLevel - (this.perks[key] as number));
    if (amount > 0) {
      this.perks[key] = (this.perks[key] as number) + amount;
      this.revision++;
      this.hooks.onChange?.({ table, row, kind: 'perk', key, amount });
    }
    if (duplicateCurrency !== null)
      this.give('perks', key, 'currency', duplicateCurrency, (levels - amount) * duplicateAmount);
  }

  private openChests(): void {
    const limit = this.draws + MAX_DRAWS_AT_ONCE;
    // Chests that drop from these join the end of the list.
    for (let at = 0; at < this.unopened.length; at++) {
      const { key, count } = this.unopened[at] as Wallet['unopened'][number];
      const chest = this.rules.chests.get(key) as ChestEconomy;
      if (this.draws + count * chest.draws > limit) {
        this.unopened = [];
        throw new WalletError('runaway', 'chests', key);
      }
      for (let left = count * chest.draws; left > 0; left--) this.draw(chest);
    }
    this.unopened.length = 0;
  }

  private draw({ key, pity, drops }: ChestEconomy): void {
    const odds = this.rules.odds.get(key) as Odds;
    this.draws++;
    if (!odds.totals.at(-1)) return;
    const misses = this.pity[key] ?? 0;
    const isRare = pity !== null && misses >= pity && odds.hasRare;
    const counts = drops.map((drop) => this.drops[drop.key] ?? 0);
    const { roll } = this.hooks;
    const made = counts.reduce((sum, count) => sum + count, 0);
    const at = roll
      ? pickByWeight(isRare ? odds.rareTotals : odds.totals, roll(key, made))
      : pickFurthestBehind(odds.weights, counts, isRare ? odds.rare : odds.any);
    const drop = drops[at] as DropEconomy;
    this.drops[drop.key] = (counts[at] as number) + 1;
    if (pity !== null) this.pity[key] = drop.rare ? 0 : misses + 1;
    this.giveGift('drops', drop.key, drop.gift, 1, this.place);
  }
}
