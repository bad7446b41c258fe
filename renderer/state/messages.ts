import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  undid: ['Undid: {label}', '已撤销：{label}'],
  redid: ['Redid: {label}', '已重做：{label}'],
});
