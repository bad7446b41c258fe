import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  required: ['A value is needed here.', '此处必须填写。'],
  dangling: ['{table} has no row “{key}”.{hint}', '{table} 中没有键为“{key}”的行。{hint}'],
  derived: ['This is worked out, so it cannot be set. Clear the cell.', '此值由系统算出，不能填写。请清空该单元格。'],
  parentFormula: ['The row’s parent must be a key, not a formula.', '行的归属必须是一个键，不能是公式。'],
  fromCurve: [
    '{reason} Its formula calls the curve {curve}, which is shaped on the Curves page.',
    '{reason}其公式调用了曲线 {curve}，可在“曲线”页面调整。',
  ],
  badCell: ['{address}: {reason}', '{address}：{reason}'],
  unknownAddress: ['Nothing has the address {address}.{hint}', '地址 {address} 不存在。{hint}'],
});
