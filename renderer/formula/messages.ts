import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  formulaBar: ['Formula bar', '编辑栏'],
  cellContent: ['Value or formula', '值或公式'],
  editInBar: ['Edit in the formula bar', '在编辑栏中编辑'],
  editCell: ['Edit {address}', '编辑 {address}'],
  selectCell: ['Select a cell. Start with = to write a formula.', '请选择一个单元格。以 = 开头即可输入公式。'],
  sharedKey: ['Several rows have this key. Give each its own in the grid.', '有多行使用了这个键。请在表格中分别改名。'],
  derived: ['Worked out, so it cannot be set.', '此值由系统算出，不能填写。'],
  fromColumn: ['From the column’s formula', '来自列公式'],
  overrides: ['Overrides', '已覆盖列公式'],
  reset: ['Reset', '重置'],
  goThere: ['Go there', '前往'],
  formula: ['Formula', '公式'],
  editColumnFormula: ['Column formula…', '列公式…'],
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
