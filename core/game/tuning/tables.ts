import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

export const knobs = defineTable({
  name: 'knobs',
  mayBeUnfinished: true,
  label: text('Knobs', '调节项'),
  description: text(
    'The numbers that you are willing to change. Each is a slider, and tuning may move it within its bounds.',
    '你愿意调整的数值。每项都是一个滑块，自动调参会在其范围内取值。',
  ),
  editorOnly: true,
  // A number inside a formula may be a factor or a power, so only a whole value has its cell's unit.
  findUnit: ({ address, parameter }, name, unitAt) =>
    ['min', 'max', 'step'].includes(name) && !parameter && typeof address === 'string' ? unitAt(address) : undefined,
  columns: {
    name: nameColumn,
    address: column(
      'address',
      ['Cell', '单元格'],
      ['The cell or setting that the knob turns.', '该调节项控制的单元格或设置。'],
      { required: true, goesWith: true },
    ),
    parameter: column(
      'integer',
      ['Number in formula', '公式中第几个数'],
      [
        'Turns one number of the cell’s formula, counting from 1. Blank is the whole value.',
        '只调节单元格公式中的某个数字（从 1 数起）。留空表示整个值。',
      ],
      { min: 1 },
    ),
    min: column('number', ['From', '下限'], ['The least that it may be.', '允许的最小值。'], { required: true }),
    max: column('number', ['To', '上限'], ['The most that it may be.', '允许的最大值。'], { required: true }),
    step: column('number', ['Step', '步长'], ['It takes only multiples of this.', '只取此数的倍数。'], {
      required: true,
      above: 0,
    }),
    held: column(
      'boolean',
      ['Held', '锁定'],
      ['It stays a slider, but tuning leaves it alone.', '仍显示为滑块，但自动调参不会改动它。'],
    ),
  },
});
