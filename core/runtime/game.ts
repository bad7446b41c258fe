import type { SlotEconomy } from './economy.ts';
import { EventBook, type EventHost, type Occurrence } from './event-book.ts';
import type { Climb } from './event-climb.ts';
import { hasEvents, listRoute } from './event-pack.ts';
import { placeInEvent } from './event-rules.ts';
import {
  countStarsJustWon,
  type LockedOffer,
  listLockedOffers,
  listOffers,
  type Offer,
  type StationView,
  viewStations,
} from './game-views.ts';
import { GameWallet, type ResetOffer } from './game-wallet.ts';
import {
  type Attention,
  countEarnings,
  findCapacity,
  findOfflineEarnings,
  findRates,
  findTapPay,
  findVipShare,
  type Rates,
  UNATTENDED,
} from './income.ts';
import { type Pack, readRow } from './pack.ts';
import { PackError } from './pack-files.ts';
import { findSlotKey, migrateProgress, type Progress } from './progress.ts';
import { Restaurant } from './restaurant.ts';
import { readSlotEconomy, type SlotRow } from './slot-economy.ts';
import { restoreSlot, saveSlot } from './slot-progress.ts';
import { TrafficModel } from './traffic.ts';
import { MOMENT_SECONDS, Wallet } from './wallet.ts';
import type { RewardEconomy, WalletChange, WalletState } from './wallet-economy.ts';
import { hasWallet, readWalletRules } from './wallet-pack.ts';

export interface GameOptions {
  /** By default, unattended. */
  readonly attention?: Attention;
  /** VIPs pay their mean as time passes, as in the simulator, so that the game need not call `serveVip`. */
  readonly meanVips?: boolean;
  /** Gives a number in [0, 1) for each draw from a chest. Without it, drops come evenly, as in the simulator. */
  readonly random?: () => number;
  /** Hears of all that the wallet gains and spends, as it happens. It must not call the game. */
  readonly onWalletChange?: (change: WalletChange) => void;
}

/** Coins a second, and customers a second. */
export interface Flow extends Rates {
  readonly traffic: number;
  readonly capacity: number;
  readonly sales: number;
}

function requireSeconds(seconds: number): void {
  if (!(Number.isFinite(seconds) && seconds >= 0)) throw new RangeError(`${seconds} is not a span of time.`);
}

/** One player's way through a pack's restaurants. It has no clock and no randomness: the game supplies both. */
export class Game {
  /** A game may add rewards of its own. */
  coins: number;
  attention: Attention;
  meanVips: boolean;
  /** It stays empty in a game without wallets. */
  readonly wallet: GameWallet;
  readonly #pack: Pack;
  /** In the game of an event, a copy from its start, which never changes. */
  readonly #wallet: Wallet;
  /** Only in the game of an event. */
  readonly #climb: Climb | undefined;
  /** This game, unless it is an event's. */
  readonly #campaign: Game;
  readonly #events: EventBook;
  #restaurant: Restaurant;
  #traffic = 0;
  /** Those that the game has set. The restaurant has the wallet's as well. */
  #items: readonly string[];
  /** The attended time since the last VIP, with `meanVips`. */
  #vipSeconds = 0;

