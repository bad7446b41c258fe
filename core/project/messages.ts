import { defineMessages } from '../text/text.ts';

export const messages = defineMessages({
  atPlace: ['{file}, line {line}, column {column}: {reason}', '{file} 第 {line} 行第 {column} 列：{reason}'],
  notProject: ['This is not an Idlewright project: it has no {file}.', '这不是 Idlewright 项目：缺少 {file}。'],
  emptyFile: ['The file is empty.', '文件是空的。'],
  brokenJson: ['The JSON is broken: {detail}.', 'JSON 格式有误：{detail}。'],
  valueExpected: ['a value is missing', '缺少一个值'],
  nameExpected: ['a name in double quotes is missing', '缺少用双引号括起的名称'],
  symbolExpected: ['“{symbol}” is missing', '缺少“{symbol}”'],
  endExpected: ['there is more after its end', '结尾之后还有多余内容'],
  badText: [
    'this text is not closed, or has a character that must be escaped',
    '这段文本没有结束，或含有需要转义的字符',
  ],
  badComment: ['it cannot have comments; use a note', '不能包含注释，请改用批注'],
  badSymbol: ['this is not a value that JSON has', '这不是合法的 JSON 值'],
  conflictMarker: [
    'Git left a merge conflict here. Keep one side and remove the markers.',
    'Git 在此留下了合并冲突。请保留其中一方并删除冲突标记。',
  ],
  repeatedField: ['“{name}” is given twice, so one value would be lost.', '“{name}”出现了两次，其中一个值会丢失。'],
  hugeNumber: ['This number is too large to hold.', '这个数字太大，无法保存。'],
  tooDeep: ['The JSON is nested more than {limit} deep.', 'JSON 的嵌套超过了 {limit} 层。'],
  objectExpected: ['An object in braces is expected here.', '此处应为花括号括起的对象。'],
  rowsExpected: ['“{name}” must be a list of rows.', '“{name}”必须是由行组成的列表。'],
  keyExpected: ['Every row needs a "key", as text in double quotes.', '每一行都需要 "key"，且必须是双引号括起的文本。'],
  badVersion: ['"formatVersion" must be a whole number from 1.', '"formatVersion" 必须是从 1 开始的整数。'],
  tooNew: [
    'The project has format version {found}, and this Idlewright reads up to {known}. Update Idlewright to open it.',
    '该项目的格式版本为 {found}，而当前 Idlewright 最高只能读取版本 {known}。请升级 Idlewright。',
  ],
  damagedFile: [
    '{file} is damaged, so it cannot be saved over. Mend it first.',
    '{file} 已损坏，不能覆盖保存。请先修复它。',
  ],
  unsafeTable: [
    'A table called “{name}” cannot be saved as a file. Rename it.',
    '名为“{name}”的表无法保存为文件。请重命名。',
  ],
});
