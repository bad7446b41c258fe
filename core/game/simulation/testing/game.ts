import fc from 'fast-check';
import { formula } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';
import { BISTRO, sketchLayout } from '../../layout/testing/sketch.ts';

export const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 9973 }).map((n) => min + ((max - min) * n) / 9973);
export const whole = (min: number, max: number) => fc.integer({ min, max });

export const station = fc.record({
  price: between(2, 12),
  cookSeconds: between(1, 4),
  unlockCost: between(40, 200),
  category: fc.constantFrom('hot', 'cold'),
});

export const modifier = fc.record({
  stat: fc.constantFrom('price', 'price', 'speed', 'cookers', 'cost', 'tipRate', 'offlineCap'),
  operation: fc.constantFrom('multiply', 'add'),
  strength: between(0.05, 0.9),
  target: fc.constantFrom('all', 'ownStation', 'dish', 'category'),
  condition: fc.constantFrom('always', 'stationLevel', 'everyStationLevel', 'upgrade', 'upgrade', 'combo', 'item'),
  level: whole(1, 4),
  /** Picks the dish, the upgrade or the combo. */
  pick: whole(0, 5),
});

/** One small restaurant and its player, as plain numbers that both the tables and the reference are made from. */
export const games = fc.record({
  stations: fc.array(station, { minLength: 1, maxLength: 3 }),
  upgrades: fc.array(fc.record({ cost: between(40, 300), maxLevel: whole(1, 3), station: whole(0, 2) }), {
    minLength: 1,
    maxLength: 2,
  }),
  modifiers: fc.array(modifier, { maxLength: 7 }),
  maxLevel: whole(4, 8),
  anyOrder: fc.boolean(),
  hasLayout: fc.boolean(),
  mult: between(1, 3),
  buyer: fc.constantFrom('payback', 'payback', 'cheapest'),
  attended: fc.boolean(),
  tapsPerSecond: between(0.2, 2),
  ownsItem: fc.boolean(),
  /** With it, the player stays this long every ten minutes. */
  visitSeconds: fc.option(whole(100, 400), { freq: 2 }),
  settings: fc.record({
    stationRatio: between(1, 4),
    startCoins: between(0, 30),
    levelCostFactor: between(20, 40),
    levelCostGrowth: between(1.1, 1.4),
    levelPriceGrowth: between(1.03, 1.3),
    maxCookers: whole(1, 3),
    cookerCostBase: between(20, 150),
    cookerCostGrowth: between(1.1, 1.5),
    traffic: fc.constantFrom(true, true, false),
    trafficFactor: between(1.05, 1.6),
    trafficSeconds: between(10, 60),
    attendedBonus: between(1, 1.6),
    tipRate: between(0, 0.3),
    vipPaySeconds: between(0, 12),
    offlineCapSeconds: between(0, 300),
  }),
});

/** What a clicker adds. Each list goes by the place of the station, the upgrade or the modifier. */
export interface Clicker {
  startsClosed: boolean;
  tapCoins: number;
  tapShare: number;
  manual: boolean[];
  requires: { level: number | null; upgrade: number | null }[];
  /** The station whose level multiplies the modifier's strength. */
  perStation: (number | null)[];
}

export type Game = (typeof games extends fc.Arbitrary<infer Value> ? Value : never) & { clicker?: Clicker };

/** The bistro has two pads. */
export const usesLayout = (game: Game) => game.hasLayout && game.stations.length <= 2;

/** A game's modifiers, with every choice that cannot go together mended. */
export function listModifiers(game: Game) {
  return game.modifiers.map(({ stat, operation, strength, target, condition, level, pick }, at) => {
    const hasOwnStation = condition === 'stationLevel' || condition === 'upgrade';
    const isSlotWide =
      ['tipRate', 'offlineCap', 'tapCoins', 'tapShare'].includes(stat) || (target === 'ownStation' && !hasOwnStation);
    const perStation = stat === 'automated' ? null : (game.clicker?.perStation[at] ?? null);
    const change =
      (stat === 'automated' ? 1 : stat === 'cost' ? -strength / 25 : strength) / (perStation === null ? 1 : 8);
    return {
      stat,
      operation,
      condition,
      level,
      change,
      perStation,
      value: operation === 'add' ? change : 1 + change,
      target: isSlotWide ? 'all' : target,
      dish: pick % game.stations.length,
      upgrade: pick % game.upgrades.length,
      combo: (['firstTwo', 'twoCategories', 'twoCookers'] as const)[pick % 3],
    };
  });
}

export function buildGameProject(game: Game) {
  const { stations, upgrades, visitSeconds, clicker } = game;
  const keyOf = (letter: string, at: number | null) => (at === null ? null : `${letter}${at}`);
  return buildProject(
    {
      ...sketchLayout('Bistro', BISTRO),
      cities: [{ key: 'Town', mult: game.mult }],
      templates: [
        {
          key: 'Diner',
          maxLevel: game.maxLevel,
          anyOrder: game.anyOrder,
          ...(clicker && { startsClosed: clicker.startsClosed }),
        },
      ],
      slots: [{ key: 'first', city: 'Town', template: 'Diner', layout: usesLayout(game) ? 'Bistro' : null }],
      categories: [{ key: 'hot' }, { key: 'cold' }],
      dishes: [0, 1, 2, 3, 4].map((at) => ({ key: `d${at}`, ...(stations[at] ?? stations[0]) })),
      stations: stations.map((_, at) => ({
        key: `s${at}`,
        template: 'Diner',
        dish: `d${at}`,
        ...(clicker && { manual: clicker.manual[at] }),
      })),
      upgrades: upgrades.map(({ cost, maxLevel, station }, at) => ({
        key: `u${at}`,
        station: `s${station % stations.length}`,
        maxLevel,
        cost: formula(`${cost} * 2 ^ level`),
        ...(clicker && {
          requiresLevel: clicker.requires[at].level,
          requiresUpgrade: keyOf('u', clicker.requires[at].upgrade),
        }),
      })),
      combos: [
        { key: 'firstTwo', rule: 'dishesOpen', dishes: ['d0', 'd1'] },
        { key: 'twoCategories', rule: 'categoriesOpen', count: 2 },
        { key: 'twoCookers', rule: 'cookersOnDish', count: 2 },
      ],
      items: [{ key: 'charm' }],
      modifiers: listModifiers(game).map(({ change, perStation, ...each }, at) => ({
        ...each,
        ...(perStation !== null && {
          perStation: keyOf('s', perStation),
          value: formula(`${each.operation === 'add' ? 0 : 1} + ${change.toFixed(20)} * count`),
        }),
        key: `m${at}`,
        dish: `d${each.dish}`,
        upgrade: `u${each.upgrade}`,
        category: 'hot',
        item: 'charm',
      })),
      policies: [{ key: 'player', attended: game.attended, tapsPerSecond: game.tapsPerSecond, buyer: game.buyer }],
      policyItems: game.ownsItem ? [{ key: 'owned', policy: 'player', item: 'charm' }] : [],
      visits: Array.from({ length: visitSeconds === null ? 0 : 144 }, (_, at) => ({
        key: `v${at}`,
        policy: 'player',
        startSeconds: at * 600,
        durationSeconds: visitSeconds,
      })),
    },
    {
      ...game.settings,
      walkSpeed: 5,
      counterSeconds: 2,
      diningSeconds: 10,
      ...(clicker && { tapCoins: clicker.tapCoins, tapShare: clicker.tapShare }),
    },
    clicker && ['tycoon', 'clicker'],
  );
}
