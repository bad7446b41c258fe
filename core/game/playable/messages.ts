import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  blank: ['{column} is blank', '“{column}”为空'],
  notNumber: ['{column} is not a number', '“{column}”不是数字'],
  notPositive: ['{column} is not above 0', '“{column}”不大于 0'],
  negative: ['{column} is below 0', '“{column}”小于 0'],
  tooMany: ['only the first {limit} rows are played', '只试玩前 {limit} 行'],
  noRows: ['No row of this table can be played with these columns.', '按所选的列，此表没有可以试玩的行。'],
  city: ['{name} city', '{name}之城'],
});
