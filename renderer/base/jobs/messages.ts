import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  stop: ['Cancel', '取消'],
  stopped: ['Cancelled.', '已取消。'],
  resume: ['Run again', '重新运行'],
});
