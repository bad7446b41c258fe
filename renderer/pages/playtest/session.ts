import type { Carry, WalletCarry } from '#core/game/simulation/carry.ts';
import type { Goal } from '#core/game/simulation/chooser.ts';
import type { Player } from '#core/game/simulation/player.ts';
import { listRoute, readEvents } from '#core/runtime/event-pack.ts';
import { Game, type Occurrence, type Offer, type Pack } from '#core/runtime/index.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import type { SlotRow } from '#core/runtime/slot-economy.ts';
import { adviseOffer, adviseReset, copyRestaurant } from './advice.ts';
import { enterEventAt } from './event-entry.ts';
import { Purse } from './purse.ts';

/** One tap keeps the player "there" for this long, by the wall clock. */
const ATTENTION_SECONDS = 2;
const AUTO_TAPS_A_SECOND = 2;
/** At speed, a VIP is still looked for this often in game time. */
const STEP_SECONDS = 0.5;
/** The shortest wait for a purchase, so that rounding cannot hold the clock still. */
const LEAST_STEP_SECONDS = 0.001;
const MAX_SAMPLES = 600;

/** One sitting at the playtest: a `Game`, and the clock, taps and chance that a real game would bring. */
export class Session {
  pack: Pack;
  campaign: Game;
  /** The occurrence of an event that is being played in the campaign's place, as it last stood. */
  occurrence: Occurrence | undefined;
  private clockSeconds = 0;
  speed = 1;
  tapsItself = false;
  buysItself = false;
  /** Whose way of buying and tapping is followed. */
  player: Player | undefined;
  readonly purse = new Purse();
  /** Play time in this restaurant. */
  seconds = 0;
  /** Wall-clock time, and the time that the picture moves by, which is capped so that it never flickers. */
  wallSeconds = 0;
  sceneSeconds = 0;
  samples: [seconds: number, income: number][] = [];
  /** An absence whose earnings wait to be collected. */
  awaySeconds = 0;
  private vipDueSeconds = 0;
  private taps: number[] = [];
  private coinTappedAt = Number.NEGATIVE_INFINITY;
  private goal: Goal | undefined;

  constructor(pack: Pack) {
    this.pack = pack;
    this.campaign = Game.start(pack, this.purse.options);
    this.arrive();
  }

  get game(): Game {
    return this.occurrence?.game ?? this.campaign;
  }

  /** The save, with the restaurant in play at its top. */
  get progress() {
    const save = this.campaign.save();
    return { ...save, ...(this.occurrence && save.eventState?.[this.occurrence.key]?.play) };
  }

  /** To be read, not changed. */
  get restaurant(): Restaurant {
    return copyRestaurant(this.pack, this.game, this.progress);
  }

  get eventSecondsLeft(): number {
    return (this.occurrence?.endSeconds ?? Infinity) - this.clockSeconds;
  }

  /** Goes on with an edited pack, in the same restaurant if that is still there. */
  reload(pack: Pack): void {
    if (pack.release === this.pack.release) return;
    const findSame = (slots: readonly SlotRow[], { key, template }: SlotRow) =>
      slots.find((slot) => slot.key === key && slot.template === template);
    const event = readEvents(pack).events.find(({ key }) => key === this.occurrence?.key);
    const same = findSame(listRoute(pack), this.campaign.slot);
    const sameInEvent = same && event && findSame(listRoute(pack, event), this.game.slot);
    const old = this.campaign.save();
    const state = sameInEvent && old.eventState?.[event.key];
    const eventState =
      state?.play && sameInEvent ? { [event.key]: { ...state, play: { ...state.play, slotId: sameInEvent.id } } } : {};
    const isSame = this.occurrence ? !!state?.play : !!same;
    this.pack = pack;
    this.goal = undefined;
    this.campaign = same
      ? Game.resume(pack, { ...old, release: pack.release, slotId: same.id, eventState }, this.purse.options)
      : Game.start(pack, this.purse.options);
    if (same) this.purse.forgetGains();
    else this.purse.restart();
    this.occurrence = isSame && event ? this.findOccurrence(event.key) : undefined;
    if (!isSame) this.arrive();
    // The edit may have switched VIPs on or off, or shortened their gap.
    const longestGap = this.game.vipGapSeconds(1);
    if (longestGap === Number.POSITIVE_INFINITY || this.vipDueSeconds > this.seconds + longestGap) this.awaitVip();
  }

