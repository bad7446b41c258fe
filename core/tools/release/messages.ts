import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  removed: ['{key} is gone from {table}, and a save may hold it.', '{key} 已从 {table} 中删除，但存档中可能仍有它。'],
  lowered: [
    '{address} falls from {from} to {to}, and a save may hold more.',
    '{address} 由 {from} 降为 {to}，存档中的数值可能更高。',
  ],
  inSlot: ['In slot {slot}: {risk}', '关卡 {slot} 中：{risk}'],
});
