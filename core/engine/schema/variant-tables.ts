import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from './columns.ts';
import { defineTable } from './descriptor.ts';

export const variants = defineTable({
  name: 'variants',
  label: text('Variants', '变体'),
  description: text(
    'Named sets of changed cells, to test against the base. A game asks for one by its key.',
    '一组有名称的单元格改动，用于与基础版对比测试。游戏通过键来选用变体。',
  ),
  editorOnly: true,
  givesWay: true,
  isUnlisted: true,
  columns: {
    name: nameColumn,
    description: column(
      'text',
      ['Description', '说明'],
      ['What it tries, and what would make it the winner.', '它想验证什么，以及怎样算胜出。'],
    ),
  },
});

export const variantValues = defineTable({
  name: 'variantValues',
  label: text('Variant values', '变体取值'),
  description: text(
    'The cells that each variant changes. Whatever depends on them follows.',
    '各变体改动的单元格。依赖它们的值会随之改变。',
  ),
  editorOnly: true,
  givesWay: true,
  isUnlisted: true,
  isAttachment: true,
  namedAfter: 'address',
  parent: 'variant',
  columns: {
    variant: column('reference', ['Variant', '变体'], ['The variant in which the cell differs.', '取值不同的变体。'], {
      target: 'variants',
      required: true,
    }),
    address: column(
      'address',
      ['Cell', '单元格'],
      ['The cell to change, such as dishes.lemonade.price.', '要改动的单元格，例如 dishes.lemonade.price。'],
      { required: true },
    ),
    value: column(
      'raw',
      ['Value', '值'],
      [
        'What the cell holds in this variant. A formula is read as if it stood in that cell, and a blank clears it.',
        '该单元格在此变体中的值。公式按写在该单元格中的方式求值，留空则清空该单元格。',
      ],
    ),
  },
});
