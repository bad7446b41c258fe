import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  key: ['Key', '键'],
  keyDescription: [
    'How other rows, formulas and the game refer to this row. Rename it, and every reference and formula follows.',
    '其他行、公式和游戏用它来指代此行。重命名后，所有引用和公式都会随之更新。',
  ],
});
