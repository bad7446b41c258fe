import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  currency: ['Stars', '星辰'],
  reset: ['Prestige', '转生'],
  bonus: ['Prestige bonus', '转生加成'],
  firstReset: ['First reset', '首次转生'],
  scale: ['Scale of the gain', '转生收益的基数'],
  squareRoot: ['Square root of lifetime earnings', '历世总收入的平方根'],
  cubeRoot: ['Cube root of lifetime earnings', '历世总收入的立方根'],
  lifePower: ['A power of this life’s earnings', '本世收入的幂'],
  noScale: [
    'Tuning turns the number that earnings are divided by, and this gain has none. Choose one of the usual shapes first.',
    '调参会调整收入的除数，而当前的收益公式中没有除数。请先选择一种常用形式。',
  ],
  neverRepaid: [
    'The first reset never pays: {player} resets after {first}, and after {time} is no further than without it. Give its currency a stronger bonus.',
    '首次转生得不偿失：{player}在 {first}后转生，到 {time}时进度仍不如不转生。请为其货币设置更强的加成。',
  ],
});
