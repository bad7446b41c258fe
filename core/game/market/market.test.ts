import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { insertRows, setCells } from '#core/engine/edits/rows.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems, readSample } from '#core/testing/projects.ts';
import { findPlaceOnLeg } from './cart.ts';
import { playDraftScenario, playScenario } from './play-scenario.ts';
import { measureRoute } from './routes.ts';

const sample = readSample('river-trade');
const change = (cells = {}, project = sample) =>
  setCells(
    project,
    Object.entries(cells).map(([address, value]) => [parseAddress(address), value]),
  );
const play = (scenario, cells) => playScenario(new Resolver(change(cells)), scenario);
const withEvents = (events, project = sample) =>
  insertRows(
    insertRows(project, 'scenarios', [{ key: 'own' }]),
    'scenarioEvents',
    events.map((event, at) => ({ key: `e${at}`, scenario: 'own', ...event })),
  );
const playEvents = (events, cells) => playScenario(new Resolver(withEvents(events, change(cells))), 'own');
const deliveries = ({ ledger }, cart) =>
  ledger
    .filter(({ kind, address }) => kind === 'delivery' && address === `carts.${cart}`)
    .map(({ seconds, amount }) => [seconds, amount]);
const lastLeg = ({ carts }, cart) => carts.find(({ key }) => key === cart).legs.at(-1);
const near = (value) => expect.closeTo(value, 4);

/** Aldermere Square and Corvane Bazaar are 54 tiles apart, which a cart covers in 54 s. */
const TRIP = near(16.98333);
const SQUARE = { x: 20, y: 60 };

test('the sample and a new market have no problems', () => {
  expect([...listProblems(sample), ...listProblems(createProject('New', ['market']))]).toEqual([]);
});

test.each([
  ['tradeGold("kings", 4, 0, 120)', 0.5],
  ['tradeGold("kings", 54, 0, 120)', TRIP],
  ['tradeGold("kings", 0, -54, 120)', TRIP],
  ['tradeGold("conquerors", 35, 45, 120)', near(2 * (50 / 120 + 0.3) * 50 * 0.23 + 0.5)],
  ['tradeGold("conquerors", 0, 0, 120)', near(2 * (0.1 / 120 + 0.3) * 0.1 * 0.23 + 0.5)],
  ['tributeCost(1000)', 1300],
  ['10 * tributeCost(100)', 1300],
  [
    'list(sellPrice(100), buyPrice(100), sellPrice(97), buyPrice(97), sellPrice(20), buyPrice(20))',
    [70, 130, 68, 127, 14, 26],
  ],
])('%s is as worked out', (source, expected) => expect(new Resolver(sample).evaluate(source)).toEqual(expected));

test('float noise never tips a rounding', () => {
  for (const percent of [10, 30]) {
    const resolver = new Resolver(change({ 'settings.priceSpread': percent / 100 }));
    const bases = Array.from({ length: 1000 }, (_, at) => at + 20);
    const roundUp = (hundredths) => (hundredths + 99 - ((hundredths + 99) % 100)) / 100;
    expect(bases.map((base) => resolver.evaluate(`list(sellPrice(${base}), buyPrice(${base}))`))).toEqual(
      bases.map((base) => [roundUp(base * (100 - percent)), roundUp(base * (100 + percent))]),
    );
  }
});

test('food falls by 3 a sale and reaches its floor with the 27th, where it stays', () => {
  const { prices } = playEvents(
    Array.from({ length: 28 }, () => ({ action: 'sell', player: 'Aldermere', resource: 'food' })),
  );
  const ladder = prices.filter(({ resource }) => resource === 'food').map(({ sell, base, buy }) => [sell, base, buy]);
  expect([0, 1, 26, 27, 28].map((sales) => ladder[sales])).toEqual([
    [70, 100, 130],
    [68, 97, 127],
    [16, 22, 29],
    [14, 20, 26],
    [14, 20, 26],
  ]);
  expect(prices.find(({ resource }) => resource === 'stone').base).toBe(130);
});

test('a route is shown rounded and paid exactly, and a trader has its own A and B', () => {
  const route = (cells, rule) =>
    measureRoute(new Resolver(change(cells)), 'tradeCart', 'AldermereSquare', 'CorvaneBazaar', rule);
  expect(route()).toMatchObject({
    tiles: 54,
    countedTiles: 50,
    goldShown: 17,
    goldPaid: TRIP,
    goldPerMinute: near(16.98333 / 1.8),
  });
  expect(route({ 'traders.tradeCart.a': 50 }, 'conquerors').goldPaid).toEqual(near((49 / 120 + 0.3) * 49 + 0.5));
});

