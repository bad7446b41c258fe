import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  keyTaken: ['{table} already has a row “{key}”.', '{table} 中已有键为“{key}”的行。'],
  noSuchRow: ['{table} has no row “{key}”.', '{table} 中没有键为“{key}”的行。'],
  noSuchTable: ['There is no table called “{table}”.', '没有名为“{table}”的表。'],
  noSuchColumn: ['{table} has no column “{name}”.', '{table} 中没有“{name}”列。'],
  notFileName: [
    'A table is saved as a file, and “{name}” cannot be a file’s name on every system.',
    '每张表都保存为一个文件，而“{name}”在某些系统上不能用作文件名。',
  ],
  fieldInTheWay: [
    'Rows of {table} already hold a field “{name}”, which this would overwrite.',
    '{table} 的行中已有“{name}”字段，改名会覆盖它。',
  ],
  builtIn: [
    '“{name}” is built in, so it keeps its name and type and cannot be deleted.',
    '“{name}”是内置的，不能改名、更改类型或删除。',
  ],
  changesMeaning: [
    'That name would change the meaning of the formula at {address}: {formula}',
    '该名称会改变 {address} 处公式的含义：{formula}',
  ],
  badReplacement: [
    '“{key}” cannot be the replacement: it must be a row of the same table that is not being deleted.',
    '“{key}”不能作为替代项：它必须是同一张表中未被删除的行。',
  ],
});
