import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  unreadable: ['It cannot be read from “{rest}” on.', '从“{rest}”起无法解析。'],
  tooLarge: ['It is too long or too deeply nested.', '公式过长或嵌套过深。'],
  otherFile: ['It links to another file.', '它链接到另一个文件。'],
  manySheets: ['It reads across several sheets at once.', '它同时跨多个工作表引用。'],
  holdsError: ['It holds the error {error}.', '它含有错误值 {error}。'],
  arrayFormula: ['It is an array formula.', '它是数组公式。'],
  noSuchName: ['The workbook does not define “{name}”.', '工作簿中没有定义“{name}”。'],
  noEqual: ['Idlewright has no function like {name}.', 'Idlewright 没有与 {name} 对应的函数。'],
  noEqualForm: [
    'Idlewright has no equal of {name} with these arguments.',
    'Idlewright 没有与这种 {name} 用法对应的写法。',
  ],
  wildcard: ['It matches text with the wildcards * or ?.', '它用通配符 * 或 ? 匹配文本。'],
  notImported: ['It reads {cell}, which was not imported.', '它引用了未导入的单元格 {cell}。'],
  notOneCell: ['It uses the range {range} as one value.', '它把区域 {range} 当作单个值使用。'],
  notColumn: [
    'The range {range} is too large to list, and is no whole column of a table.',
    '区域 {range} 太大，无法逐格列出，且不是某个表的整列。',
  ],
  tableHidden: [
    'A column or a setting hides the name of the table {table}.',
    '有列或设置与表 {table} 同名，无法引用该表。',
  ],
  inKey: ['A row’s key or parent cannot be a formula.', '行的键或所属行不能是公式。'],
  differs: [
    'Idlewright works it out as {ours}, and Excel saved {theirs}.',
    'Idlewright 算得 {ours}，而 Excel 保存的值是 {theirs}。',
  ],
  fails: ['Idlewright cannot work it out: {reason}', 'Idlewright 无法求值：{reason}'],
  blank: ['a blank', '空值'],
  note: [
    'In Excel, {cell} was ={formula}. Only its value came in. {reason}',
    '在 Excel 中，{cell} 的公式为 ={formula}。此处只导入了它的值。{reason}',
  ],
});
