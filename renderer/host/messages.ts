import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  serverGone: [
    'Idlewright’s server does not answer. Your edits are still in this tab: check the terminal that runs it.',
    'Idlewright 的服务没有响应。你的修改仍保留在此标签页中，请检查运行它的终端。',
  ],
});
