import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  wrongType: ['{found} is not {expected}.', '{found} 不是{expected}。'],
  number: ['a number', '数字'],
  integer: ['a whole number', '整数'],
  text: ['text', '文本'],
  boolean: ['true or false', ' true 或 false'],
  reference: ['the key of a row', '某一行的键'],
  list: ['a list', '列表'],
  rule: ['a number or a formula', '数字或公式'],
  address: ['an address', '地址'],
  raw: ['a value', '值'],
  notChoice: ['{found} is not one of: {choices}.', '{found} 不在可选值之中：{choices}。'],
  tooSmall: ['{found} is below the minimum of {limit}.', '{found} 小于最小值 {limit}。'],
  notAbove: ['{found} must be more than {limit}.', '{found} 必须大于 {limit}。'],
  tooBig: ['{found} is above the maximum of {limit}.', '{found} 大于最大值 {limit}。'],
  overflow: ['The amount overflows: it is beyond 1e300.', '数值溢出：超过了 1e300。'],
  inexact: [
    '{found} is too large to hold exactly as an integer. Use a text column for long IDs.',
    '{found} 太大，无法精确保存为整数。较长的 ID 请使用文本列。',
  ],
});
