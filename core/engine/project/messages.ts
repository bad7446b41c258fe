import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  atPlace: ['{file}, line {line}, column {column}: {reason}', '{file} 第 {line} 行第 {column} 列：{reason}'],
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
});
