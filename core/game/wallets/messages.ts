import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  needsGift: [
    'Say what it gives: a currency, a perk, an item or a chest.',
    '请指定给予的内容：货币、特权、道具或宝箱。',
  ],
  twoGifts: [
    'A row gives one thing. Clear this, or put it in a row of its own.',
    '每行只能给予一样东西。请清空此项，或另起一行。',
  ],
  needsWish: ['Say what is wished for: a perk, a chest or an item.', '请指定想要的内容：特权、宝箱或道具。'],
  twoWishes: [
    'A wish is for one thing. Clear this, or put it in a row of its own.',
    '每条意愿只能对应一样东西。请清空此项，或另起一行。',
  ],
  needsCost: ['It has a currency, so it needs a cost.', '已指定货币，还需要填写价格。'],
  badAmount: [
    'An amount must be from 0 to 1e300, but this is {amount} in city index {cityIndex} at player level {playerLevel}.',
    '数量必须在 0 到 1e300 之间，但在城市序号 {cityIndex}、玩家等级 {playerLevel} 时为 {amount}。',
  ],
  amountOutOfRange: [
    'This amount must come to 0 or more, and at most 1e300.',
    '此处的数量不能小于 0，也不能超过 1e300。',
  ],
  overflow: ['This takes a balance past 1e300.', '这会使余额超过 1e300。'],
  runaway: [
    'More than {limit} draws or purchases would happen at one moment. Raise the cost, or give the wish a limit.',
    '同一时刻将发生超过 {limit} 次抽取或购买。请提高价格，或为购买意愿设置上限。',
  ],
  loop: [
    'This loop gives back {ratio} times what goes into it, so it never runs out: {path}.',
    '此循环的产出是投入的 {ratio} 倍，永远不会耗尽：{path}。',
  ],
  gainFalls: [
    'The gain must never fall as earnings rise, but it goes from {from} to {to} when {input} goes from {low} to {high}.',
    '收入增加时收益不得减少，但 {input} 从 {low} 增至 {high} 时，收益从 {from} 降至 {to}。',
  ],
  resetsAtOnce: [
    'This pays for a life that has earned nothing, so a player can reset every instant. Make it cumulative, or work it out from lifeEarned.',
    '没有任何收入的一世也能获得收益，玩家可以不停地转生。请勾选“累计”，或改用 lifeEarned 计算。',
  ],
  instantLives: [
    'This player resets every instant: {count} lives in a row last less than a second each. Raise the reset ratio, or lower the gain.',
    '该玩家在不停地转生：连续 {count} 世都不足一秒。请提高转生比例，或降低转生收益。',
  ],
  tooManyLives: [
    'This player resets more than {limit} times. Raise the reset ratio, or the least for which they reset.',
    '该玩家转生超过 {limit} 次。请提高转生比例或最低转生收益。',
  ],
});
