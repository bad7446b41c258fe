import { Failure } from '#core/base/text/failure.ts';
import { formatNumber } from '#core/base/text/format.ts';
import { isError } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { type LeftOut, siftRows } from '#core/engine/resolve/sift-rows.ts';
import { findRefusal, type PriceRule, quoteTrade, type Stance, type TradeRule } from '#core/runtime/market-rules.ts';
import { Cart, type Leg, type Market, type Trader, type World } from './cart.ts';
import { checkEvent, type SoundEvent } from './events.ts';
import { type Entry, Ledger } from './ledger.ts';
import { messages, reasons } from './messages.ts';
import { compilePriceRule, compileTradeRule, compileTributeCost, findStance } from './rules.ts';
import { scenarioEvents, scenarios } from './scenario-tables.ts';
import { priceSettings, STANCES, tradeSettings } from './settings.ts';
import {
  carts,
  containers,
  markets,
  players,
  priceRules,
  resources,
  stockpiles,
  tradePosts,
  traders,
} from './tables.ts';

const MAX_TRIPS = 50_000;

export interface PriceMove {
  readonly seconds: number;
  readonly resource: string;
  readonly base: number;
  readonly buy: number;
  readonly sell: number;
}

export interface ScenarioResult {
  readonly durationSeconds: number;
  readonly ledger: readonly Entry[];
  readonly stockpiles: readonly { player: string; resource: string; start: number; end: number }[];
  /** Each price at the start, and after every trade. */
  readonly prices: readonly PriceMove[];
  readonly carts: readonly { key: string; legs: readonly Leg[] }[];
  readonly destroyed: readonly { market: string; seconds: number }[];
}

function siftEvents(resolver: Resolver, scenario: string) {
  const { rows, leftOut } = siftRows(resolver, scenarioEvents, scenario);
  const events: SoundEvent[] = [];
  for (const event of rows.sort((a, b) => a.seconds - b.seconds)) {
    const fault = [...checkEvent(resolver, event)].find(isError);
    if (fault) leftOut.push({ text: fault.message, place: { address: fault.address } });
    else events.push(event as SoundEvent);
  }
  return { events, leftOut };
}

/** Plays a scenario from event to event. Throws a Failure with an address if something that it needs is bad. */
export function playScenario(resolver: Resolver, key: string): ScenarioResult {
  const { events, leftOut } = siftEvents(resolver, key);
  if (leftOut[0]) throw new Failure(leftOut[0].text, leftOut[0].place);
  return playEvents(resolver, key, events);
}

/** Plays a scenario that is being written: without its unfinished events, which it lists. */
export function playDraftScenario(resolver: Resolver, key: string): ScenarioResult & { leftOut: readonly LeftOut[] } {
  const { events, leftOut } = siftEvents(resolver, key);
  return { ...playEvents(resolver, key, events), leftOut };
}

function playEvents(resolver: Resolver, key: string, events: readonly SoundEvent[]): ScenarioResult {
  const { durationSeconds, tradeRule } = resolver.requireRow(scenarios, key);
  const play = new Play(
    resolver,
    compileTradeRule(resolver, tradeRule),
    addressOf(scenarios.name, key, 'durationSeconds'),
  );
  const holdings = resolver
    .keys(players.name)
    .flatMap((player) =>
      resolver
        .keys(resources.name)
        .map((resource) => ({ player, resource, start: play.ledger.balanceOf(player, resource) })),
    );
  for (const event of events.filter(({ seconds }) => seconds <= durationSeconds)) {
    play.runUntil(event.seconds);
    play.apply(event);
  }
  play.runUntil(durationSeconds);
  return {
    durationSeconds,
    ledger: play.ledger.entries,
    stockpiles: holdings.map((holding) => ({
      ...holding,
      end: play.ledger.balanceOf(holding.player, holding.resource),
    })),
    prices: play.priceMoves,
    carts: [...play.carts].map(([cart, { legs }]) => ({ key: cart, legs })),
    destroyed: play.destroyed,
  };
}

class Play implements World {
  readonly ledger: Ledger;
  readonly rule: TradeRule;
  readonly mapSize: number;
  readonly transportLosesGold: boolean;
  readonly standing: Set<Market>;
  readonly carts = new Map<string, Cart>();
  readonly priceMoves: PriceMove[] = [];
  readonly destroyed: { market: string; seconds: number }[] = [];
  private readonly resolver: Resolver;
  private readonly durationAddress: string;
  private readonly prices = new Map<string, { rule: PriceRule; base: number }>();
  private readonly changedStances = new Map<string, Stance>();
  private legs = 0;

  constructor(resolver: Resolver, rule: TradeRule, durationAddress: string) {
    const settings = resolver.settings(tradeSettings);
    this.resolver = resolver;
    this.rule = rule;
    this.durationAddress = durationAddress;
    this.mapSize = settings.mapSize;
    this.transportLosesGold = settings.transportLosesGold;
    this.ledger = new Ledger(resolver.requireRows(stockpiles));
    this.standing = new Set(resolver.requireRows(markets));
    for (const row of resolver.requireRows(priceRules))
      this.setPrice(row.resource, compilePriceRule(row), row.basePrice);
    for (const row of resolver.requireRows(carts)) {
      const trader = resolver.requireRow(traders, row.trader);
      const { resource } = resolver.requireRow(containers, trader.container);
      this.carts.set(row.key, new Cart(this, row, trader, resource, resolver.requireRow(markets, row.home)));
    }
  }

