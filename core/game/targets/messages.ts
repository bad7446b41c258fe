import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  slotAndCity: ['A target measures a slot or a city, not both.', '目标只能衡量一个关卡或一座城市，不能两者都填。'],
  noRange: ['Give a least value, a most value, or both.', '请填写下限、上限，或两者都填。'],
  emptyRange: ['This is below the least value, {min}, so nothing can meet it.', '上限低于下限 {min}，目标不可能达成。'],
  needsUpgrade: ['Say which upgrade’s level to measure.', '请指定要衡量等级的升级项。'],
  needsCurrency: ['Say which currency to measure.', '请指定要衡量的货币。'],
  needsPerk: ['Say which perk’s level to measure.', '请指定要衡量等级的特权。'],
  lifeGoesOn: [
    'Missed target “{name}”: that life has not ended by then, and should last {range}.',
    '未达成目标“{name}”：届时这一世尚未结束，其时长应为 {range}。',
  ],
  nothingToMeasure: ['There are no slots here to measure.', '这里没有可衡量的关卡。'],
  dividesByZero: ['This player’s figure is 0, so nothing can be divided by it.', '该玩家的数值为 0，不能作为除数。'],
  atMost: ['at most {max}', '至多 {max}'],
  atLeast: ['at least {min}', '至少 {min}'],
  between: ['{min} to {max}', '{min} 至 {max}'],
  missedAtWall: ['{miss} {verdict}', '{miss}{verdict}'],
  missed: [
    'Missed target “{name}”: it is {value}, and should be {range}.',
    '未达成目标“{name}”：当前为 {value}，应为 {range}。',
  ],
});
