import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { findRefusal, findTripGold, type Tile } from '#core/runtime/market-rules.ts';
import { compileTradeRule, findStance } from './rules.ts';
import { tradeSettings } from './settings.ts';
import { markets, tradePosts, traders } from './tables.ts';

export function measureTiles(from: Tile, to: Tile): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  return Math.sqrt(dx * dx + dy * dy);
}

/** A leg is never shorter than one tile, so that two markets on one spot cannot pay without end in no time. */
export function timeLeg(from: Tile, to: Tile, tilesPerSecond: number): number {
  return Math.max(1, measureTiles(from, to)) / tilesPerSecond;
}

export interface Route {
  readonly home: string;
  readonly far: string;
  /** Between the centres, as a trader travels it. */
  readonly tiles: number;
  /** The distance as the rule set counts it. */
  readonly countedTiles: number;
  readonly goldPaid: number;
  readonly goldShown: number;
  readonly roundTripSeconds: number;
  readonly goldPerMinute: number;
  readonly refusal: 'route' | 'stance' | undefined;
}

/** What one trader earns between two markets, under a rule set that is by default the game's. */
export function measureRoute(
  resolver: Resolver,
  traderKey: string,
  homeKey: string,
  farKey: string,
  ruleKey?: string,
): Route {
  const { mapSize, tradeRule, tradeWithEnemies } = resolver.settings(tradeSettings);
  const rule = compileTradeRule(resolver, ruleKey ?? tradeRule);
  const trader = resolver.requireRow(traders, traderKey);
  const home = resolver.requireRow(markets, homeKey);
  const far = resolver.requireRow(markets, farKey);
  const refusalAt = ({ post, player }: typeof home) =>
    findRefusal(
      trader,
      resolver.requireRow(tradePosts, post),
      findStance(resolver, player, home.player),
      tradeWithEnemies,
    );
  const goldPaid = findTripGold(rule, trader, home, far, mapSize);
  const roundTripSeconds = 2 * timeLeg(home, far, trader.tilesPerSecond);
  return {
    home: homeKey,
    far: farKey,
    tiles: measureTiles(home, far),
    countedTiles: rule.distance(Math.abs(far.x - home.x), Math.abs(far.y - home.y)),
    goldPaid,
    goldShown: Math.round(goldPaid),
    roundTripSeconds,
    goldPerMinute: (goldPaid * 60) / roundTripSeconds,
    refusal: refusalAt(home) ?? refusalAt(far),
  };
}
