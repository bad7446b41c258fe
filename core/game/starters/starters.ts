import type { Language, Text } from '#core/base/text/text.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { findRow, formula, type JsonObject, type Project, type Row, SINGLE_KEY } from '#core/engine/project/project.ts';
import { addColumn, addTable } from '#core/engine/references/schema-edits.ts';
import { CLICKER_TEMPLATE, prepareClicker } from '../generators/clicker-project.ts';
import { ensureEffect, followMilestones, setManager, writeGenerator } from '../generators/edits.ts';
import { messages, rowNames } from './messages.ts';

type Name = keyof typeof rowNames;

/** A kind of game, and a small one of that kind which already plays. */
export interface Starter {
  readonly label: Text;
  readonly description: Text;
  readonly systems: readonly string[];
  fill(empty: Project, language: Language): Project;
}

function addRows(start: Project, tables: Record<string, readonly Row[]>): Project {
  return Object.entries(tables).reduce((project, [table, rows]) => insertRows(project, table, rows), start);
}

/** Makes rows that are named after their keys, in one language. */
const createNamer =
  (language: Language) =>
  (key: Name, cells: JsonObject = {}): Row => ({ key, name: rowNames[key][language], ...cells });

function patchPlayers(project: Project, language: Language): Project {
  const patches = (['active', 'idle', 'casual'] as const).map((key) => [key, createNamer(language)(key)] as const);
  return patchRows(project, 'policies', patches);
}

function fillRestaurant(empty: Project, language: Language): Project {
  const named = createNamer(language);
  const stationOf = (template: string, dish: string) => ({ key: `${template}_${dish}`, template, dish });
  const star = { value: 2, target: 'ownStation', condition: 'stationLevel', star: true };
  return addRows(patchPlayers(empty, language), {
    dishes: [
      named('lemonade', { price: 6, cookSeconds: 2, unlockCost: 10 }),
      named('coffee', { price: 9, cookSeconds: 2.5, unlockCost: 20 }),
      named('cake', { price: 14, cookSeconds: 3, unlockCost: 40 }),
    ],
    templates: [
      named('stand', { kind: 'smallStand', maxLevel: 25 }),
      named('cafe', { kind: 'cafe', stationRatio: 20 }),
    ],
    stations: [
      stationOf('stand', 'lemonade'),
      ...['lemonade', 'coffee', 'cake'].map((dish) => stationOf('cafe', dish)),
    ],
    upgrades: [named('helper', { maxLevel: 3, cost: formula('200 * 5 ^ level') })],
    modifiers: [
      ...[10, 25].map((level) => named('star', { key: `star${level}`, level, ...star })),
      named('helper', { stat: 'speed', value: 1.25, condition: 'upgrade', upgrade: 'helper' }),
    ],
    cities: [named('harbour'), named('hills')],
    slots: ['harbour', 'hills'].flatMap((city) =>
      ['stand', 'cafe'].map((template) => ({ key: `${city}_${template}`, city, template })),
    ),
  });
}

const FARM = [
  { key: 'henCoop', unlockCost: 10, growth: 1.09, price: 1, cookSeconds: 1 },
  { key: 'beehive', unlockCost: 150, growth: 1.12, price: 24, cookSeconds: 3, manager: 2000 },
  { key: 'orchard', unlockCost: 4000, growth: 1.12, price: 600, cookSeconds: 8, manager: 50_000 },
  { key: 'dairy', unlockCost: 150_000, growth: 1.11, price: 16_000, cookSeconds: 20, manager: 1_500_000 },
] as const;