test('a tribute of 1000 costs 1300', () => {
  const { ledger } = playEvents([
    { action: 'tribute', player: 'Aldermere', toward: 'Corvane', resource: 'gold', amount: 1000 },
  ]);
  expect(ledger).toMatchObject([
    { player: 'Aldermere', amount: -1300, balance: 200 },
    { player: 'Corvane', amount: 1000, balance: 3000 },
  ]);
});

test('what a player cannot afford is refused, and changes neither stockpiles nor prices', () => {
  const { ledger, prices } = play('emptyPurse');
  expect(ledger.map(({ kind, amount }) => [kind, amount])).toEqual([
    ['refused', 0],
    ['refused', 0],
    ['refused', 0],
    ['tribute', -130],
    ['tribute', 100],
  ]);
  expect(ledger[0].reason.en).toBe('Refused: 2 lots of Stone would cost 342, and there is only 250.');
  expect(prices).toHaveLength(3);
});

describe('carts', () => {
  test('when the far market falls, a loaded cart delivers, an empty one turns back, and both stop', () => {
    const result = play('farMarketFalls');
    expect([deliveries(result, 'GrainCart'), deliveries(result, 'WoolCart')]).toEqual([[[108, TRIP]], []]);
    expect(lastLeg(result, 'GrainCart')).toMatchObject({ state: 'stopped', seconds: 108, to: SQUARE });
    expect(lastLeg(result, 'WoolCart')).toMatchObject({ state: 'stopped', seconds: near(110), to: SQUARE });
  });

  test('when the home market falls, each cart takes the one nearest to where it is', () => {
    // At 70 s the grain cart is at (58, 60) with a load, nearest Mill Ford. The wool cart at (25, 60) is nearest Hill Gate.
    const result = play('homeMarketFalls');
    const fromMillFord = Math.hypot(22, 32);
    const arrival = 70 + Math.hypot(10, 36);
    expect(deliveries(result, 'GrainCart').slice(0, 2)).toEqual([
      [near(arrival), TRIP],
      [near(arrival + 2 * Math.hypot(26, 36)), near((fromMillFord / 120 + 0.3) * fromMillFord * 0.46 + 0.5)],
    ]);
    expect(deliveries(result, 'WoolCart')[0][0]).toEqual(near(119 + Math.hypot(62, 30)));
  });

  test('with no other market that serves their route, carts stop where they are and lose their gold', () => {
    const result = play('lastMarketFalls');
    expect(result.ledger.filter(({ kind }) => kind === 'lost' || kind === 'delivery')).toMatchObject([
      { kind: 'lost', address: 'carts.SaltCart' },
    ]);
    expect(lastLeg(result, 'SaltCart')).toMatchObject({ state: 'stopped', load: 0, to: { x: near(46), y: 60 } });
    expect(lastLeg(result, 'SpiceCart').state).toBe('stopped');
  });

  test('a loaded cart loses its gold on a transport, unless that rule is switched off', () => {
    // It boards half way home, and from 140 s must first go back out for a new load.
    expect(deliveries(play('ferry'), 'GrainCart')[0]).toEqual([140 + 27 + 54, TRIP]);
    expect(deliveries(play('ferry', { 'settings.transportLosesGold': false }), 'GrainCart')[0]).toEqual([
      140 + 27,
      TRIP,
    ]);
  });

  test('an enemy’s market trades, unless that rule is switched off or its post takes only allies', () => {
    const times = (result, cart) => deliveries(result, cart).map(([seconds]) => Math.round(seconds));
    expect(times(play('war'), 'GrainCart')).toEqual([108, 216, 324]);
    expect(times(play('war'), 'FlourCart')).toEqual([109]);
    expect(times(play('war', { 'settings.tradeWithEnemies': false }), 'GrainCart')).toEqual([108]);
  });

  test('a cart is refused a post that shares none of its routes', () => {
    const { ledger } = playEvents([{ action: 'startTrading', cart: 'GrainCart', market: 'CorvaneWharf' }]);
    expect(ledger.map(({ reason }) => reason.en)).toEqual([
      'Refused: Grain cart cannot trade with Corvane Wharf, as they share no route.',
    ]);
  });

  test('a cart’s place is known at any time', () => {
    const { legs } = play('marketDay').carts.find(({ key }) => key === 'GrainCart');
    expect(
      findPlaceOnLeg(
        legs.findLast(({ seconds }) => seconds <= 81),
        81,
      ),
    ).toEqual({ x: 47, y: 60 });
  });
});