  private constructor(
    pack: Pack,
    restaurant: Restaurant,
    options: GameOptions,
    state?: Partial<WalletState>,
    aside?: { campaign: Game; climb: Climb },
  ) {
    const { attention = UNATTENDED, meanVips = false, random, onWalletChange } = options;
    this.#pack = pack;
    this.#wallet = new Wallet(readWalletRules(pack), state, {
      roll: random && (() => random()),
      onChange: onWalletChange,
    });
    this.#climb = aside?.climb;
    this.#campaign = aside?.campaign ?? this;
    this.#events = aside ? aside.campaign.#events : new EventBook(pack, this.#hostEvents());
    this.wallet =
      aside?.campaign.wallet ??
      new GameWallet(
        this.#wallet,
        () => this.#useWallet(),
        (trigger, times) => this.#events.trigger(trigger, times),
      );
    this.#restaurant = restaurant;
    this.#items = restaurant.items;
    this.attention = attention;
    this.meanVips = meanVips;
    this.coins = 0;
    this.#enter(restaurant);
  }

  /** A new game, at the first slot unless another is given. */
  static start(
    pack: Pack,
    options: GameOptions & { readonly slotId?: number; readonly items?: readonly string[] } = {},
  ): Game {
    const key = options.slotId === undefined ? listRoute(pack)[0]?.key : findSlotKey(pack, options.slotId);
    if (key === undefined) throw new PackError('unknown-key', 'This pack has no slots to play.');
    const game = new Game(pack, new Restaurant(readSlotEconomy(pack, key), options.items), options);
    game.#payCompletion();
    return game;
  }

  /** Goes on from a save of this release or an earlier one. Whatever is above today's maximums is lowered to them. */
  static resume(pack: Pack, save: Progress, options: GameOptions = {}): Game {
    const progress = migrateProgress(pack, save);
    const { slotId, coins, items, walletState, eventState = {} } = progress;
    const restaurant = restoreSlot(readSlotEconomy(pack, findSlotKey(pack, slotId)), progress, items);
    const game = new Game(pack, restaurant, options, hasWallet(pack) ? walletState : undefined);
    game.coins = coins ?? game.coins;
    game.#events.restore(eventState);
    return game;
  }

  /** There is one save, which the game of an event gives too. */
  save(): Progress {
    if (this.#climb) return this.#campaign.save();
    return {
      release: this.#pack.release,
      city: this.#restaurant.economy.city,
      ...saveSlot(this.#restaurant, this.coins),
      items: [...this.#items],
      ...(hasWallet(this.#pack) && { walletState: this.#wallet.save() }),
      ...(hasEvents(this.#pack) && { eventState: this.#events.save() }),
    };
  }

  /**
   * Gives the occurrences that run at a time since the start of play. The player enters one as they stand when it is
   * first given, so call this in every frame.
   */
  updateEvents(clockSeconds: number): Occurrence[] {
    requireSeconds(clockSeconds);
    return this.#events.update(clockSeconds);
  }

  /** When an event next starts, whether or not its gate will be open. It is Infinity if it never does. */
  nextEventStart(event: string, clockSeconds: number): number {
    requireSeconds(clockSeconds);
    return this.#events.findNextStart(event, clockSeconds);
  }

  get slot(): SlotRow {
    return readRow<SlotRow>(this.#pack, 'tables/slots', this.#restaurant.economy.key);
  }

  /** What to log when the player enters a slot, for `idlewright observe`. `timeMs` is as `Date.now()` gives it. */
  logRow(
    player: string,
    timeMs: number,
  ): { player: string; slot: number; time: number; release: string; variant: string | null } {
    const { release, variant = null } = this.#pack;
    return { player, slot: this.slot.id, time: timeMs, release, variant };
  }

  get stations(): StationView[] {
    return viewStations(this.#restaurant);
  }

  /** All that can be bought now, affordable or not. */
  get offers(): Offer[] {
    return listOffers(this.#restaurant);
  }

  /** The upgrades that are not on offer yet, each with what it waits for. */
  get lockedOffers(): LockedOffer[] {
    return listLockedOffers(this.#restaurant);
  }

  get queuePlaces(): number {
    return this.#restaurant.queuePlaces;
  }

  get flow(): Flow {
    const capacity = findCapacity(this.#restaurant, this.attention);
    const traffic = this.#model.advance(this.#traffic, capacity, 0);
    const sales = Math.min(traffic, capacity);
    return { ...findRates(this.#restaurant, this.attention, sales), traffic, capacity, sales };
  }

  /** Lets time pass in the game, and gives the coins earned. The result is the same in one step as in many. */
  advance(seconds: number): number {
    requireSeconds(seconds);
    const { settings } = this.#restaurant.economy;
    const hasVips = this.meanVips && this.attention.attended && findVipShare(settings) > 0;
    const isDue = (reward: RewardEconomy) => reward.trigger === 'vip' && (this.#climb || this.#wallet.isDue(reward));
    const hasGifts = hasVips && this.#wallet.rules.economy.rewards.some(isDue);
    const gap = hasGifts ? (settings.vipMinSeconds + settings.vipMaxSeconds) / 2 : Number.POSITIVE_INFINITY;
    let earned = 0;
    let left = seconds;
    do {
      const span = Math.min(left, this.#wallet.findBoostSeconds(this.#items), Math.max(0, gap - this.#vipSeconds));
      earned += this.#sell(span, hasVips ? findVipShare(settings) : 0);
      left -= span;
      const { revision } = this.#wallet;
      this.#wallet.runBoosts(span, this.#items);
      if (hasGifts) this.#vipSeconds += span;
      const isVipDue = this.#vipSeconds + MOMENT_SECONDS >= gap;
      if (isVipDue) {
        this.#vipSeconds = Math.max(0, this.#vipSeconds - gap);
        this.#trigger('vip', 1);
      }
      if (isVipDue || revision !== this.#wallet.revision) this.#useWallet();
    } while (left > 0);
    return earned;
  }

  /** Pays for something and takes it. False, with nothing changed, if it is not on offer or costs too much. */
  buy({ kind, key }: Pick<Offer, 'kind' | 'key'>): boolean {
    const restaurant = this.#restaurant;
    const rows = restaurant.economy.template[kind === 'upgrade' ? 'upgrades' : 'stations'];
    const purchase = { kind, index: rows.findIndex((row) => row.key === key) };
    if (!restaurant.canBuy(purchase) || !(restaurant.costOf(purchase) <= this.coins)) return false;
    this.coins -= restaurant.costOf(purchase);
    const wasComplete = restaurant.isComplete;
    restaurant.buy(purchase);
    if (!hasWallet(this.#pack) && !this.#climb) return true;
    if (kind === 'level' || kind === 'open') this.#trigger('star', countStarsJustWon(restaurant, purchase.index));
    if (!wasComplete) this.#payCompletion();
    this.#climb?.claimRungs();
    this.#useWallet();
    return true;
  }

  /** Sets the shop items owned and the boosts running. The game times these, and the wallet its own. */
  useItems(items: readonly string[]): void {
    for (const item of items) this.#pack.row('items', item);
    for (const game of [this.#campaign, ...this.#events.listGames()]) {
      game.#items = [...items];
      game.#useWallet();
    }
  }

  /** The time until the next VIP, from a random number in [0, 1). It is Infinity where there are no VIPs. */
  vipGapSeconds(random: number): number {
    const { settings } = this.#restaurant.economy;
    if (findVipShare(settings) === 0) return Number.POSITIVE_INFINITY;
    return settings.vipMinSeconds + random * (settings.vipMaxSeconds - settings.vipMinSeconds);
  }

  /** Pays for one tap in a clicker, and gives the coins. A game that calls this leaves `tapsPerSecond` at 0. */
  tap(): number {
    const paid = findTapPay(this.#restaurant, this.flow.income);
    this.#earn(paid);
    return paid;
  }

  /** Gives the coins that the VIP pays. */
  serveVip(): number {
    const paid = this.flow.income * this.#restaurant.economy.settings.vipPaySeconds;
    this.#earn(paid);
    this.#trigger('vip', 1);
    this.#useWallet();
    return paid;
  }

  /** What so long away pays, and what the cap drops. It changes nothing. */
  offlineEarnings(awaySeconds: number): { paid: number; dropped: number } {
    requireSeconds(awaySeconds);
    if (this.#wallet.boosts.size === 0) return findOfflineEarnings(this.#restaurant, awaySeconds);
    // Boosts run out while the player is away, so the absence is played on copies.
    const wallet = new Wallet(this.#wallet.rules, this.#wallet.save());
    const restaurant = new Restaurant(this.#restaurant.economy);
    restaurant.restore(this.#restaurant);
    const total = { paid: 0, dropped: 0 };
    for (let left = awaySeconds; left > 0; ) {
      const span = Math.min(left, wallet.findBoostSeconds(this.#items));
      const { paid, dropped } = findOfflineEarnings(restaurant, span, awaySeconds - left);
      total.paid += paid;
      total.dropped += dropped;
      left -= span;
      wallet.runBoosts(span, this.#items);
      restaurant.useItems(wallet.listItemsInUse(this.#items));
    }
    return total;
  }

  /** The player comes back, to the traffic of an unattended restaurant. Gives the coins paid. */
  collectOffline(awaySeconds: number): number {
    const { paid } = this.offlineEarnings(awaySeconds);
    this.#earn(paid);
    this.#wallet.runBoosts(awaySeconds, this.#items);
    this.#useWallet();
    this.#traffic = this.#settleTraffic(UNATTENDED);
    return paid;
  }

  get isSlotComplete(): boolean {
    return this.#restaurant.isComplete;
  }

  get isCityComplete(): boolean {
    return this.isSlotComplete && this.nextSlot?.city !== this.slot.city;
  }

  /** There is none after the last. */
  get nextSlot(): SlotRow | undefined {
    const slots = listRoute(this.#pack, this.#climb?.event);
    return slots[slots.indexOf(this.slot) + 1];
  }

  /** Opens the next restaurant, leaving the coins behind. False if this one is not complete, or is the last. */
  moveOn(): boolean {
    const next = this.nextSlot;
    if (!next || !this.isSlotComplete) return false;
    this.#enter(new Restaurant(this.#readEconomy(next.key, this.#climb)));
    this.#payCompletion();
    return true;
  }

  /** The resets whose gates are open. */
  get resets(): ResetOffer[] {
    const wallet = this.#wallet;
    return wallet.rules.economy.resets
      .filter(({ gate }) => !this.#climb && wallet.isOpen(gate))
      .map((reset) => ({
        key: reset.key,
        currency: reset.currency,
        pay: wallet.findResetPay(reset, 0),
        scope: reset.scope,
      }));
  }

  /** Starts again, and gives what that paid. It is 0, with nothing changed, if the reset is not open or pays nothing. */
  reset(key: string): number {
    const reset = this.#wallet.rules.resets.get(key);
    if (!reset || this.#climb || !this.#wallet.canReset(reset)) return 0;
    const paid = this.#wallet.reset(reset);
    const slot = reset.scope === 'campaign' ? (listRoute(this.#pack)[0] as SlotRow) : this.slot;
    this.#enter(new Restaurant(readSlotEconomy(this.#pack, slot.key)));
    this.#payCompletion();
    return paid;
  }

  /** It rises on moving on, and once more when the last slot is complete. In an event it is that at the start. */
  get playerLevel(): number {
    if (this.#climb) return this.#climb.entrant.playerLevel;
    const levels = this.#pack.settings.playerLevel as number[];
    return this.isSlotComplete && !this.nextSlot ? (levels.at(-1) as number) : this.#restaurant.economy.playerLevel;
  }

  /** Whether the side feature with this key in `gates` is open. */
  isUnlocked(gate: string): boolean {
    if (this.#climb) return this.#climb.isOpen(gate);
    const row = readRow<{ slotId: number | null; playerLevel: number | null }>(this.#pack, 'tables/gates', gate);
    // A reset closes no gate.
    if (this.#wallet.rules.resets.size > 0 && this.#wallet.isOpen(gate)) return true;
    if (row.slotId !== null) return this.slot.id >= row.slotId;
    return row.playerLevel !== null && this.playerLevel >= row.playerLevel;
  }

  #enter(restaurant: Restaurant): void {
    const { key, id, city, playerLevel, template } = restaurant.economy;
    this.#restaurant = restaurant;
    this.#wallet.place = { slot: key, city, cityIndex: this.#pack.row('cities', city).index as number, playerLevel };
    this.#wallet.reach(id, playerLevel);
    this.#climb?.stand(this.slot, restaurant.isComplete);
    this.#useWallet();
    this.coins = template.startCoins;
    this.#traffic = this.#settleTraffic(this.attention);
  }

  /** Call it once the slot may have become complete. */
  #payCompletion(): void {
    if (!this.isSlotComplete) return;
    this.#climb?.stand(this.slot, true);
    this.#trigger('slotCompleted', 1);
    if (this.isCityComplete) this.#trigger('cityCompleted', 1);
    this.#climb?.claimRungs();
    this.#wallet.reach(this.slot.id, this.playerLevel);
    this.#useWallet();
  }

  #trigger(trigger: string, times: number): void {
    (this.#climb ?? this.#wallet).trigger(trigger, times);
  }

  #readEconomy(slot: string, climb: Climb | undefined): SlotEconomy {
    const economy = readSlotEconomy(this.#pack, slot);
    return climb ? placeInEvent(economy, climb.entrant) : economy;
  }

  #hostEvents(): EventHost {
    return {
      pay: (reward, times, at) => {
        this.#wallet.pay(this.#wallet.rules.rewards.get(reward) as RewardEconomy, times, at);
        this.#useWallet();
      },
      describeEntrant: ({ perksApply }) => {
        const { topSlotId, topPlayerLevel, perks, balances, items } = this.#wallet.save();
        const held = perksApply ? { perks, balances, items } : { perks: {}, balances: {}, items: {} };
        return { slotId: topSlotId, playerLevel: Math.max(topPlayerLevel, this.playerLevel), ...held };
      },
      open: (climb, saved) => {
        const route = listRoute(this.#pack, climb.event);
        const economy = this.#readEconomy(
          ((route.find(({ id }) => id === saved?.slotId) ?? route[0]) as SlotRow).key,
          climb,
        );
        const restaurant = saved ? restoreSlot(economy, saved, this.#items) : new Restaurant(economy, this.#items);
        const options = { attention: this.attention, meanVips: this.meanVips };
        const game = new Game(this.#pack, restaurant, options, climb.entrant, { campaign: this, climb });
        game.coins = saved?.coins ?? game.coins;
        if (!saved) game.#payCompletion();
        return game;
      },
      saveSlot: (game) => saveSlot(game.#restaurant, game.coins),
    };
  }

  /** Puts what the wallet holds to work. */
  #useWallet(): void {
    const { perks, balances } = this.#wallet;
    if (hasWallet(this.#pack)) this.#restaurant.useWealth({ perks: { ...perks }, balances: { ...balances } });
    this.#restaurant.useItems(this.#wallet.listItemsInUse(this.#items));
  }

  #earn(coins: number): void {
    this.coins += coins;
    this.#wallet.countCoins(coins);
  }

  /** Lets a span pass in which nothing changes but traffic. */
  #sell(seconds: number, vipShare: number): number {
    const { attention } = this;
    const model = this.#model;
    const capacity = findCapacity(this.#restaurant, attention);
    const { sales, tips, taps } = countEarnings(this.#restaurant, attention, model, this.#traffic, seconds);
    const earned = sales + tips + sales * vipShare + taps;
    this.#traffic = model.advance(this.#traffic, capacity, seconds);
    this.#earn(earned);
    return earned;
  }

  get #model(): TrafficModel {
    return new TrafficModel(this.#restaurant.economy.settings);
  }

  #settleTraffic(attention: Attention): number {
    return this.#model.settle(findCapacity(this.#restaurant, attention));
  }
}
