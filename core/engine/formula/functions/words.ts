import { type Arguments, describeFunction, type FormulaFunction } from '../function.ts';
import { checkText, toText } from '../operand.ts';

function join(args: Arguments, first: number, separator: string): string {
  let joined: string | undefined;
  for (let at = first; at < args.count; at++) {
    for (const item of args.list(at)) {
      if (item === null) continue;
      const words = toText(item, args.spanOf(at));
      joined = checkText(joined === undefined ? words : joined + separator + words, args.span);
    }
  }
  return joined ?? '';
}

const lettersOf = (args: Arguments) => [...args.text(0)];
const countAt = (args: Arguments, at: number) => (args.count > at ? Math.max(0, args.number(at)) : 1);

export const TEXT_FUNCTIONS: readonly FormulaFunction[] = [
  describeFunction('concat', ['text', '…'], 'Joins text, as & does.', '连接文本，等同于 &。', (args) =>
    join(args, 0, ''),
  ),
  describeFunction(
    'join',
    ['separator', 'values', '…'],
    'Joins values with a separator between them.',
    '用分隔符连接各个值。',
    (args) => join(args, 1, args.text(0)),
  ),
  describeFunction(
    'len',
    ['text'],
    'How many characters the text has.',
    '文本的字符数。',
    (args) => lettersOf(args).length,
  ),
  describeFunction('upper', ['text'], 'The text in capitals.', '转为大写。', (args) =>
    checkText(args.text(0).toUpperCase(), args.span),
  ),
  describeFunction('lower', ['text'], 'The text in small letters.', '转为小写。', (args) => args.text(0).toLowerCase()),
  describeFunction('trim', ['text'], 'The text without spaces at its ends.', '去掉首尾的空格。', (args) =>
    args.text(0).trim(),
  ),
  describeFunction('left', ['text', 'count?'], 'The first characters.', '开头的若干字符。', (args) =>
    lettersOf(args).slice(0, countAt(args, 1)).join(''),
  ),
  describeFunction('right', ['text', 'count?'], 'The last characters.', '末尾的若干字符。', (args) =>
    lettersOf(args).reverse().slice(0, countAt(args, 1)).reverse().join(''),
  ),
  describeFunction(
    'mid',
    ['text', 'position', 'count'],
    'Characters from a position, counting from 1.',
    '从指定位置（从 1 开始）起的若干字符。',
    (args) =>
      lettersOf(args)
        .slice(Math.max(0, args.number(1) - 1))
        .slice(0, countAt(args, 2))
        .join(''),
  ),
  describeFunction(
    'substitute',
    ['text', 'old', 'new'],
    'The text with every old made new.',
    '把文本中所有的 old 替换为 new。',
    (args) => {
      const parts = args.text(1) === '' ? [args.text(0)] : args.text(0).split(args.text(1));
      return parts.reduce((joined, part) => checkText(joined + args.text(2) + part, args.span));
    },
  ),
  describeFunction(
    'value',
    ['text'],
    'The number that the text spells, such as "1.5K".',
    '把文本（如 "1.5K"）转为数字。',
    (args) => args.number(0),
  ),
];
