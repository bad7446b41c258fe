import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  inVariant: ['In the variant “{variant}”: {message}', '变体“{variant}”中：{message}'],
  inBase: ['Changed in this variant. The base has {value}', '此变体改动了它。基础版为 {value}'],
  blank: ['(blank)', '（空）'],
  unknown: ['There is no variant “{key}”. The project has: {known}.', '没有变体“{key}”。项目中有：{known}。'],
  noVariants: ['There is no variant “{key}”: the project has none.', '没有变体“{key}”：项目中还没有变体。'],
  badKey: [
    'A variant’s key names its file in the pack, so it takes up to 80 letters, digits, _ and -.',
    '变体的键会用作数据包中的文件名，因此最多 80 个字符，只能包含字母、数字、_ 和 -。',
  ],
  nameInUse: [
    'Variants need the table name “{name}”, which one of your own tables has. Rename that table first.',
    '变体需要使用表名“{name}”，但它已被你的自定义表占用。请先重命名该表。',
  ],
  notACell: ['A variant changes cells, and this is a whole row or table.', '变体只能改动单元格，而这是整行或整张表。'],
  notAKey: ['Keys are the same in every variant.', '键在所有变体中都相同。'],
  isDerived: [
    'This cell is always worked out, so a variant cannot change it.',
    '该单元格总是自动计算的，变体无法改动它。',
  ],
  isShared: [
    '{table} never reaches the game, so it is the same in every variant.',
    '{table}不会进入游戏，因此在所有变体中都相同。',
  ],
  twice: ['This variant changes this cell already, in the row “{other}”.', '此变体已在“{other}”行改动过该单元格。'],
  cannotPromote: [
    'One of the variant’s values has no cell to go to. Mend or delete it first.',
    '此变体的某个取值找不到对应的单元格。请先修正或删除它。',
  ],

  addsRows: ['This adds rows to {table}.', '此操作会向{table}添加行。'],
  deletesRows: ['This deletes rows of {table}.', '此操作会删除{table}中的行。'],
  movesRows: ['This changes the keys or the order of rows in {table}.', '此操作会改变{table}中行的键或顺序。'],
  changesSchema: ['This changes the project’s tables, columns or systems.', '此操作会改变项目的表、列或系统。'],
  translatesBase: [
    'This variant words that text differently, but has no translations of its own: this one is for the base’s words.',
    '此变体改写了该文本，但变体没有自己的译文：这条译文对应的是基础版的原文。',
  ],
  changesMore: ['This changes more in {table} than the values of cells.', '此操作对{table}的改动不止是单元格的值。'],

  cannotEnter: ['A save from the base would not mean the same here. {risk}', '基础版的存档在这里含义会改变。{risk}'],
  cannotLeave: [
    'A save from here would not mean the same in the base. {risk}',
    '这里的存档在基础版中含义会改变。{risk}',
  ],
});
