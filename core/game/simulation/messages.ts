import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  zeroIncome: [
    'Income falls to 0 in {slot}, so nothing more can be bought.',
    '{slot} 的收入降为 0，无法再购买任何东西。',
  ],
  incomeOverflow: [
    'Earnings in {slot} pass 1e300, the largest amount. This is their largest factor.',
    '{slot} 的收益超过了上限 1e300。此处是其中最大的因子。',
  ],
  badCount: [
    'In {slot}, when count is {count}, this has no answer, passes the largest number or multiplies by less than 0.',
    '在 {slot} 中，当 count 为 {count} 时，该值没有结果、超过上限，或倍率小于 0。',
  ],
  costOverflow: ['In {slot} this cost passes 1e300, the largest amount.', '在 {slot} 中，该费用超过了上限 1e300。'],
  freePurchase: [
    'This makes a purchase free in {slot}. A cost must stay above 0.',
    '它使 {slot} 中的一项购买变为免费。费用必须大于 0。',
  ],
  centuries: [
    '{slot} would take {policy} more than a century: the next purchase costs {cost}, at an income of {income} a second.',
    '{policy} 完成 {slot} 需要一百多年：下一项购买的费用为 {cost}，而每秒收入只有 {income}。',
  ],
  neverStarts: [
    '{slot} can never start: its first station costs {cost}, the player has {coins}, and taps earn nothing. Give more start coins, or coins for a tap.',
    '{slot} 永远无法开始：第一个工位需要 {cost}，而玩家只有 {coins}，点击也没有收益。请增加初始金币，或设置每次点击金币。',
  ],
  noTakings: [
    '{policy} earns nothing in {slot}, and so never completes it. Without tapping or attending, the start coins must pay for a station that runs by itself.',
    '{policy}在 {slot} 中没有任何收入，因此永远无法完成。不点击、不手动操作时，初始金币必须足以买下一个能自动运转的工位。',
  ],
  buyersWall: [
    'This wall is the buyer’s, not the game’s: a player who plans ahead gets past it with no wait over {time}.',
    '这个卡点来自购买方式，而非游戏本身：提前规划的玩家通过这一段时，每次等待都不超过 {time}。',
  ],
  noSlots: ['There is nothing to play yet. Add a city and a slot.', '还没有可游玩的内容。请先添加城市和关卡。'],
  sameStallOutside: [
    'Attending gives {ratio} times the takings of the same stall, outside the range of {min} to {max}.',
    '手动操作的总收入是同一家店挂机的 {ratio} 倍，超出了 {min} 到 {max} 的范围。',
  ],
});
