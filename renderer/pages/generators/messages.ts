import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  title: ['Generators', '生产者'],
  description: [
    'Type in the blank row to add one, or paste rows from a spreadsheet.',
    '在空白行输入即可添加，也可以从电子表格粘贴。',
  ],
  place: ['Place', '场景'],
  none: ['No generator yet', '还没有生产者'],
  noneHint: [
    'A generator is what a player buys more and more of, and each one earns coins.',
    '生产者是玩家不断购买的东西，每一个都能赚取金币。',
  ],
  start: ['Add the first generator', '添加第一个生产者'],
  deleteOne: ['Delete {name}', '删除{name}'],
  deleteMany: ['Delete {count} generators', '删除 {count} 个生产者'],

  first: ['First at', '首次购买'],
  firstAbout: ['When the simulated player first has one.', '模拟玩家第一次拥有它的时间。'],

  views: ['Details', '详情'],
  upgrades: ['Upgrades', '升级项'],
  milestones: ['Milestones', '里程碑'],
  game: ['Start and taps', '开局与点击'],
  scope: ['Of which generator', '所属生产者'],
  wholeGame: ['The whole game', '整个游戏'],
  startsClosed: ['Start with no generator', '开局没有生产者'],
  maxLevel: ['Most of each generator', '每种生产者的上限'],
  playedFor: ['Simulated for', '模拟时长'],

  shares: ['Share of income: {player}', '收入占比（{player}）'],
  life: ['Life {number}', '第 {number} 世'],
  whichLife: ['Life to chart', '要查看的一世'],
  share: ['Share', '占比'],
  time: ['Time', '时间'],
  paybacks: ['Payback at each count', '各数量下的回本时间'],
  payback: ['Payback', '回本时间'],
  owned: ['Owned', '拥有数'],
  notPlaced: ['No slot plays these generators yet.', '还没有关卡使用这些生产者。'],
});
