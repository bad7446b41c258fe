import { choices, column, defineSettings } from '#core/engine/schema/columns.ts';

export const STANCES = choices({ allied: ['Allied', '同盟'], neutral: ['Neutral', '中立'], enemy: ['Enemy', '敌对'] });

export const priceSettings = defineSettings(['Market prices and tribute', '市场价格与进贡'], {
  currency: column(
    'reference',
    ['Currency', '货币'],
    ['The resource that lots are paid in.', '买卖时用来结算的资源。'],
    { target: 'resources', required: true },
  ),
  lotSize: column(
    'number',
    ['Lot size', '每手数量'],
    ['How many units one price is for.', '一个价格对应多少单位的资源。'],
    { default: 100, above: 0 },
  ),
  priceSpread: column(
    'number',
    ['Spread', '买卖差价'],
    [
      'Buying costs this much over the base price, and selling pays this much under.',
      '买入价比基准价高出、卖出价比基准价低的比例。',
    ],
    { default: 0.3, min: 0, max: 1, unit: 'percent' },
  ),
  priceStep: column(
    'number',
    ['Price step', '价格步长'],
    ['How far each lot moves the base price.', '每交易一手，基准价变动多少。'],
    { default: 3, min: 0 },
  ),
  priceFloor: column(
    'number',
    ['Price floor', '价格下限'],
    ['The lowest that a base price goes.', '基准价的最低值。'],
    { default: 20, min: 0 },
  ),
  priceCeiling: column(
    'number',
    ['Price ceiling', '价格上限'],
    ['The highest that a base price goes.', '基准价的最高值。'],
    { default: 9999, min: 0 },
  ),
  buyRule: column(
    'rule',
    ['Price to buy', '买入价'],
    [
      'What a lot costs at a base price. buyPrice(base) calls this.',
      '基准价为 base 时买入一手的价格。buyPrice(base) 调用此规则。',
    ],
    { inputs: ['base'], formula: 'ceiling(base * (1 + priceSpread))', required: true },
  ),
  sellRule: column(
    'rule',
    ['Price to sell', '卖出价'],
    [
      'What a lot pays at a base price. sellPrice(base) calls this.',
      '基准价为 base 时卖出一手的所得。sellPrice(base) 调用此规则。',
    ],
    { inputs: ['base'], formula: 'ceiling(base * (1 - priceSpread))', required: true },
  ),
  tributeFee: column(
    'number',
    ['Tribute fee', '进贡手续费'],
    ['The sender loses this much on top of what arrives.', '进贡方在对方所得之外额外损失的比例。'],
    { default: 0.3, min: 0, unit: 'percent' },
  ),
  tributeRule: column(
    'rule',
    ['Cost of a tribute', '进贡成本'],
    [
      'What the sender loses so that amount arrives. tributeCost(amount) calls this.',
      '让对方收到 amount 时进贡方的总支出。tributeCost(amount) 调用此规则。',
    ],
    { inputs: ['amount'], formula: 'amount + amount * tributeFee', required: true },
  ),
});

export const tradeSettings = defineSettings(['Trade carts', '贸易车'], {
  tradeRule: column(
    'reference',
    ['Trade rule set', '贸易规则'],
    ['The rule set that the game uses.', '游戏采用的贸易规则。'],
    { target: 'tradeRules', required: true },
  ),
  mapSize: column(
    'integer',
    ['Map size', '地图边长'],
    ['The side of the square map, in tiles.', '正方形地图的边长（格）。'],
    { default: 120, min: 8, max: 10_000 },
  ),
  traderA: column(
    'number',
    ['Trader’s A', '贸易单位参数 A'],
    ['The a of a trader that gives none, and of tradeGold.', '贸易单位未指定时的 a 值，也用于 tradeGold。'],
    { default: 23, min: 0 },
  ),
  traderB: column(
    'number',
    ['Trader’s B', '贸易单位参数 B'],
    ['The b of a trader that gives none, and of tradeGold.', '贸易单位未指定时的 b 值，也用于 tradeGold。'],
    { default: 100, above: 0 },
  ),
  defaultStance: column(
    'enum',
    ['Usual stance', '默认立场'],
    ['The stance between players for whom none is listed.', '未单独设置的玩家之间的立场。'],
    { default: 'neutral', choices: STANCES },
  ),
  transportLosesGold: column(
    'boolean',
    ['Transports spill gold', '上运输船丢失黄金'],
    ['A loaded cart that boards a transport loses its load.', '载货的贸易车登上运输船时会丢失货物。'],
    { default: true },
  ),
  tradeWithEnemies: column(
    'boolean',
    ['Trade with enemies', '允许与敌人贸易'],
    [
      'Carts may trade with an enemy’s market, unless its post shuts them out.',
      '贸易车可以与敌方市场贸易，除非该贸易站拒绝。',
    ],
    { default: true },
  ),
});
