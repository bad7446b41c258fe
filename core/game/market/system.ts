import { type Text, text } from '#core/base/text/text.ts';
import { type Arguments, defineFunction, type FormulaFunction } from '#core/engine/formula/function.ts';
import { applyRule, type Numeric, operate, toNumber } from '#core/engine/formula/operand.ts';
import { formula, SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Rule } from '#core/engine/schema/descriptor.ts';
import type { GameSystem } from '../system/game-system.ts';
import { MARKET_CHECKS } from './checks.ts';
import { scenarioEvents, scenarios } from './scenario-tables.ts';
import { priceSettings, tradeSettings } from './settings.ts';
import {
  carts,
  containers,
  markets,
  players,
  priceRules,
  resources,
  stances,
  stockpiles,
  tradePosts,
  tradeRoutes,
  tradeRules,
  traders,
} from './tables.ts';
import { listTradeVectors, tradeVectors } from './vectors.ts';

/** A function that is one of the settings' rules, so that a designer can change what it does. */
function callSetting(name: string, setting: string, parameter: string, description: Text): FormulaFunction {
  const call = (args: Arguments) =>
    applyRule(args.cell('settings', SINGLE_KEY, setting) as Rule, [args.numeric(0)], args.span);
  return { name, parameters: [parameter], description, call };
}

const tradeGold = defineFunction({
  name: 'tradeGold',
  parameters: ['ruleSet', 'dx', 'dy', 'size', 'trader?'],
  description: text(
    'The exact gold of one trip between markets dx and dy tiles apart.',
    '相距 dx、dy 格的两个市场之间，一趟贸易的精确收入。',
  ),
  call: (args) => {
    const apply = (column: string, inputs: Numeric[]) =>
      applyRule(args.cell('tradeRules', args.text(0), column, 0) as Rule, inputs, args.span);
    const constant = (column: string, setting: string) =>
      args.count > 4 ? toNumber(args.cell('traders', args.text(4), column, 4), args.span) : args.setting(setting);
    const distance = apply(
      'distance',
      [1, 2].map((at) => operate('abs', [args.numeric(at)], args.span)),
    );
    return apply('gold', [distance, args.numeric(3), constant('a', 'traderA'), constant('b', 'traderB')]);
  },
});

export const marketSystem: GameSystem = {
  key: 'market',
  label: text('Market', '市场'),
  description: text(
    'Trade carts, tribute, and prices that move with every trade.',
    '贸易车、进贡，以及随每笔交易变动的价格。',
  ),
  reservesNames: true,
  tables: [
    ...[priceSettings, tradeSettings, resources, priceRules, tradeRules, players, stockpiles, stances],
    ...[tradeRoutes, containers, traders, tradePosts, markets, carts, scenarios, scenarioEvents],
  ],
  functions: [
    tradeGold,
    callSetting(
      'buyPrice',
      'buyRule',
      'base',
      text('What one lot costs at a base price.', '给定基准价时买入一手的价格。'),
    ),
    callSetting(
      'sellPrice',
      'sellRule',
      'base',
      text('What one lot pays at a base price.', '给定基准价时卖出一手的所得。'),
    ),
    callSetting(
      'tributeCost',
      'tributeRule',
      'amount',
      text('What a sender loses so that an amount arrives.', '让对方收到指定数量时，进贡方的总支出。'),
    ),
  ],
  checks: MARKET_CHECKS,
  pack: { files: [tradeVectors], listRows: (resolver) => [[tradeVectors.name, listTradeVectors(resolver)]] },
  saves: {
    tables: [resources, players, traders, tradePosts, markets, carts].map(({ name }) => name),
    unversioned: [resources.name],
    maximums: [[priceRules.name, 'ceiling']],
  },
  starterSettings: { currency: 'gold', tradeRule: 'kings' },
  starterRows: {
    resources: ['Food', 'Wood', 'Stone', 'Gold'].map((name) => ({ key: name.toLowerCase(), name })),
    priceRules: Object.entries({ food: 100, wood: 100, stone: 130 }).map(([key, basePrice]) => ({
      key,
      resource: key,
      basePrice,
    })),
    tradeRules: [
      {
        key: 'kings',
        name: 'Kings',
        distance: formula('sqrt(max(0, dx - 4) ^ 2 + max(0, dy - 4) ^ 2)'),
        gold: formula('(d / size + 0.3) * d * 0.46 + 0.5'),
      },
      {
        key: 'conquerors',
        name: 'Conquerors',
        distance: formula('max(0.1, sqrt(max(0, dx - 5) ^ 2 + max(0, dy - 5) ^ 2))'),
        gold: formula('2 * (d / size + 0.3) * d * a / b + 0.5'),
      },
    ],
    players: ['Blue', 'Orange'].map((name) => ({ key: name.toLowerCase(), name })),
    tradeRoutes: [{ key: 'land', name: 'Land' }],
    containers: [{ key: 'strongbox', name: 'Strongbox', resource: 'gold' }],
    traders: [
      { key: 'tradeCart', name: 'Trade cart', routes: ['land'], container: 'strongbox', storage: ['strongbox'] },
    ],
    tradePosts: [{ key: 'market', name: 'Market', routes: ['land'] }],
  },
};
