import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  badName: [
    '“{name}” cannot be a name. Use letters, digits and _, and do not start with a digit.',
    '“{name}”不能作为名称。请使用字母、汉字、数字和下划线，且不能以数字开头。',
  ],
  nameTaken: ['The name “{name}” is taken.', '名称“{name}”已被占用。'],
  curveEmpty: ['The curve has no segments.', '该曲线没有任何分段。'],
  curveBackwards: ['The segment ends at {to}, before its start at {from}.', '分段的终点 {to} 在起点 {from} 之前。'],
  curveOverlap: ['This segment overlaps the one before it.', '此分段与前一段重叠。'],
  curveGap: ['The curve has a gap from {from} to {to}.', '曲线在 {from} 到 {to} 之间有空缺。'],
  curveUndefined: ['The formula has no answer at {x}.', '公式在 {x} 处无法求值。'],
  curveFalls: ['The curve falls from {from} to {to} at {x}.', '曲线在 {x} 处从 {from} 降到了 {to}。'],
});
