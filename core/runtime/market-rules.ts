export type Side = 'buy' | 'sell';

/** How one resource's price moves. Prices are for one lot. */
export interface PriceRule {
  readonly basePrice: number;
  readonly lotSize: number;
  readonly step: number;
  readonly floor: number;
  readonly ceiling: number;
  buyAt(base: number): number;
  sellAt(base: number): number;
}

export interface Quote {
  /** What all the lots cost, or pay. */
  readonly gold: number;
  /** How much of the resource changes hands. */
  readonly amount: number;
  /** The base price afterwards. */
  readonly base: number;
}

/** The base price after one lot. It is kept to 12 digits, so that a step such as 0.1 gathers no noise. */
export function moveBase({ step, floor, ceiling }: PriceRule, base: number, side: Side): number {
  const moved = Number((side === 'buy' ? base + step : base - step).toPrecision(12));
  return Math.min(ceiling, Math.max(floor, moved));
}

/** What a run of lots comes to. Each is priced before it moves the base. */
export function quoteTrade(rule: PriceRule, startBase: number, side: Side, lots: number): Quote {
  let gold = 0;
  let base = startBase;
  for (let lot = 0; lot < lots; lot++) {
    gold += side === 'buy' ? rule.buyAt(base) : rule.sellAt(base);
    base = moveBase(rule, base, side);
  }
  return { gold, amount: lots * rule.lotSize, base };
}

export interface TradeRule {
  distance(dx: number, dy: number): number;
  gold(distance: number, mapSize: number, a: number, b: number): number;
}

export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** The gold that one trip between two markets pays: exact, though a game shows it rounded. */
export function findTripGold(
  rule: TradeRule,
  trader: { readonly a: number; readonly b: number },
  from: Tile,
  to: Tile,
  mapSize: number,
): number {
  return rule.gold(rule.distance(Math.abs(to.x - from.x), Math.abs(to.y - from.y)), mapSize, trader.a, trader.b);
}

export type Stance = 'allied' | 'neutral' | 'enemy';

/** Why a post turns a trader away, if it does. `stance` is its owner's towards the trader's, or `own`. */
export function findRefusal(
  trader: { readonly routes: readonly string[] },
  post: { readonly routes: readonly string[]; readonly stances: readonly string[] },
  stance: Stance | 'own',
  tradesWithEnemies: boolean,
): 'route' | 'stance' | undefined {
  if (!trader.routes.some((route) => post.routes.includes(route))) return 'route';
  if (stance === 'own') return undefined;
  const isWelcome =
    (post.stances.length === 0 || post.stances.includes(stance)) && (tradesWithEnemies || stance !== 'enemy');
  return isWelcome ? undefined : 'stance';
}
