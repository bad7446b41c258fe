import { listOffers, type Offer, type StationView, viewStations } from './game-views.ts';
import {
  type Attention,
  countEarnings,
  findCapacity,
  findOfflineEarnings,
  findRates,
  findVipShare,
  type Rates,
  UNATTENDED,
} from './income.ts';
import { type Pack, readRow, readRows } from './pack.ts';
import { PackError } from './pack-files.ts';
import { findSlotKey, migrateProgress, type Progress } from './progress.ts';
import { Restaurant } from './restaurant.ts';
import { readSlotEconomy, type SlotRow } from './slot-economy.ts';
import { TrafficModel } from './traffic.ts';

export interface GameOptions {
  /** By default, unattended. */
  readonly attention?: Attention;
  /** VIPs pay their mean as time passes, as in the simulator, so that the game need not call `serveVip`. */
  readonly meanVips?: boolean;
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
  readonly #pack: Pack;
  #restaurant: Restaurant;
  #traffic: number;

  private constructor(pack: Pack, restaurant: Restaurant, { attention = UNATTENDED, meanVips = false }: GameOptions) {
    this.#pack = pack;
    this.#restaurant = restaurant;
    this.attention = attention;
    this.meanVips = meanVips;
    this.coins = restaurant.economy.template.startCoins;
    this.#traffic = this.#settleTraffic(attention);
  }

  /** A new game, at the first slot unless another is given. */
  static start(
    pack: Pack,
    options: GameOptions & { readonly slotId?: number; readonly items?: readonly string[] } = {},
  ): Game {
    const key = options.slotId === undefined ? pack.rows('slots')[0]?.key : findSlotKey(pack, options.slotId);
    if (key === undefined) throw new PackError('unknown-key', 'This pack has no slots to play.');
    return new Game(pack, new Restaurant(readSlotEconomy(pack, key), options.items), options);
  }

  /** Goes on from a save of this release or an earlier one. Whatever is above today's maximums is lowered to them. */
  static resume(pack: Pack, save: Progress, options: GameOptions = {}): Game {
    const { slotId, coins, levels, cookers, upgrades, items } = migrateProgress(pack, save);
    const restaurant = new Restaurant(readSlotEconomy(pack, findSlotKey(pack, slotId)));
    const { template } = restaurant.economy;
    const count = (counts: Progress['levels'], key: string, least: number, most: number) =>
      Math.min(most, Math.max(least, Object.hasOwn(counts, key) ? (counts[key] as number) : 0));
    restaurant.restore({
      stations: template.stations.map(({ key, maxLevel, maxCookers }, index) => {
        const level = count(levels, key, index === 0 ? 1 : 0, maxLevel);
        return { level, cookers: level === 0 ? 0 : count(cookers, key, 1, maxCookers) };
      }),
      upgradeLevels: template.upgrades.map(({ key, costs }) => count(upgrades, key, 0, costs.length)),
      items,
    });
    const game = new Game(pack, restaurant, options);
    game.coins = coins ?? game.coins;
    return game;
  }

  save(): Progress {
    const { economy, stations, upgradeLevels, items } = this.#restaurant;
    const open = stations.filter(({ level }) => level > 0);
    return {
      release: this.#pack.release,
      city: economy.city,
      slotId: economy.id,
      coins: this.coins,
      levels: Object.fromEntries(open.map((station) => [station.economy.key, station.level])),
      cookers: Object.fromEntries(open.map((station) => [station.economy.key, station.cookers])),
      upgrades: Object.fromEntries(economy.template.upgrades.map(({ key }, at) => [key, upgradeLevels[at] ?? 0])),
      items: [...items],
    };
  }

