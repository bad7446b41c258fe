import { column, defineSettings, nameColumn } from '../schema/columns.ts';
import { defineTable } from '../schema/descriptor.ts';
import { text } from '../text/text.ts';

export const layoutSettings = defineSettings(['Floor plans', '平面布局'], {
  walkSpeed: column(
    'number',
    ['Walking speed', '步行速度'],
    ['How many cells a worker walks in a second.', '员工每秒走过的格数。'],
    { default: 5, above: 0 },
  ),
  counterSeconds: column(
    'number',
    ['Time at the counter', '柜台用时'],
    ['How long one customer takes up a customer spot.', '一位顾客占用一个顾客点位的时间。'],
    { default: 2, above: 0, unit: 'seconds' },
  ),
  diningSeconds: column(
    'number',
    ['Time at a table', '用餐时间'],
    ['How long one customer takes up a seat.', '一位顾客占用一个座位的时间。'],
    { default: 10, above: 0, unit: 'seconds' },
  ),
});

export const layouts = defineTable({
  name: 'layouts',
  label: text('Layouts', '布局'),
  description: text(
    'Floor plans. They set how far dishes are carried, and how many customers fit.',
    '餐厅的平面布局，决定送餐距离和可容纳的顾客数。',
  ),
  columns: {
    name: nameColumn,
    width: column('integer', ['Width', '宽度'], ['The grid’s width, in cells.', '网格的宽度（格）。'], {
      required: true,
      min: 3,
      max: 256,
    }),
    height: column('integer', ['Height', '高度'], ['The grid’s height, in cells.', '网格的高度（格）。'], {
      required: true,
      min: 3,
      max: 256,
    }),
  },
});
