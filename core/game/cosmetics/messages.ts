import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  nothingToDraw: ['Every weight is 0, so a draw has nothing to give.', '所有权重都是 0，抽取不到任何外观。'],
  outOfReach: [
    '{name} is never drawn and is not for sale, so nobody can finish the collection.',
    '{name}既抽不到也不可兑换，玩家无法集齐。',
  ],
  noPearls: [
    '{name} can only be bought, but no duplicate gives pearls.',
    '{name}只能兑换，但没有任何重复外观会转化为珍珠。',
  ],
  duplicateBeatsPrice: [
    'A duplicate of {name} gives {pearls} pearls, more than the {price} that buy it.',
    '重复的{name}可转化为 {pearls} 颗珍珠，比兑换它所需的 {price} 颗还多。',
  ],
});
