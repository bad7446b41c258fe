import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  assigned: ['Assign a template to {count} {count|slot|slots}', '为 {count} 个关卡指定模板'],
  layoutsChanged: [
    '{count} {count|slot|slots} had too few pads for it, and got a larger layout.',
    '有 {count} 个关卡的工位点不够，已换成更大的布局。',
  ],
});
