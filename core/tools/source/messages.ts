import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  notKept: ['“{name}” is no part of the table, so it cannot be set here.', '“{name}”不属于该表的数据，不能在此设置。'],
  formula: ['A formula, written without its leading “=”.', '公式，不带开头的“=”。'],
  formerKeys: ['The keys that the row had before it was renamed.', '该行改名之前用过的键。'],
});
