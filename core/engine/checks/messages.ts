import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  duplicateKey: [
    'Rows {first} and {second} both have the key “{key}”.',
    '第 {first} 行和第 {second} 行的键都是“{key}”。',
  ],
  badKey: [
    '“{key}” cannot be a key. Use 1 to {limit} characters, with no dot, no “=” and no space at either end.',
    '“{key}”不能作为键。请使用 1 到 {limit} 个字符，不含点号和“=”，首尾不能有空格。',
  ],
  notUnique: ['{value} must be unique, but “{other}” has it too.', '{value} 必须唯一，但“{other}”也使用了它。'],
  strayField: [
    '{table} has no column “{name}”, so this value is kept but not used.{hint}',
    '{table} 中没有“{name}”列，此值会被保留但不会使用。{hint}',
  ],
  strayTable: [
    'No table is called “{name}”, so its rows are kept but not used.',
    '没有名为“{name}”的表，其数据会被保留但不会使用。',
  ],
  unknownSystem: ['There is no system called “{name}”.', '没有名为“{name}”的系统。'],
  needsSystem: ['The system “{name}” needs “{needed}” as well.', '系统“{name}”还需要启用“{needed}”。'],
  tableInTheWay: [
    '{system} needs the name “{table}” for a table of its own, so it stays off. Rename your table, and all that points at it follows.',
    '{system}需要用“{table}”作为内置表的名称，因此尚未启用。请重命名你的表，所有指向它的引用会随之更新。',
  ],
  badName: [
    '“{name}” cannot be a name. Use letters, digits and _, and do not start with a digit.',
    '“{name}”不能作为名称。请使用字母、汉字、数字和下划线，且不能以数字开头。',
  ],
  nameTaken: ['The name “{name}” is taken.', '名称“{name}”已被占用。'],
  noOwnColumns: ['{table} cannot have columns of your own.', '{table} 不能添加自定义列。'],
  needsTarget: ['A reference needs a table to point into.', '引用列必须指定所指向的表。'],
  needsChoices: ['A choice needs at least one value to choose from.', '枚举列至少需要一个可选值。'],
  crossedLimits: ['The minimum is above the maximum.', '最小值大于最大值。'],
  needsFormula: ['A column’s formula must start with “=”.', '列公式必须以“=”开头。'],
});
