import { formatNumber } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { findTripGold, type Tile, type TradeRule } from '#core/runtime/market-rules.ts';
import type { Ledger } from './ledger.ts';
import { reasons } from './messages.ts';
import { measureTiles, timeLeg } from './routes.ts';
import type { carts, markets, traders } from './tables.ts';

export type Market = ResolvedRow<typeof markets>;
export type Trader = ResolvedRow<typeof traders>;

/** What a cart needs to know of the scenario around it. */
export interface World {
  readonly ledger: Ledger;
  readonly rule: TradeRule;
  readonly mapSize: number;
  readonly transportLosesGold: boolean;
  readonly standing: ReadonlySet<Market>;
  findRefusal(trader: Trader, player: string, market: Market): 'route' | 'stance' | undefined;
}

/** A stretch of a cart's story, which lasts until the next. A cart that stands still goes from a place to itself. */
export interface Leg {
  readonly seconds: number;
  readonly arrivalSeconds: number;
  readonly from: Tile;
  readonly to: Tile;
  readonly state: 'outbound' | 'homebound' | 'stopped' | 'aboard';
  readonly load: number;
}

export function findPlaceOnLeg({ seconds: start, arrivalSeconds, from, to }: Leg, seconds: number): Tile {
  if (seconds >= arrivalSeconds) return to;
  const share = (seconds - start) / (arrivalSeconds - start);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** One cart, and every rule about what it does. */
export class Cart {
  readonly legs: Leg[] = [];
  private readonly world: World;
  private readonly name: string;
  private readonly address: string;
  private readonly player: string;
  private readonly trader: Trader;
  private readonly resource: string;
  private home: Market | undefined;
  /** With none, the cart stops once it is home. */
  private far: Market | undefined;
  private cargo: { amount: number; from: Market } | undefined;

  constructor(world: World, row: ResolvedRow<typeof carts>, trader: Trader, resource: string, home: Market) {
    this.world = world;
    this.name = row.name;
    this.address = addressOf('carts', row.key);
    this.player = home.player;
    this.trader = trader;
    this.resource = resource;
    this.home = home;
    this.beginLeg('stopped', home, home);
  }

  get leg(): Leg {
    return this.legs.at(-1) as Leg;
  }

  private get place(): Tile {
    return findPlaceOnLeg(this.leg, this.world.ledger.seconds);
  }

  startTrading(far: Market, address: string): void {
    const { ledger } = this.world;
    const why = this.findObstacle(far);
    if (why || !this.home) {
      ledger.note(
        'refused',
        this.player,
        reasons.cannotStart({ cart: this.name, far: far.name, why: why ?? reasons.whyHomeless }),
        address,
      );
      return;
    }
    ledger.note(
      'notice',
      this.player,
      reasons.started({ cart: this.name, home: this.home.name, far: far.name }),
      address,
    );
    this.far = far;
    this.travel(this.cargo ? 'homebound' : 'outbound');
  }

  arrive(): void {
    const { ledger, rule, mapSize } = this.world;
    const { home, far, cargo } = this;
    if (this.leg.state === 'homebound') {
      if (cargo && home) {
        const reason = reasons.delivered({
          cart: this.name,
          home: home.name,
          far: cargo.from.name,
          shown: Math.round(cargo.amount),
        });
        ledger.post({
          player: this.player,
          resource: this.resource,
          amount: cargo.amount,
          kind: 'delivery',
          reason,
          address: this.address,
        });
      }
      this.cargo = undefined;
      this.travel('outbound');
    } else if (home && far) {
      // The owner may have changed stance while the cart was on its way.
      const why = this.findObstacle(far);
      if (why) {
        ledger.note('refused', this.player, reasons.turnedAway({ cart: this.name, far: far.name, why }), this.address);
        this.far = undefined;
      } else this.cargo = { amount: findTripGold(rule, this.trader, home, far, mapSize), from: far };
      this.travel('homebound');
    }
  }

  boardTransport(address: string): void {
    const { ledger, transportLosesGold } = this.world;
    const words = { cart: this.name, load: formatNumber(this.cargo?.amount ?? 0) };
    if (this.cargo && transportLosesGold) {
      ledger.note('lost', this.player, reasons.boardedLosing(words), address, this.resource);
      this.cargo = undefined;
    } else
      ledger.note('notice', this.player, this.cargo ? reasons.boardedKeeping(words) : reasons.boarded(words), address);
    this.far = undefined;
    this.beginLeg('aboard', this.place, this.place);
  }

  /** Called once a market no longer stands. */
  loseMarket(market: Market): void {
    if (market === this.home) this.findNewHome();
    else if (market === this.far) {
      const say = this.cargo ? reasons.farLostLoaded : reasons.farLost;
      this.world.ledger.note('notice', this.player, say({ cart: this.name, far: market.name }), this.address);
      this.far = undefined;
      if (this.leg.state === 'outbound') this.travel('homebound');
    }
  }

  private findNewHome(): void {
    const { ledger, standing } = this.world;
    const { place, cargo } = this;
    const { state } = this.leg;
    const isAtWork = state === 'outbound' || state === 'homebound';
    [this.home] = [...standing]
      .filter((market) => market.player === this.player && !this.world.findRefusal(this.trader, this.player, market))
      .sort((a, b) => measureTiles(place, a) - measureTiles(place, b));

    if (!this.home) {
      if (cargo)
        ledger.note(
          'lost',
          this.player,
          reasons.strandedLoaded({ cart: this.name, load: formatNumber(cargo.amount) }),
          this.address,
          this.resource,
        );
      else if (isAtWork) ledger.note('notice', this.player, reasons.stranded({ cart: this.name }), this.address);
      this.cargo = undefined;
      this.far = undefined;
      this.beginLeg(isAtWork ? 'stopped' : state, place, place);
    } else if (isAtWork) {
      ledger.note('notice', this.player, reasons.rehomed({ cart: this.name, home: this.home.name }), this.address);
      // A cart that traded between two of its owner's markets has no route left once they are the same one.
      if (this.home === this.far) this.far = undefined;
      if (state === 'homebound' || !this.far) this.travel('homebound');
    }
  }

  private findObstacle(far: Market): Text | undefined {
    if (!this.world.standing.has(far)) return reasons.whyDestroyed;
    if (far === this.home) return reasons.whyHome;
    const refusal = this.world.findRefusal(this.trader, this.player, far);
    return refusal && (refusal === 'route' ? reasons.whyRoute : reasons.whyStance);
  }

  private travel(state: 'outbound' | 'homebound'): void {
    const goal = state === 'outbound' ? this.far : this.home;
    this.beginLeg(goal ? state : 'stopped', this.place, goal ?? this.place);
  }

  private beginLeg(state: Leg['state'], from: Tile, to: Tile): void {
    const { seconds } = this.world.ledger;
    const isMoving = state === 'outbound' || state === 'homebound';
    const arrivalSeconds = isMoving
      ? seconds + timeLeg(from, to, this.trader.tilesPerSecond)
      : Number.POSITIVE_INFINITY;
    this.legs.push({
      seconds,
      arrivalSeconds,
      from: { x: from.x, y: from.y },
      to: { x: to.x, y: to.y },
      state,
      load: this.cargo?.amount ?? 0,
    });
  }
}
