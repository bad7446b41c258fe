import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  target: ['Target', '目标'],
  wanted: ['Wanted', '期望'],
  before: ['Before', '修改前'],
  after: ['After', '修改后'],
  met: ['{value} (met)', '{value}（达标）'],
  missed: ['{value} (missed)', '{value}（未达标）'],
  unplayable: ['{policy} cannot finish either version. {reason}', '{policy}在两个版本中都无法玩完。{reason}'],
  cannotPlay: ['cannot play it', '无法游玩'],
  neverEnters: ['never enters', '从未参加'],
  climbs: [
    '{reached} of {count} {count|rung|rungs} in {time}, from day {day}',
    '第 {day} 天参加，用 {time} 达成 {reached} / {count} 个档位',
  ],
  climbsNothing: ['no rung, from day {day}', '第 {day} 天参加，未达成任何档位'],
  eventAdded: ['{event}, the first time for {policy}: {summary}.', '{policy}的第一期“{event}”：{summary}。'],
  eventChanged: [
    '{event}, the first time for {policy}: {summary} (was {before}).',
    '{policy}的第一期“{event}”：{summary}（原为：{before}）。',
  ],
  layouts: ['Layouts side by side', '布局对比'],
  sketchKey: [
    'Before on the left, after on the right. P pad, T table, h seat, o spot, E entrance, + connector, # wall.',
    '左为修改前，右为修改后。P 工位点，T 餐桌，h 座位，o 顾客点位，E 入口，+ 通道，# 墙体。',
  ],
  pacing: ['What it does to pacing', '对节奏的影响'],
  samePacing: ['The players would notice no difference.', '玩家不会察觉到差别。'],
});
