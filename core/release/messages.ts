import { defineMessages } from '../text/text.ts';

export const messages = defineMessages({
  meansAnother: ['ID {id} meant {slot} and now means {heir}.', 'ID {id} 原指 {slot}，现在指 {heir}。'],
  meansNothing: ['ID {id} meant {slot} and now means no slot.', 'ID {id} 原指 {slot}，现在不对应任何关卡。'],
  otherTemplate: ['ID {id}, {slot}, was a {from} and is now a {to}.', 'ID {id}（{slot}）的模板由 {from} 改为 {to}。'],
  moves: ['Saves there move to ID {id}.', '该处的存档将迁移到 ID {id}。'],
  restarts: ['Saves there start afresh at ID {id}.', '该处的存档将从 ID {id} 重新开始。'],
  removed: ['{key} is gone from {table}, and a save may hold it.', '{key} 已从 {table} 中删除，但存档中可能仍有它。'],
  lowered: [
    '{address} falls from {from} to {to}, and a save may hold more.',
    '{address} 由 {from} 降为 {to}，存档中的数值可能更高。',
  ],
  inSlot: ['In slot {slot}: {risk}', '关卡 {slot} 中：{risk}'],
});
