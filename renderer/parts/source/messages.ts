import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  source: ['Source', '源码'],
  sourceView: ['Source view', '源码视图'],
  sourceOf: ['JSON of {table}', '{table} 的 JSON'],
  editSource: ['Edit the source of {table}', '编辑 {table} 的源码'],
  loading: ['Loading the editor…', '正在加载编辑器…'],
  notApplied: ['Not applied yet. {reason}', '尚未应用。{reason}'],
  typedReplaced: [
    '{table} has changed, which replaces the source that you typed and had not applied.',
    '“{table}”已被修改，你输入但尚未应用的源码已被替换。',
  ],
  copyTyped: ['Copy what I typed', '复制我输入的内容'],
  discard: ['Discard', '放弃修改'],
});
