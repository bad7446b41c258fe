import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  summary: ['find values of the knobs that meet the targets', '寻找能满足节奏目标的调节项取值'],
  seed: ['the seed of the search; the default is 1', '搜索的随机种子（默认为 1）'],
  trials: ['give up after about this many tries; the default is {count}', '尝试约这么多次后放弃（默认为 {count}）'],
  cores: [
    'how many cores to use, which does not change the answer; the default is all',
    '使用的核心数（默认为全部）；结果不受影响',
  ],
  write: ['save the proposed values, even if some targets are still missed', '保存建议的取值，即使仍有目标未达成'],
  knob: ['Knob', '调节项'],
  cell: ['Cell', '单元格'],
  target: ['Target', '目标'],
  wanted: ['Wanted', '期望'],
  before: ['Before', '之前'],
  after: ['After', '之后'],
  met: ['met', '达成'],
  over: ['MISSED: {amount} over', '未达成：高出 {amount}'],
  under: ['MISSED: {amount} under', '未达成：低了 {amount}'],
  atMin: ['{name} is at its lower bound, {value}.', '{name} 已到下限 {value}。'],
  atMax: ['{name} is at its upper bound, {value}.', '{name} 已到上限 {value}。'],
  noChanges: ['No change is proposed.', '没有建议的修改。'],
  written: ['Saved {count} {count|change|changes}.', '已保存 {count} 处修改。'],
  notWritten: [
    'Nothing was saved. Add --write to save these values.',
    '未保存任何内容。加上 --write 即可保存这些取值。',
  ],
});