test.each([
  [
    { 'priceRules.stone.sellAt': formula('base * 1.3') },
    'priceRules.stone.sellAt: This makes money from nothing: at a base price of 130, a lot of stone can be bought for 169 and sold for 172.9',
  ],
  // Only near the floor does a step of 20 outrun the spread.
  [
    { 'priceRules.food.step': 20 },
    'priceRules.food.sellAt: This makes money from nothing: at a base price of 40, a lot of food can be bought for 26 and sold for 28',
  ],
  [{ 'settings.tributeRule': formula('amount / 2') }, 'settings.tributeRule: This makes money from nothing'],
  [{ 'settings.priceFloor': 10_000 }, 'settings.priceFloor: The floor of 10000 is above the ceiling of 9999'],
  [{ 'priceRules.wood.ceiling': 10 }, 'priceRules.wood.floor: The floor of 20 is above the ceiling of 10'],
  [{ 'traders.tradeCog.storage': ['strongbox'] }, 'traders.tradeCog.container: The trader’s storage does not hold'],
  [{ 'tradePosts.dock.routes': ['land'] }, 'traders.tradeCog.routes: No trade post accepts the route river'],
  [{ 'tradeRules.kings.gold': formula('sqrt(50 - d)') }, 'tradeRules.kings.gold: For d = '],
  [{ 'markets.MillFord.x': 121 }, 'markets.MillFord.x: This is off the map'],
  [
    { 'scenarioEvents.marketDay_loan.toward': undefined },
    'scenarioEvents.marketDay_loan.toward: “Pay tribute” needs this cell',
  ],
  [
    { 'scenarios.ferry.durationSeconds': 1e12 },
    'scenarios.ferry.durationSeconds: The scenario has more than 50000 trips',
  ],
])('%j is an error with its address', (cells, words) =>
  expect(listProblems(change(cells))[0]).toContain(`error ${words}`),
);

test('whatever happens, prices stay within their limits and the ledger balances', () => {
  const keys = (table) => fc.constantFrom(...new Resolver(sample).keys(table));
  const [seconds, cart, market] = [fc.nat(600), keys('carts'), keys('markets')];
  const pair = fc
    .shuffledSubarray(['Aldermere', 'Corvane', 'Ashgrove'], { minLength: 2 })
    .map(([player, toward]) => ({ player, toward }));
  const between = (details) =>
    fc.tuple(pair, fc.record({ seconds, ...details })).map(([players, rest]) => ({ ...players, ...rest }));
  const event = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.record({
        seconds,
        action: fc.constantFrom('buy', 'sell'),
        player: keys('players'),
        resource: keys('priceRules'),
        lots: fc.integer({ min: 1, max: 12 }),
      }),
    },
    { weight: 3, arbitrary: fc.record({ seconds, action: fc.constant('startTrading'), cart, market }) },
    between({ action: fc.constant('tribute'), resource: keys('resources'), amount: fc.integer({ min: 1, max: 1500 }) }),
    between({ action: fc.constant('changeStance'), stance: fc.constantFrom('allied', 'enemy') }),
    fc.record({ seconds, action: fc.constant('destroyMarket'), market }),
    fc.record({ seconds, action: fc.constant('boardTransport'), cart }),
  );
  fc.assert(
    fc.property(fc.array(event, { minLength: 10, maxLength: 50 }), (events) => {
      const { ledger, prices, stockpiles } = playEvents(events, {
        'settings.priceFloor': 85,
        'settings.priceCeiling': 140,
      });
      expect(prices.filter(({ base }) => !(base >= 85 && base <= 140))).toEqual([]);
      expect(ledger.filter(({ balance, seconds }, at) => balance < 0 || seconds < ledger[at - 1]?.seconds)).toEqual([]);
      for (const { player, resource, start, end } of stockpiles) {
        const own = ledger.filter((entry) => entry.player === player && entry.resource === resource);
        expect(own.reduce((sum, { amount }) => sum + amount, start)).toBeCloseTo(end, 6);
      }
      // Each event is all or nothing: goods and gold move together, and a tribute arrives less its fee.
      for (const [at, { action, lots, amount }] of events.entries()) {
        const amounts = ledger
          .filter(({ address, kind }) => address === `scenarioEvents.e${at}` && kind === action)
          .map((entry) => entry.amount);
        if (amounts.length === 0) continue;
        const gold = expect.toSatisfy((paid) => Math.abs(paid) >= lots * 60 && Math.abs(paid) <= lots * 182);
        expect(amounts).toEqual(
          { buy: [gold, 100 * lots], sell: [-100 * lots, gold], tribute: [near(-1.3 * amount), amount] }[action],
        );
      }
    }),
    { numRuns: 60 },
  );
});

test('a scenario that is being written plays without its unfinished events, and lists them', () => {
  const sale = { action: 'sell', player: new Resolver(sample).keys('players')[0], resource: 'food' };
  const resolver = new Resolver(withEvents([{}, sale, { action: 'destroyMarket' }]));
  const { ledger, leftOut } = playDraftScenario(resolver, 'own');
  expect(ledger.map(({ amount }) => amount)).toEqual([-100, 70]);
  expect(leftOut.map(({ place }) => place.address)).toEqual(['scenarioEvents.e0.action', 'scenarioEvents.e2.market']);
  expect(() => playScenario(resolver, 'own')).toThrow(/scenarioEvents.e0.action/);
});
