import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  removed: ['{key} is gone from {table}, and a save may hold it.', '{key} 已从 {table} 中删除，但存档中可能仍有它。'],
  reused: [
    'The key {key} of {table} meant {was} and now means {is}, which takes over what saves hold under it.',
    '{table} 中的键 {key} 原指 {was}，现在指 {is}，存档中该键下的数据将归后者所有。',
  ],
  lowered: [
    '{address} falls from {from} to {to}, and a save may hold more.',
    '{address} 由 {from} 降为 {to}，存档中的数值可能更高。',
  ],
  inSlot: ['In slot {slot}: {risk}', '关卡 {slot} 中：{risk}'],
  badRecord: [
    'This record of what shipped is damaged, or mixes two branches. Take one version of it whole from git, or mark the pack that players have as shipped again.',
    '这份发布记录已损坏，或混合了两个分支的内容。请从 Git 中完整取回其中一个版本，或重新将玩家手中的数据包标记为已发布。',
  ],
  newerRecord: [
    'A newer Idlewright wrote this record of what shipped. Update to use it.',
    '这份发布记录由更新版本的 Idlewright 写入，请升级后再使用。',
  ],
});
