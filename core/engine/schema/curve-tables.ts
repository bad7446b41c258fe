import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from './columns.ts';
import { defineTable } from './descriptor.ts';

export const curves = defineTable({
  name: 'curves',
  label: text('Curves', '曲线'),
  description: text(
    'Functions of one number. Any formula can call a curve by its key.',
    '单变量函数。任何公式都可以用曲线的键来调用它。',
  ),
  columns: { name: nameColumn },
});

export const curveSegments = defineTable({
  name: 'curveSegments',
  label: text('Curve segments', '曲线分段'),
  description: text(
    'The pieces of each curve, in rising order: a range and a formula.',
    '曲线的各个分段，按升序排列：一个区间加一个公式。',
  ),
  parent: 'curve',
  columns: {
    curve: column('reference', ['Curve', '曲线'], ['The curve that this is a piece of.', '该分段所属的曲线。'], {
      target: 'curves',
      required: true,
    }),
    from: column(
      'number',
      ['From', '起点'],
      [
        'Where the segment starts. A join belongs to the segment before it. Blank has no limit.',
        '分段的起点。衔接点属于前一段。留空表示没有下限。',
      ],
    ),
    to: column(
      'number',
      ['To', '终点'],
      ['The last x that the segment covers. Blank has no limit.', '分段覆盖的最后一个 x。留空表示没有上限。'],
    ),
    value: column(
      'rule',
      ['Formula', '公式'],
      ['The curve’s value at x, which may also be written as index.', '曲线在 x 处的值，x 也可以写作 index。'],
      {
        inputs: ['x'],
        inputAliases: { index: 'x' },
        required: true,
      },
    ),
  },
});