function fillClicker(empty: Project, language: Language): Project {
  const [named, template] = [createNamer(language), 'farm'];
  const settings = { tapCoins: 1, levelCostGrowth: 1.12 };
  const players = patchPlayers(patchRows(prepareClicker(empty), 'settings', [[SINGLE_KEY, settings]]), language);
  const milestone = { template, value: 2, target: 'ownStation', condition: 'stationLevel' };
  const bought: [Row, JsonObject][] = [
    [named('gloves', { template, cost: 100 }), { stat: 'tapCoins', value: 5 }],
    [named('betterFeed', { template, station: 'henCoop', cost: 500, requiresLevel: 10 }), { value: 3 }],
    [
      named('pollination', { template, station: 'orchard', cost: 200_000, requiresLevel: 15 }),
      { value: formula('1 + 0.01 * count'), perStation: 'beehive' },
    ],
  ];
  let project = addRows(players, {
    cities: [named('farm', { mult: 1 })],
    templates: [named('farm', CLICKER_TEMPLATE)],
    slots: [{ key: 'farm', city: 'farm', template, endless: true }],
    dishes: FARM.map(({ key, unlockCost, price, cookSeconds }) => named(key, { price, cookSeconds, unlockCost })),
    stations: FARM.map(({ key, growth }) => ({ key, template, dish: key, ...writeGenerator(growth) })),
    upgrades: bought.map(([upgrade]) => upgrade),
    modifiers: [25, 50, 100, 150, 200, 250, 300].map((level) => ({ key: `owned${level}`, level, ...milestone })),
  });
  project = followMilestones(empty, project, language);
  for (const [upgrade, effect] of bought) [project] = ensureEffect(project, upgrade, effect);
  for (const generator of FARM)
    if ('manager' in generator)
      project = setManager(project, findRow(project, 'stations', generator.key) as Row, generator.manager, language);
  return project;
}

function fillMarket(empty: Project, language: Language): Project {
  const [named, scenario] = [createNamer(language), 'marketDay' as const];
  return addRows(empty, {
    stockpiles: ['blue', 'orange'].flatMap((player) =>
      ['food', 'wood', 'stone', 'gold'].map((resource) => ({
        key: `${player}_${resource}`,
        player,
        resource,
        amount: 1000,
      })),
    ),
    markets: [
      named('blueTown', { player: 'blue', post: 'market', x: 20, y: 40 }),
      named('orangeTown', { player: 'orange', post: 'market', x: 90, y: 70 }),
    ],
    carts: [named('cart', { trader: 'tradeCart', home: 'blueTown', far: 'orangeTown' })],
    scenarios: [named(scenario, { durationSeconds: 600 })],
    scenarioEvents: [
      { key: 'cartLeaves', scenario, seconds: 0, action: 'startTrading', cart: 'cart' },
      { key: 'harvest', scenario, seconds: 60, action: 'sell', player: 'blue', resource: 'food', lots: 5 },
      { key: 'walls', scenario, seconds: 180, action: 'buy', player: 'orange', resource: 'stone', lots: 3 },
    ],
  });
}

function fillTables(empty: Project, language: Language): Project {
  const [named, label] = [createNamer(language), (name: Name) => ({ label: rowNames[name][language] })];
  const health = formula('round(20 * healthGrowth ^ (level - 1))');
  let project = addTable(empty, 'monsters', label('monsters'));
  project = addColumn(project, 'settings', 'healthGrowth', { ...label('healthGrowth'), type: 'number' });
  project = addColumn(project, 'monsters', 'name', label('name'));
  project = addColumn(project, 'monsters', 'level', { ...label('level'), type: 'integer', min: 1 });
  project = addColumn(project, 'monsters', 'health', { ...label('health'), type: 'number', value: health });
  const monsters = [named('slime', { level: 1 }), named('wolf', { level: 4 }), named('troll', { level: 10 })];
  return addRows(patchRows(project, 'settings', [[SINGLE_KEY, { healthGrowth: 1.3 }]]), { monsters });
}

export const STARTERS = {
  restaurant: {
    label: messages.restaurant,
    description: messages.restaurantAbout,
    systems: ['tycoon'],
    fill: fillRestaurant,
  },
  clicker: {
    label: messages.clicker,
    description: messages.clickerAbout,
    systems: ['tycoon', 'clicker'],
    fill: fillClicker,
  },
  market: { label: messages.market, description: messages.marketAbout, systems: ['market'], fill: fillMarket },
  tables: { label: messages.tables, description: messages.tablesAbout, systems: [], fill: fillTables },
} satisfies Record<string, Starter>;

export function startGame(name: string, { systems, fill }: Starter, language: Language): Project {
  return fill(createProject(name, systems), language);
}
