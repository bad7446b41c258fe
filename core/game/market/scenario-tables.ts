import { text } from '#core/base/text/text.ts';
import { choices, column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';
import { STANCES } from './settings.ts';

export const MAX_LOTS = 10_000;

export const scenarios = defineTable({
  name: 'scenarios',
  label: text('Scenarios', '情景'),
  description: text(
    'Stories to play out on the trade map, each from the same start.',
    '在贸易地图上推演的情景，每个都从相同的初始状态开始。',
  ),
  editorOnly: true,
  columns: {
    name: nameColumn,
    description: column('text', ['Description', '说明'], ['What the scenario shows.', '该情景要展示什么。']),
    durationSeconds: column('number', ['Lasts', '时长'], ['How long it is played for.', '推演多长时间。'], {
      default: 600,
      above: 0,
      unit: 'seconds',
    }),
    tradeRule: column(
      'reference',
      ['Rule set', '贸易规则'],
      ['The rule set to play it under.', '推演时使用的贸易规则。'],
      { target: 'tradeRules', formula: 'settings.tradeRule', required: true },
    ),
  },
});

export const scenarioEvents = defineTable({
  name: 'scenarioEvents',
  label: text('Scenario events', '情景事件'),
  description: text(
    'What happens in each scenario. Events at the same time go in row order, after any cart that arrives then.',
    '各情景中发生的事件。同一时刻的事件按行序执行，排在该时刻到达的贸易车之后。',
  ),
  parent: 'scenario',
  editorOnly: true,
  columns: {
    scenario: column('reference', ['Scenario', '情景'], ['The scenario that it is part of.', '事件所属的情景。'], {
      target: 'scenarios',
      required: true,
    }),
    seconds: column('number', ['At', '时刻'], ['When it happens.', '事件发生的时间。'], {
      default: 0,
      min: 0,
      unit: 'seconds',
    }),
    action: column('enum', ['Action', '动作'], ['What happens.', '发生什么。'], {
      required: true,
      choices: choices({
        startTrading: ['Start trading', '开始贸易'],
        buy: ['Buy', '买入'],
        sell: ['Sell', '卖出'],
        tribute: ['Pay tribute', '进贡'],
        destroyMarket: ['Destroy a market', '摧毁市场'],
        boardTransport: ['Board a transport', '登上运输船'],
        changeStance: ['Change stance', '改变立场'],
      }),
    }),
    cart: column(
      'reference',
      ['Cart', '贸易车'],
      ['The cart that starts trading or boards.', '开始贸易或登船的贸易车。'],
      { target: 'carts', goesWith: true },
    ),
    market: column(
      'reference',
      ['Market', '市场'],
      [
        'The market that is destroyed, or that the cart trades with in place of its usual one.',
        '被摧毁的市场，或贸易车改去的目标市场。',
      ],
      { target: 'markets', goesWith: true },
    ),
    player: column(
      'reference',
      ['Player', '玩家'],
      ['Who buys, sells, pays or changes stance.', '买卖、进贡或改变立场的玩家。'],
      { target: 'players', goesWith: true },
    ),
    toward: column(
      'reference',
      ['Toward', '对象'],
      ['Who gets the tribute, or the new stance.', '接受进贡或被改变立场的玩家。'],
      { target: 'players', goesWith: true },
    ),
    resource: column('reference', ['Resource', '资源'], ['What is bought, sold or sent.', '买卖或进贡的资源。'], {
      target: 'resources',
      goesWith: true,
    }),
    lots: column(
      'integer',
      ['Lots', '手数'],
      [
        'How many lots to buy or sell, all or none. Blank is one.',
        '买卖的手数，要么全部成交，要么全部拒绝。留空为一手。',
      ],
      { min: 1, max: MAX_LOTS },
    ),
    amount: column('number', ['Amount', '数量'], ['How much of the tribute arrives.', '对方收到的进贡数量。'], {
      above: 0,
      unit: 'amount',
    }),
    stance: column('enum', ['Stance', '立场'], ['The new stance.', '新的立场。'], { choices: STANCES }),
  },
});
