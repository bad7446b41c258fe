import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  blank: ['blank', '空'],
  emptyList: ['an empty list', '空列表'],
  longList: ['{start}, … ({count} in all)', '{start}, …（共 {count} 项）'],
  samples: ['{samples} for {inputs} = {at}', '{samples}（当 {inputs} = {at} 时）'],
  input: ['Known only during play', '游戏运行时才确定的输入'],
  curve: ['A curve', '曲线'],
  key: ['The row’s key', '该行的键'],
  index: ['The row’s place, from 0', '行的序号，从 0 开始'],
  position: ['The row’s place, from 1', '行的位置，从 1 开始'],
  prev: ['The row before', '上一行'],
  this: ['This row', '本行'],
});
