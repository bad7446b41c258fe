import { formatDuration, formatNumber } from '#core/base/text/format.ts';
import { type Check, error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { findTripGold, moveBase, type PriceRule, type Side } from '#core/runtime/market-rules.ts';
import { checkEvent } from './events.ts';
import { messages } from './messages.ts';
import { playScenario } from './play-scenario.ts';
import { compilePriceRule, compileTradeRule, compileTributeCost } from './rules.ts';
import { scenarioEvents, scenarios } from './scenario-tables.ts';
import { priceSettings, tradeSettings } from './settings.ts';
import { carts, markets, priceRules, stances, stockpiles, tradePosts, traders } from './tables.ts';

/** How many lots are followed from the start and from each limit. With the usual settings that is every price. */
const MAX_LOTS_FOLLOWED = 4000;

/**
 * Any run of trades that ends with the goods it began with pairs each lot bought with one sold over the same step of
 * the base price. So it is enough to try each step, both ways round. A limit starts a new series of prices.
 */
function findFreeMoney(rule: PriceRule): { base: number; paid: number; got: number } | undefined {
  const walks: [number, Side][] = [
    [rule.basePrice, 'sell'],
    [rule.basePrice, 'buy'],
    [rule.floor, 'buy'],
    [rule.ceiling, 'sell'],
  ];
  for (const [start, side] of walks) {
    for (let base = start, lot = 0; lot < MAX_LOTS_FOLLOWED; lot++) {
      const [up, down] = [moveBase(rule, base, 'buy'), moveBase(rule, base, 'sell')];
      if (rule.sellAt(up) > rule.buyAt(base)) return { base, paid: rule.buyAt(base), got: rule.sellAt(up) };
      if (rule.sellAt(base) > rule.buyAt(down)) return { base, paid: rule.buyAt(down), got: rule.sellAt(base) };
      const next = side === 'buy' ? up : down;
      if (next === base) break;
      base = next;
    }
  }
  return undefined;
}

function* checkPrices(resolver: Resolver): Iterable<Problem> {
  for (const key of resolver.keys(priceRules.name)) {
    const row = resolver.row(priceRules, key);
    if (!row) continue;
    const { floor, ceiling, basePrice, resource } = row;
    const at = (column: string) => addressOf(priceRules.name, key, column);
    if (resource === resolver.value(priceSettings, '', 'currency'))
      yield error(at('resource'), messages.currencyPriced);
    if (floor > ceiling) {
      const isInherited = ['floor', 'ceiling'].every(
        (column) => resolver.cell(priceRules.name, key, column)?.source === 'columnFormula',
      );
      yield error(isInherited ? 'settings.priceFloor' : at('floor'), messages.floorAboveCeiling({ floor, ceiling }));
    } else if (basePrice < floor || basePrice > ceiling)
      yield error(at('basePrice'), messages.baseOutside({ floor, ceiling }));
    else {
      const found = resolver.memo(`free money ${key}`, () =>
        findFreeMoney(compilePriceRule(resolver.requireRow(priceRules, key))),
      );
      if (found)
        yield error(
          at('sellAt'),
          messages.moneyFromNothing({
            resource,
            base: found.base,
            paid: formatNumber(found.paid),
            got: formatNumber(found.got),
          }),
        );
    }
  }
}

function* checkTribute(resolver: Resolver): Iterable<Problem> {
  const costOf = compileTributeCost(resolver);
  const amount = [1, 10, 100, 1000, 10_000, 1e6].find((each) => costOf(each) < each);
  if (amount)
    yield error('settings.tributeRule', messages.tributeFromNothing({ amount, cost: formatNumber(costOf(amount)) }));
}

function* checkTraders(resolver: Resolver): Iterable<Problem> {
  const served = resolver.keys(tradePosts.name).flatMap((key) => resolver.value(tradePosts, key, 'routes') ?? []);
  const { mapSize } = resolver.settings(tradeSettings);
  for (const trader of resolver.rows(traders)) {
    const { key, container, storage, routes } = trader;
    if (!storage.includes(container))
      yield error(addressOf(traders.name, key, 'container'), messages.containerNotStored({ container }));
    for (const route of routes.filter((each) => !served.includes(each)))
      yield error(addressOf(traders.name, key, 'routes'), messages.routeNotServed({ route }));
    // A rule set that has no answer for the nearest or the farthest markets throws, with its address.
    for (const ruleSet of resolver.keys('tradeRules')) {
      for (const far of [1, mapSize])
        findTripGold(compileTradeRule(resolver, ruleSet), trader, { x: 0, y: 0 }, { x: far, y: far }, mapSize);
    }
  }
}

function* checkMap(resolver: Resolver): Iterable<Problem> {
  const size = resolver.settings(tradeSettings).mapSize;
  const spots = new Map<string, string>();
  for (const market of resolver.rows(markets)) {
    for (const axis of ['x', 'y'] as const)
      if (market[axis] > size) yield error(addressOf(markets.name, market.key, axis), messages.offMap({ size }));
    const other = spots.get(`${market.x} ${market.y}`);
    if (other !== undefined) yield warning(addressOf(markets.name, market.key, 'x'), messages.sameSpot({ other }));
    spots.set(`${market.x} ${market.y}`, market.name);
  }
  for (const cart of resolver.rows(carts)) {
    if (cart.home === cart.far) yield error(addressOf(carts.name, cart.key, 'far'), messages.cartSameMarket);
    const routes = resolver.value(traders, cart.trader, 'routes');
    for (const end of ['home', 'far'] as const) {
      const market = resolver.row(markets, cart[end]);
      const accepted = market && resolver.value(tradePosts, market.post, 'routes');
      if (accepted && routes?.every((route) => !accepted.includes(route)))
        yield error(addressOf(carts.name, cart.key, end), messages.cartNoRoute({ market: market.name }));
    }
  }
}

function* checkPlayers(resolver: Resolver): Iterable<Problem> {
  const pairs = [
    ...resolver
      .rows(stockpiles)
      .map((row) => [addressOf(stockpiles.name, row.key, 'resource'), `has.${row.player}.${row.resource}`] as const),
    ...resolver
      .rows(stances)
      .map((row) => [addressOf(stances.name, row.key, 'toward'), `regards.${row.player}.${row.toward}`] as const),
  ];
  const seen = new Set<string>();
  for (const [address, pair] of pairs) {
    if (seen.has(pair)) yield error(address, messages.listedTwice);
    seen.add(pair);
  }
  for (const { key, player, toward } of resolver.rows(stances))
    if (player === toward) yield error(addressOf(stances.name, key, 'toward'), messages.towardSelf);
}

function* checkEvents(resolver: Resolver): Iterable<Problem> {
  for (const event of resolver.rows(scenarioEvents)) {
    yield* checkEvent(resolver, event);
    const end = resolver.value(scenarios, event.scenario, 'durationSeconds') ?? Number.POSITIVE_INFINITY;
    if (event.seconds > end)
      yield warning(
        addressOf(scenarioEvents.name, event.key, 'seconds'),
        messages.afterEnd({ end: formatDuration(end) }),
      );
  }
}

/** What only shows in play, such as a scenario without end, is thrown with its address. */
function checkScenariosPlay(resolver: Resolver): Problem[] {
  for (const key of resolver.keys(scenarios.name))
    resolver.memo(`scenario plays ${key}`, () => void playScenario(resolver, key));
  return [];
}

export const MARKET_CHECKS: readonly Check[] = [
  checkPrices,
  checkTribute,
  checkTraders,
  checkMap,
  checkPlayers,
  checkEvents,
  checkScenariosPlay,
];
