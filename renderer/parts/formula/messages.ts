import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  goThere: ['Go there', '前往'],
  formula: ['Formula', '公式'],
  setColumnFormula: ['Set the formula of {column}', '设置“{column}”的公式'],
  formulaOf: ['Formula of {column}', '“{column}”的列公式'],
  columnFormulaHint: [
    'It fills every cell that holds nothing of its own. Use this row’s columns by name, and prev for the row before.',
    '所有没有自己的值的单元格都使用此公式。直接写列名即可引用本行，prev 表示上一行。',
  ],
  apply: ['Apply', '应用'],
  useBuiltIn: ['Use the built-in formula', '使用内置公式'],
  clearCells: [
    'Also clear the {count} {count|cell that holds its|cells that hold their} own value',
    '同时清空已有自己的值的 {count} 个单元格',
  ],
  firstRows: ['The first rows', '前几行'],
  ownValue: ['its own value', '自己的值'],
});