  findRefusal(trader: Trader, player: string, market: Market) {
    const stance =
      this.changedStances.get(`${market.player}.${player}`) ?? findStance(this.resolver, market.player, player);
    return findRefusal(
      trader,
      this.resolver.requireRow(tradePosts, market.post),
      stance,
      this.resolver.settings(tradeSettings).tradeWithEnemies,
    );
  }

  /** Lets every cart arrive that is due by then, the earliest first and ties in row order. */
  runUntil(seconds: number): void {
    for (;;) {
      let next: Cart | undefined;
      for (const cart of this.carts.values())
        if (!next || cart.leg.arrivalSeconds < next.leg.arrivalSeconds) next = cart;
      if (!next || next.leg.arrivalSeconds > seconds) break;
      if (++this.legs > 2 * MAX_TRIPS)
        throw new Failure(messages.tooLong({ limit: MAX_TRIPS }), { address: this.durationAddress });
      this.ledger.seconds = next.leg.arrivalSeconds;
      next.arrive();
    }
    this.ledger.seconds = seconds;
  }

  apply(event: SoundEvent): void {
    const { resolver } = this;
    const address = addressOf(scenarioEvents.name, event.key);
    switch (event.action) {
      case 'startTrading':
        this.carts
          .get(event.cart)
          ?.startTrading(
            resolver.requireRow(markets, event.market ?? resolver.requireRow(carts, event.cart).far),
            address,
          );
        break;
      case 'boardTransport':
        this.carts.get(event.cart)?.boardTransport(address);
        break;
      case 'destroyMarket':
        this.destroy(resolver.requireRow(markets, event.market), address);
        break;
      case 'changeStance': {
        const stance = STANCES.find(({ value }) => value === event.stance)?.label ?? event.stance;
        this.changedStances.set(`${event.player}.${event.toward}`, event.stance);
        this.ledger.note(
          'notice',
          event.player,
          reasons.stanceChanged({ toward: resolver.requireRow(players, event.toward).name, stance }),
          address,
        );
        break;
      }
      case 'tribute':
        this.payTribute(event, address);
        break;
      default:
        this.trade(event, address);
    }
  }

  private destroy(market: Market, address: string): void {
    if (!this.standing.delete(market)) {
      this.ledger.note('refused', market.player, reasons.alreadyDestroyed({ market: market.name }), address);
      return;
    }
    this.destroyed.push({ market: market.key, seconds: this.ledger.seconds });
    this.ledger.note('notice', market.player, reasons.destroyed({ market: market.name }), address);
    for (const cart of this.carts.values()) cart.loseMarket(market);
  }

  private trade({ action, player, resource, lots: wanted }: SoundEvent<'buy' | 'sell'>, address: string): void {
    const { ledger } = this;
    const { rule, base } = this.prices.get(resource) as { rule: PriceRule; base: number };
    const lots = wanted ?? 1;
    const quote = quoteTrade(rule, base, action, lots);
    const money = { resource: this.resolver.settings(priceSettings).currency, amount: quote.gold };
    const goods = { resource, amount: quote.amount };
    const [given, taken] = action === 'buy' ? [money, goods] : [goods, money];
    const words = { lots, resource: this.resolver.requireRow(resources, resource).name };
    if (!ledger.canPay(player, given.resource, given.amount)) {
      const shortfall = {
        needed: formatNumber(given.amount),
        held: formatNumber(ledger.balanceOf(player, given.resource)),
      };
      ledger.note(
        'refused',
        player,
        (action === 'buy' ? reasons.cannotBuy : reasons.cannotSell)({ ...words, ...shortfall }),
        address,
        given.resource,
      );
      return;
    }
    const reason = (action === 'buy' ? reasons.bought : reasons.sold)({
      ...words,
      gold: formatNumber(quote.gold),
      from: base,
      to: quote.base,
    });
    ledger.post({ player, resource: given.resource, amount: -given.amount, kind: action, reason, address });
    ledger.post({ player, ...taken, kind: action, reason, address });
    this.setPrice(resource, rule, quote.base);
  }

  private payTribute({ player, toward, resource, amount }: SoundEvent<'tribute'>, address: string): void {
    const { ledger, resolver } = this;
    const cost = compileTributeCost(resolver)(amount);
    const nameOf = (key: string) => resolver.requireRow(players, key).name;
    const words = { amount: formatNumber(amount), resource: resolver.requireRow(resources, resource).name };
    if (!ledger.canPay(player, resource, cost)) {
      const reason = reasons.cannotSend({
        ...words,
        needed: formatNumber(cost),
        held: formatNumber(ledger.balanceOf(player, resource)),
      });
      ledger.note('refused', player, reason, address, resource);
      return;
    }
    const entry = { resource, kind: 'tribute', address } as const;
    ledger.post({
      ...entry,
      player,
      amount: -cost,
      reason: reasons.sent({ ...words, toward: nameOf(toward), fee: formatNumber(cost - amount) }),
    });
    ledger.post({ ...entry, player: toward, amount, reason: reasons.received({ player: nameOf(player) }) });
  }

  private setPrice(resource: string, rule: PriceRule, base: number): void {
    this.prices.set(resource, { rule, base });
    this.priceMoves.push({
      seconds: this.ledger.seconds,
      resource,
      base,
      buy: rule.buyAt(base),
      sell: rule.sellAt(base),
    });
  }
}