  get slot(): SlotRow {
    return readRow<SlotRow>(this.#pack, 'tables/slots', this.#restaurant.economy.key);
  }

  /** What to log when the player enters a slot, for `idlewright observe`. `timeMs` is as `Date.now()` gives it. */
  logRow(player: string, timeMs: number): { player: string; slot: number; time: number; release: string } {
    return { player, slot: this.slot.id, time: timeMs, release: this.#pack.release };
  }

  get stations(): StationView[] {
    return viewStations(this.#restaurant);
  }

  /** All that can be bought now, affordable or not. */
  get offers(): Offer[] {
    return listOffers(this.#restaurant);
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
    const { attention } = this;
    const model = this.#model;
    const capacity = findCapacity(this.#restaurant, attention);
    const { sales, tips } = countEarnings(this.#restaurant, attention, model, this.#traffic, seconds);
    const vipShare = this.meanVips && attention.attended ? findVipShare(this.#restaurant.economy.settings) : 0;
    const earned = sales + tips + sales * vipShare;
    this.#traffic = model.advance(this.#traffic, capacity, seconds);
    this.coins += earned;
    return earned;
  }

  /** Pays for something and takes it. False, with nothing changed, if it is not on offer or costs too much. */
  buy({ kind, key }: Pick<Offer, 'kind' | 'key'>): boolean {
    const restaurant = this.#restaurant;
    const rows = restaurant.economy.template[kind === 'upgrade' ? 'upgrades' : 'stations'];
    const purchase = { kind, index: rows.findIndex((row) => row.key === key) };
    if (!restaurant.canBuy(purchase) || !(restaurant.costOf(purchase) <= this.coins)) return false;
    this.coins -= restaurant.costOf(purchase);
    restaurant.buy(purchase);
    return true;
  }

  /** Sets the shop items owned and the boosts running. The game times its own boosts. */
  useItems(items: readonly string[]): void {
    for (const item of items) this.#pack.row('items', item);
    this.#restaurant.useItems([...items]);
  }

  /** The time until the next VIP, from a random number in [0, 1). It is Infinity where there are no VIPs. */
  vipGapSeconds(random: number): number {
    const { settings } = this.#restaurant.economy;
    if (findVipShare(settings) === 0) return Number.POSITIVE_INFINITY;
    return settings.vipMinSeconds + random * (settings.vipMaxSeconds - settings.vipMinSeconds);
  }

  /** Gives the coins that the VIP pays. */
  serveVip(): number {
    const paid = this.flow.income * this.#restaurant.economy.settings.vipPaySeconds;
    this.coins += paid;
    return paid;
  }

  /** What so long away pays, and what the cap drops. It changes nothing. */
  offlineEarnings(awaySeconds: number): { paid: number; dropped: number } {
    requireSeconds(awaySeconds);
    return findOfflineEarnings(this.#restaurant, awaySeconds);
  }

  /** The player comes back, to the traffic of an unattended restaurant. Gives the coins paid. */
  collectOffline(awaySeconds: number): number {
    const { paid } = this.offlineEarnings(awaySeconds);
    this.coins += paid;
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
    const slots = readRows<SlotRow>(this.#pack, 'tables/slots');
    return slots[slots.indexOf(this.slot) + 1];
  }

  /** Opens the next restaurant, leaving the coins behind. False if this one is not complete, or is the last. */
  moveOn(): boolean {
    const next = this.nextSlot;
    if (!next || !this.isSlotComplete) return false;
    this.#restaurant = new Restaurant(readSlotEconomy(this.#pack, next.key), this.#restaurant.items);
    this.coins = this.#restaurant.economy.template.startCoins;
    this.#traffic = this.#settleTraffic(this.attention);
    return true;
  }

  /** It rises on moving on, and once more when the last slot is complete. */
  get playerLevel(): number {
    const levels = this.#pack.settings.playerLevel as number[];
    return this.isSlotComplete && !this.nextSlot ? (levels.at(-1) as number) : this.#restaurant.economy.playerLevel;
  }

  /** Whether the side feature with this key in `gates` is open. */
  isUnlocked(gate: string): boolean {
    const row = readRow<{ slotId: number | null; playerLevel: number | null }>(this.#pack, 'tables/gates', gate);
    if (row.slotId !== null) return this.slot.id >= row.slotId;
    return row.playerLevel !== null && this.playerLevel >= row.playerLevel;
  }

  get #model(): TrafficModel {
    return new TrafficModel(this.#restaurant.economy.settings);
  }

  #settleTraffic(attention: Attention): number {
    return this.#model.settle(findCapacity(this.#restaurant, attention));
  }
}
