import { column, defineSettings } from '#core/engine/schema/columns.ts';

export const costSettings = defineSettings(['Prices and costs', '售价与成本'], {
  stationRatio: column(
    'number',
    ['Station ratio', '工位倍率'],
    [
      'How many times dearer each station is than the one before, unless its template says otherwise.',
      '每个工位比前一个贵多少倍（模板可另行设置）。',
    ],
    { default: 1000, above: 0 },
  ),
  startCoins: column(
    'number',
    ['Start coins', '初始金币'],
    ['What a slot starts with, unless its template says otherwise.', '关卡的初始金币（模板可另行设置）。'],
    { default: 0, min: 0, unit: 'amount' },
  ),
  levelCostFactor: column(
    'number',
    ['Level cost factor', '升级费用系数'],
    ['A station’s first level-up costs this many of its dishes.', '工位第一次升级的费用相当于多少份菜品。'],
    { default: 30, above: 0 },
  ),
  levelCostGrowth: column(
    'number',
    ['Level cost growth', '升级费用增长'],
    ['Each level costs this many times the last.', '每一级的费用是上一级的多少倍。'],
    { default: 1.1, above: 0 },
  ),
  levelPriceGrowth: column(
    'number',
    ['Level price growth', '等级售价增长'],
    ['Each level multiplies the price by this.', '每升一级，售价乘以此数。'],
    { default: 1.08, above: 0 },
  ),
  maxCookers: column(
    'integer',
    ['Most cookers', '灶台上限'],
    ['How many cookers a station can have, unless it says otherwise.', '每个工位最多的灶台数（工位可另行设置）。'],
    { default: 1, min: 1, max: 10_000 },
  ),
  cookerCostBase: column(
    'number',
    ['First cooker cost', '首个灶台费用'],
    ['What the first extra cooker costs.', '添加第一个灶台的费用。'],
    { default: 260, above: 0, unit: 'amount' },
  ),
  cookerCostGrowth: column(
    'number',
    ['Cooker cost growth', '灶台费用增长'],
    ['Each cooker in the slot makes the next this many times dearer.', '关卡中每多一个灶台，下一个的费用就乘以此数。'],
    { default: 1.25, above: 0 },
  ),
});

export const trafficSettings = defineSettings(['Traffic', '客流'], {
  traffic: column(
    'boolean',
    ['Traffic follows sales', '客流跟随销量'],
    [
      'Customers take time to catch up with a bigger kitchen. Off, sales always equal capacity.',
      '厨房扩大后，客流需要时间才能跟上。关闭后销量始终等于产能。',
    ],
    { default: true },
  ),
  trafficFactor: column(
    'number',
    ['Traffic factor', '客流系数'],
    [
      'Traffic settles at this many times sales. It must be above 1, or customers dwindle away.',
      '客流最终稳定在销量的此倍数。必须大于 1，否则顾客会越来越少。',
    ],
    { default: 1.35, above: 1 },
  ),
  trafficSeconds: column(
    'number',
    ['Traffic lag', '客流响应时间'],
    ['How slowly traffic follows sales.', '客流跟随销量变化的快慢。'],
    { default: 30, above: 0, unit: 'seconds' },
  ),
  queuePlaces: column(
    'integer',
    ['Queue places', '排队位'],
    ['How many customers are seen waiting. It does not change income.', '画面上排队的顾客数。不影响收入。'],
    { default: 4, min: 0 },
  ),
});

export const attentionSettings = defineSettings(['Attention and time away', '在线与离线'], {
  attendedBonus: column(
    'number',
    ['Attended bonus', '手动加成'],
    ['How many times faster the kitchen works with the player there.', '玩家在场时厨房快多少倍。'],
    { default: 1.3, min: 1 },
  ),
  tipRate: column(
    'number',
    ['Tip rate', '小费率'],
    ['The share of its price that a dish sold by a tap adds as a tip.', '点击售出的菜品额外获得的小费占售价的比例。'],
    { default: 0, min: 0, unit: 'percent' },
  ),
  vipPaySeconds: column(
    'number',
    ['VIP pays', '贵宾付款'],
    ['A VIP pays this much time’s income. At 0 there are no VIPs.', '贵宾支付相当于这段时间的收入。为 0 则没有贵宾。'],
    { default: 0, min: 0, unit: 'seconds' },
  ),
  vipMinSeconds: column(
    'number',
    ['Shortest VIP gap', '贵宾最短间隔'],
    ['The least time from serving one VIP to the next one coming.', '接待一位贵宾后，下一位到来的最短时间。'],
    { default: 90, min: 1, unit: 'seconds' },
  ),
  vipMaxSeconds: column(
    'number',
    ['Longest VIP gap', '贵宾最长间隔'],
    ['The most time from serving one VIP to the next one coming.', '接待一位贵宾后，下一位到来的最长时间。'],
    { default: 150, min: 1, unit: 'seconds' },
  ),
  offlineCapSeconds: column(
    'number',
    ['Offline cap', '离线上限'],
    ['Time away earns up to this long. The rest is dropped.', '离线收益最多计算这么久，超出部分作废。'],
    { default: 28_800, min: 0, unit: 'seconds' },
  ),
});

export const pacingSettings = defineSettings(['Pacing', '节奏'], {
  wallSeconds: column(
    'number',
    ['Wall limit', '卡点阈值'],
    [
      'A wait for one purchase that takes more play time than this is a wall.',
      '为一次购买等待的游玩时间超过此值，即视为卡点。',
    ],
    { default: 7200, above: 0, unit: 'seconds' },
  ),
  endlessSeconds: column(
    'number',
    ['Endless slots are played for', '无尽关卡模拟时长'],
    [
      'How long a simulated player stays in an endless slot, unless a time is given.',
      '未指定时间时，模拟玩家在无尽关卡中停留多久。',
    ],
    { default: 86_400, above: 0, max: 3_153_600_000, unit: 'seconds' },
  ),
  sameStallMin: column(
    'number',
    ['Least gain from attending', '手动收益下限'],
    [
      'On the same stall, attended takings should be at least this many times unattended takings.',
      '同一家店，手动操作的总收入至少应为挂机的此倍数。',
    ],
    { default: 1.3, min: 1 },
  ),
  sameStallMax: column(
    'number',
    ['Most gain from attending', '手动收益上限'],
    ['Above this many times, tapping has become compulsory.', '超过此倍数，点击就成了必须做的事。'],
    { default: 1.5, min: 1 },
  ),
});
