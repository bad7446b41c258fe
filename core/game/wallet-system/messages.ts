import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  noSource: [
    'Nothing gives {name}, and players start with none. Add a reward that pays it.',
    '没有任何来源发放{name}，玩家初始也没有。请添加发放它的奖励。',
  ],
  noSink: [
    'Nothing is bought with {name}, and no modifier counts it. Put a price in it on a perk, a chest or an item.',
    '没有东西用{name}购买，也没有加成依据它的余额。请让某个特权、宝箱或道具以它标价。',
  ],
  doesNothing: [
    '{name} has a price and does nothing. Say what it does on the Perks page.',
    '{name}有价格却没有效果。请在“特权”页面设置它的效果。',
  ],
  pilesUp: [
    '{name} only piles up. No player spends any in the second half of the campaign, and {policy} ends with {balance} of the {total} that came in.',
    '{name}只会不断堆积：战役后半程没有玩家花费它，{policy}共获得 {total}，结束时仍有 {balance}。',
  ],
  outOfReach: [
    'No player gets {name} by the end of the campaign. Lower its cost, open its gate sooner, or wish for it.',
    '直到战役结束都没有玩家获得{name}。请降低价格、提前解锁，或将它加入购买意愿。',
  ],
  neverWon: ['No player wins {name} by the end of the campaign.', '直到战役结束都没有玩家通过奖励获得{name}。'],
  unobtainable: [
    '{name} has no currency, and no reward or drop gives it.',
    '{name}没有指定货币，也没有奖励或掉落给予它。',
  ],
  costIgnored: ['It has no currency, so this cost is not used.', '未指定货币，此价格不会生效。'],
  duplicateIgnored: [
    'Say what a duplicate turns into, or this is not used.',
    '请指定重复时转化成的货币，否则此数量不会生效。',
  ],
  emptyChest: ['{name} has no drop with a weight, so it gives nothing.', '{name}没有带权重的掉落，开不出任何东西。'],
  pityWithoutRare: [
    'No drop of {name} that has a weight is rare, so pity does nothing.',
    '{name}中没有带权重的稀有掉落，保底不会生效。',
  ],
  slotElsewhere: [
    'The slot is not in this city, so the reward never pays.',
    '该关卡不在这座城市中，此奖励永远不会发放。',
  ],
  notLastSlot: [
    'A city is completed in its last slot, which this is not, so the reward never pays.',
    '城市在其最后一个关卡完成，而这不是最后一关，此奖励永远不会发放。',
  ],
  noVips: [
    'There are no VIPs while the setting “VIP pays” is 0, so the reward never pays.',
    '设置“贵宾付款”为 0 时没有贵宾，此奖励永远不会发放。',
  ],
  notForSale: ['{name} has no currency, so it cannot be bought.', '{name}没有指定货币，无法购买。'],
  aboveMaximum: ['{name} has only {count} {count|level|levels}.', '{name}只有 {count} 级。'],
  behindEndless: [
    'An earlier wish spends all of this currency without end, so this one never has its turn. Give that one a limit, or move this above it.',
    '前面有一条意愿会无休止地花光该货币，永远轮不到这一条。请为那条设置上限，或把这条移到它前面。',
  ],
});
