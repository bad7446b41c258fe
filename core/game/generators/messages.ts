import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  newGenerator: ['Generator {number}', '生产者 {number}'],
  managerSuffix: [' manager', '经理'],
  upgradeSuffix: [' upgrade {number}', '升级 {number}'],
  newUpgrade: ['Upgrade {number}', '升级项 {number}'],
  milestone: ['Milestone', '里程碑'],
  neverWorthIt: [
    '{name} is never worth buying: no player gets {share} of their income from it, though they go on to {dearer}. Lower its cost or raise its output.',
    '{name}始终不值得购买：玩家已经买到了{dearer}，它的收入占比却从未达到 {share}。请降低其费用或提高其产出。',
  ],
});

/** The heading of each column, and under the same name with `About`, what it means. */
export const headings = defineMessages({
  name: ['Generator', '生产者'],
  nameAbout: ['What the player buys more and more of.', '玩家不断购买的东西。'],
  unlockCost: ['Cost', '费用'],
  unlockCostAbout: ['What the first one costs.', '第一个的费用。'],
  growth: ['Growth', '增长'],
  growthAbout: ['Each one costs this many times the last.', '每一个的费用是上一个的多少倍。'],
  price: ['Output', '产出'],
  priceAbout: ['The coins that one of them makes each time.', '每个每次产出的金币。'],
  cookSeconds: ['Time', '时间'],
  cookSecondsAbout: ['How long one output takes.', '每次产出所需的时间。'],
  manager: ['Manager', '经理'],
  managerAbout: [
    'What its manager costs. Until one is hired, it earns only while the player attends. Blank runs by itself.',
    '雇用经理的费用。雇用之前，只在玩家操作时才有收入。留空表示自动运行。',
  ],
  level: ['Owned', '拥有数'],
  levelAbout: ['How many must be owned.', '需要拥有的数量。'],
  whose: ['Of', '计数对象'],
  whoseAbout: ['Whose count must reach that.', '谁的数量需要达到该值。'],
  requiresLevel: ['Needs', '需拥有'],
  requiresLevelAbout: ['It is on offer once this many of the generator are owned.', '拥有这么多个该生产者后才可购买。'],
  requiresUpgrade: ['After', '前置'],
  requiresUpgradeAbout: ['It is on offer once that upgrade is bought.', '购买该升级项后才可购买。'],
  stat: ['Changes', '改变'],
  statAbout: ['What it changes.', '要改变的属性。'],
  operation: ['How', '方式'],
  operationAbout: [
    'To output, speed and cost, adding 0.1 means 10% more.',
    '对产出、速度和费用而言，加 0.1 表示增加 10%。',
  ],
  value: ['By', '数值'],
  valueAbout: [
    'By how much. In a synergy, count is how many are owned of the generator under “Counts”.',
    '改变的幅度。在协同效果中，count 是“按数量”一列中生产者的拥有数。',
  ],
  appliesTo: ['For', '作用于'],
  appliesToAbout: ['Which generators it changes.', '作用于哪些生产者。'],
  perStation: ['Counts', '按数量'],
  perStationAbout: [
    'Makes a synergy: the bonus grows with how many of this generator are owned.',
    '构成协同效果：加成随该生产者的拥有数增长。',
  ],
  maxLevel: ['Times', '次数'],
  maxLevelAbout: ['How many times it can be bought.', '最多可以购买的次数。'],
});

export const choiceNames = defineMessages({
  price: ['Output', '产出'],
  speed: ['Speed', '速度'],
  cost: ['Cost', '费用'],
  tapCoins: ['Coins a tap', '每次点击金币'],
  tapShare: ['Income a tap', '每次点击收入占比'],
  offlineCap: ['Offline cap', '离线上限'],
  multiply: ['×', '×'],
  add: ['+', '+'],
  ownStation: ['Itself', '自身'],
  all: ['All', '全部'],
  each: ['Each generator', '每个生产者各自'],
  every: ['All together', '所有生产者都'],
});