  /** Buys as a simulated player does, and takes up their attention and items, which the designer may then change. */
  playAs(player: Player): void {
    this.player = player;
    this.buysItself = true;
    this.purse.lookAgain();
    this.tapsItself = player.attended;
    const packed = new Set(this.pack.rows('items').map(({ key }) => key));
    // biome-ignore lint/correctness/useHookAtTopLevel: this is the game's method, and no hook
    this.game.useItems(player.firstDay[0]?.items.filter((item) => packed.has(item)) ?? []);
  }

  startAt(slotId: number): void {
    const options = { ...this.purse.options, attention: this.game.attention };
    const entry = enterEventAt(this.pack, this.campaign, slotId);
    this.campaign = entry
      ? Game.resume(this.pack, entry.save, options)
      : Game.start(this.pack, { ...options, slotId, items: this.campaign.save().items });
    if (!entry) this.purse.restart();
    this.clockSeconds = entry?.startSeconds ?? 0;
    this.occurrence = entry && this.findOccurrence(entry.key);
    this.arrive();
  }

  /** Starts this restaurant again, with what a simulated player brings to it. */
  startWith(walletState: WalletCarry): void {
    this.startAt(this.campaign.slot.id);
    const options = { ...this.purse.options, attention: this.game.attention };
    this.campaign = Game.resume(this.pack, { ...this.campaign.save(), walletState }, options);
    this.purse.restart(walletState.bought, true);
    this.arrive();
  }

  /** Starts an event's restaurant again, from where a simulated player stands in the campaign when they enter. */
  enterWith({ entrant, wallet }: Carry): void {
    const { id } = this.game.slot;
    const reached = listRoute(this.pack).findLast((slot) => slot.id <= (entrant?.slotId ?? -1));
    if (!reached) return;
    this.startAt(reached.id);
    if (wallet) this.startWith(wallet);
    this.startAt(id);
  }

  leaveEvent(): void {
    const save = { ...this.campaign.save(), eventState: {} };
    this.campaign = Game.resume(this.pack, save, { ...this.purse.options, attention: this.game.attention });
    this.occurrence = undefined;
    this.arrive();
  }

  /** Gives the keys of the gates that this opens. */
  moveOn(): string[] {
    const locked = this.pack.rows('gates').filter(({ key }) => !this.game.isUnlocked(key));
    if (this.game.moveOn()) this.arrive();
    return locked.map(({ key }) => key).filter((key) => this.game.isUnlocked(key));
  }

  /** Within one slot the clock runs on, as the prediction's does. */
  reset(key: string): void {
    const { scope } = this.game.resets.find((reset) => reset.key === key) ?? {};
    if (this.game.reset(key) === 0) return;
    this.goal = undefined;
    if (scope === 'campaign') this.arrive();
    else this.sample();
  }

  get isVipWaiting(): boolean {
    return this.seconds >= this.vipDueSeconds;
  }

  serveVip(): number {
    this.awaitVip();
    return this.game.serveVip();
  }

  tap(): void {
    this.taps.push(this.wallSeconds);
  }

  /** In a clicker a tap is paid at once, so it is attention but no part of the rate. */
  tapCoin(): void {
    this.coinTappedAt = this.wallSeconds;
    if (this.awaySeconds === 0) this.game.tap();
  }

  collect(): void {
    this.game.collectOffline(this.awaySeconds);
    this.passTime(this.awaySeconds);
    this.awaySeconds = 0;
  }

