import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  undo: ['Undo', '撤销'],
  redo: ['Redo', '重做'],
  cut: ['Cut', '剪切'],
  copy: ['Copy', '复制'],
  paste: ['Paste', '粘贴'],
  selectAll: ['Select all', '全选'],
});
