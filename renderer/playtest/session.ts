import { Game, type Offer, type Pack } from '#core/runtime/index.ts';

/** One tap keeps the player "there" for this long, by the wall clock. */
const ATTENTION_SECONDS = 2;
const AUTO_TAPS_A_SECOND = 2;
/** At speed, the automatic buyer still looks at the shop this often in game time. */
const STEP_SECONDS = 0.5;
const MAX_SAMPLES = 600;

/** One sitting at the playtest: a `Game`, and the clock, taps and chance that a real game would bring. */
export class Session {
  pack: Pack;
  game: Game;
  speed = 1;
  tapsItself = false;
  buysItself = false;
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

  constructor(pack: Pack) {
    this.pack = pack;
    this.game = Game.start(pack);
    this.arrive();
  }

  /** Goes on with an edited pack, in the same restaurant if that is still there. */
  reload(pack: Pack): void {
    if (pack.release === this.pack.release) return;
    const { key, template } = this.game.slot;
    const same = pack.rows('slots').find((slot) => slot.key === key && slot.template === template);
    const save = { ...this.game.save(), release: pack.release, slotId: same?.id as number };
    this.pack = pack;
    this.game = same ? Game.resume(pack, save) : Game.start(pack);
    if (!same) this.arrive();
  }

  startAt(slotId: number): void {
    this.game = Game.start(this.pack, { slotId, attention: this.game.attention, items: this.game.save().items });
    this.arrive();
  }

  /** Gives the keys of the gates that this opens. */
  moveOn(): string[] {
    const locked = this.pack.rows('gates').filter(({ key }) => !this.game.isUnlocked(key));
    if (this.game.moveOn()) this.arrive();
    return locked.map(({ key }) => key).filter((key) => this.game.isUnlocked(key));
  }

  get isVipWaiting(): boolean {
    return this.seconds >= this.vipDueSeconds;
  }

  serveVip(): number {
    this.vipDueSeconds = this.seconds + this.game.vipGapSeconds(Math.random());
    return this.game.serveVip();
  }

  tap(): void {
    this.taps.push(this.wallSeconds);
  }

  collect(): void {
    this.game.collectOffline(this.awaySeconds);
    this.awaySeconds = 0;
  }

  buy(offer: Pick<Offer, 'kind' | 'key'>): boolean {
    const isBought = this.game.buy(offer);
    if (isBought) this.sample();
    return isBought;
  }

  tick(wallSeconds: number): void {
    this.wallSeconds += wallSeconds;
    this.taps = this.taps.filter((at) => at > this.wallSeconds - ATTENTION_SECONDS);
    const tapsPerSecond = Math.max(this.taps.length / ATTENTION_SECONDS, this.tapsItself ? AUTO_TAPS_A_SECOND : 0);
    this.game.attention = { attended: tapsPerSecond > 0, tapsPerSecond };
    if (this.awaySeconds > 0 || this.speed === 0) return;
    this.sceneSeconds += wallSeconds * Math.min(this.speed, 3) * (tapsPerSecond > 0 ? 1 : 0.75);

    for (let left = wallSeconds * this.speed; left > 0 && !this.game.isSlotComplete; left -= STEP_SECONDS) {
      const step = Math.min(left, STEP_SECONDS);
      this.game.advance(step);
      this.seconds += step;
      if (this.tapsItself && this.isVipWaiting) this.serveVip();
      while (this.buysItself && this.buyCheapest());
    }
    if (this.seconds - (this.samples.at(-1)?.[0] ?? 0) > Math.max(1, this.seconds / MAX_SAMPLES)) this.sample();
  }

  private buyCheapest(): boolean {
    const [cheapest] = this.game.offers.sort((a, b) => a.cost - b.cost);
    return cheapest !== undefined && this.buy(cheapest);
  }

  private arrive(): void {
    this.seconds = 0;
    this.awaySeconds = 0;
    this.samples = [[0, this.game.flow.income]];
    this.vipDueSeconds = this.game.vipGapSeconds(Math.random());
  }

  private sample(): void {
    this.samples.push([this.seconds, this.game.flow.income]);
    if (this.samples.length > 2 * MAX_SAMPLES) this.samples = this.samples.filter((_, at) => at % 2 === 0);
  }
}

export function nameOf(pack: Pack, table: string, key: string): string {
  return String(pack.row(table, key).name || key);
}