  buy(offer: Pick<Offer, 'kind' | 'key'>): boolean {
    const isBought = this.game.buy(offer);
    if (isBought) this.sample();
    if (isBought) this.passTime(0);
    return isBought;
  }

  tick(wallSeconds: number): void {
    this.wallSeconds += wallSeconds;
    this.taps = this.taps.filter((at) => at > this.wallSeconds - ATTENTION_SECONDS);
    const autoTaps = this.player?.attended ? this.player.tapsPerSecond : AUTO_TAPS_A_SECOND;
    const tapsPerSecond = Math.max(this.taps.length / ATTENTION_SECONDS, this.tapsItself ? autoTaps : 0);
    const attended = this.tapsItself || tapsPerSecond > 0 || this.coinTappedAt > this.wallSeconds - ATTENTION_SECONDS;
    this.game.attention = { attended, tapsPerSecond };
    if (this.awaySeconds > 0 || this.speed === 0) return;
    this.sceneSeconds += wallSeconds * Math.min(this.speed, 3) * (attended ? 1 : 0.75);

    let wanted = this.pickOffer();
    for (let left = wallSeconds * this.speed; left > 0 && !this.game.isSlotComplete && this.eventSecondsLeft > 0; ) {
      // A purchase that came late would put off every later one, so time stops when the coins are there.
      const lacking = wanted ? wanted.cost - this.game.coins : Number.POSITIVE_INFINITY;
      const wait = lacking > 0 ? lacking / this.game.flow.takings : 0;
      const step = Math.min(left, STEP_SECONDS, Math.max(wait, LEAST_STEP_SECONDS));
      this.game.advance(step);
      this.seconds += step;
      this.passTime(step);
      left -= step;
      if (this.tapsItself && this.isVipWaiting) this.serveVip();
      const due = this.buysItself && this.player && adviseReset(this.game, this.player);
      if (due) {
        this.reset(due);
        wanted = this.pickOffer();
      }
      while (wanted && this.buy(wanted)) wanted = this.pickOffer();
    }
    if (this.seconds - (this.samples.at(-1)?.[0] ?? 0) > Math.max(1, this.seconds / MAX_SAMPLES)) this.sample();
  }

  private pickOffer(): Offer | undefined {
    const { offer, goal } = this.buysItself && this.player ? adviseOffer(this.restaurant, this.player, this.goal) : {};
    this.goal = goal;
    return offer;
  }

  private findOccurrence(event: string): Occurrence | undefined {
    return this.campaign.updateEvents(this.clockSeconds).find(({ key }) => key === event);
  }

  /** An event's clock stops at its deadline, so that the ladder stays in view. */
  private passTime(seconds: number): void {
    const { occurrence } = this;
    this.purse.pass(seconds, this.pack, this.campaign, this.buysItself ? this.player?.means : undefined);
    if (!occurrence || this.eventSecondsLeft <= 0) return;
    this.clockSeconds = Math.min(occurrence.endSeconds, this.clockSeconds + seconds);
    const now = this.findOccurrence(occurrence.key);
    if (now?.game === occurrence.game) this.occurrence = now;
  }

  private arrive(): void {
    this.goal = undefined;
    this.purse.lookAgain();
    this.seconds = 0;
    this.awaySeconds = 0;
    this.samples = [[0, this.game.flow.income]];
    this.awaitVip();
  }

  private awaitVip(): void {
    this.vipDueSeconds = this.seconds + this.game.vipGapSeconds(Math.random());
  }

  private sample(): void {
    this.samples.push([this.seconds, this.game.flow.income]);
    if (this.samples.length > 2 * MAX_SAMPLES) this.samples = this.samples.filter((_, at) => at % 2 === 0);
  }
}

export function nameOf(pack: Pack, table: string, key: string): string {
  return String(pack.row(table, key).name || key);
}
