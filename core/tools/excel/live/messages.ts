import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  rule: ['It is a rule, whose inputs only play supplies.', '它是规则，其输入只在游戏进行时才有。'],
  hasError: ['It has an error, or reads a column that has one.', '它有错误，或引用了含错误的列。'],
  notExported: [
    'It reads another table. Export the whole project to keep it live.',
    '它引用了其他表。导出整个项目即可保留其公式。',
  ],
  noFunction: ['Excel has no function like {name}.', 'Excel 没有与 {name} 对应的函数。'],
  list: ['It uses a list that no range of cells can stand for.', '它用到的列表无法用单元格区域表示。'],
  text: ['Excel would compare, match or read its text differently.', 'Excel 比较、匹配或读取其文本的方式不同。'],
  longNumbers: [
    'It reads a column with numbers of 16 digits, which a workbook holds as text.',
    '它引用的列含有 16 位数字，而工作簿以文本保存这样的数字。',
  ],
  otherRow: [
    'It needs a rule or the place of a row that is found by a lookup.',
    '它需要通过查找得到的行的规则或位置。',
  ],
  tooLarge: ['It would be too long or too deeply nested for Excel.', '对 Excel 而言，它过长或嵌套过深。'],
  summary: ['{live} {live|cell goes|cells go} out with an Excel formula.', '{live} 个单元格导出时带 Excel 公式。'],
  valuesOnly: [
    '{count} {count|cell goes|cells go} out without one, such as {address}: {reason}',
    '{count} 个单元格不带公式，如 {address}：{reason}',
  ],
  needsWorkbook: [
    'A CSV or TSV file holds only values. To keep formulas live, export an .xlsx workbook.',
    'CSV 或 TSV 文件只能保存值。要保留可重算的公式，请导出 .xlsx 工作簿。',
  ],
});
