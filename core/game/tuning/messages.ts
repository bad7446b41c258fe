import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  notNumeric: [
    '{address} is not a number that can be set. For a formula, say which of its numbers to turn.',
    '{address} 不是可以设置的数字。如果是公式，请指定要调节其中第几个数。',
  ],
  noSuchNumber: [
    'The formula of {address} has {count} {count|number|numbers}.',
    '{address} 的公式中共有 {count} 个数。',
  ],
  noRoom: ['The bounds must hold at least two multiples of the step.', '范围内至少要有两个步长的倍数。'],
  tooFine: ['The step is too small for these bounds.', '相对于此范围，步长太小。'],
  wholeStep: ['The cell holds a whole number, so the step must be one too.', '该单元格是整数，步长也必须是整数。'],
  badBound: ['The cell cannot take this: {reason}', '该单元格不能取此值：{reason}'],
  turnedTwice: ['The knob “{other}” turns this already.', '调节项“{other}”已经在控制它。'],
  noKnobs: ['There is nothing to turn. Add a knob that is not held.', '没有可调的数值。请添加一个未锁定的调节项。'],
  noTargets: ['There is nothing to aim at. Add a target.', '没有可对准的目标。请添加一个节奏目标。'],
  endlessCity: ['This city has an endless slot, so it has no time to aim at.', '该城市含有无尽关卡，无法设定耗时。'],
});
