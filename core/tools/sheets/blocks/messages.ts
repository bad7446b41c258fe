import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  title: ['a title', '标题'],
  total: ['a total that no formula reads', '没有公式引用的合计'],
  words: ['words outside any table', '不属于任何表的文字'],
  loose: ['values outside any block', '不属于任何区块的值'],
  remark: ['a comment, title or total within a table', '表内的注释、标题或合计'],
  column: ['a column that goes nowhere', '未导入的列'],
  noSetting: ['no setting takes it', '没有对应的设置'],
  newRow: ['a new row, and only existing rows are updated', '新行（仅更新已有的行）'],
  skipped: ['skipped', '已跳过'],
  failed: ['its block cannot be read. {reason}', '无法读取所在区块。{reason}'],
  noBlocks: [
    'No table or settings were found. Say which cells to read (--range).',
    '没有找到表或设置。请指定要读取的单元格（--range）。',
  ],
  emptyRange: ['{range} holds nothing. Choose other cells (--range).', '{range} 中没有内容。请另选单元格（--range）。'],
  overlap: [
    '{range} overlaps {other}. Redraw or skip one of them.',
    '{range} 与 {other} 重叠。请重新框选或跳过其中一个。',
  ],
  sameTable: [
    '{other} goes into {table} already. Give this block another name.',
    '{other} 已导入到 {table}。请为此区块另取名称。',
  ],
  noTableToUpdate: [
    'There is no table {table} to update. To make it, allow new rows (leave out --update-only).',
    '没有可更新的表 {table}。若要新建，请允许添加新行（去掉 --update-only）。',
  ],
  notAdded: [
    '{count} {count|row|rows} of “{sheet}” {count|is|are} not in {table}, and {count|was|were} not added: {keys}.',
    '“{sheet}”中有 {count} 行不在 {table} 中，未添加：{keys}。',
  ],
  besideTable: [
    'Left out, as they lie outside the table: {ranges}. Importing every block (--all) brings constants in as settings.',
    '以下单元格在表之外，已略过：{ranges}。导入所有区块（--all）可把常量导入为设置。',
  ],
  newSettings: [
    'To add the settings that the project lacks, choose to add columns (--add-columns).',
    '若要添加项目中没有的设置，请选择添加列（--add-columns）。',
  ],
  formulasAsValues: [
    '{count} {count|formula|formulas} came in as {count|its value|their values}. To keep {count|it|them}, choose to keep formulas (--formulas).',
    '有 {count} 个公式只导入了值。若要保留公式，请选择保留公式（--formulas）。',
  ],
});
