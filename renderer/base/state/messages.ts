import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  undid: ['Undid: {label}', '已撤销：{label}'],
  redid: ['Redid: {label}', '已重做：{label}'],
  sharedByVariants: [
    'Changed for the base and every variant, which all share this: {tables}',
    '基础版和所有变体共用以下内容，已一并改动：{tables}',
  ],
  unexpected: ['Something went wrong inside Idlewright: {detail}', 'Idlewright 内部出错：{detail}'],
});
