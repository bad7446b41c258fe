import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  undid: ['Undid: {label}', '已撤销：{label}'],
  redid: ['Redid: {label}', '已重做：{label}'],
  unexpected: ['Something went wrong inside Idlewright: {detail}', 'Idlewright 内部出错：{detail}'],
});
