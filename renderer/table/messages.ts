import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  table: ['Table', '表格'],
  tools: ['Table tools', '表格工具'],
  filterRows: ['Filter rows', '筛选行'],
  chartColumns: ['Chart these columns', '绘制所选列的图表'],
  columnsToChart: ['Columns to chart', '要绘制的列'],
  byRow: ['{table} by row', '{table}：逐行对比'],
  row: ['Row', '行'],
  value: ['Value', '值'],
  before: ['Before the edit', '修改前'],
  logScale: ['Log', '对数'],
  logScaleHint: ['Use a log axis', '使用对数坐标'],
});
