import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

type Words = readonly [en: string, zh: string];

const count = (label: Words, description: Words) => column('integer', label, description, { default: 0, min: 0 });
const time = (label: Words, description: Words) => column('number', label, description, { min: 0, unit: 'seconds' });

export const observations = defineTable({
  name: 'observations',
  label: text('Observations', '观测'),
  description: text(
    'The logs of real players that have been read. Only sums and quantiles are kept, and no player’s ID.',
    '已读取的真实玩家日志。只保留合计数和分位数，不保存任何玩家 ID。',
  ),
  editorOnly: true,
  columns: {
    name: nameColumn,
    file: column('text', ['Log', '日志'], ['The name of the file that was read.', '所读取文件的名称。']),
    from: column(
      'text',
      ['From', '开始日期'],
      ['The day of the log’s first row, in UTC.', '日志中最早一行的日期（UTC）。'],
    ),
    to: column('text', ['To', '结束日期'], ['The day of its last row, in UTC.', '日志中最晚一行的日期（UTC）。']),
    churnDays: column(
      'number',
      ['Left after days', '流失天数'],
      ['A player had left if the log went on this long without them.', '日志中玩家连续这么多天没有记录，即视为流失。'],
      { default: 7, min: 0 },
    ),
    players: count(
      ['Players', '玩家数'],
      ['Those who entered any slot of the campaign.', '进入过任一主线关卡的玩家。'],
    ),
    rows: count(['Rows', '行数'], ['All the rows of the log.', '日志的总行数。']),
    badRows: count(['Bad rows', '无效行'], ['Rows that could not be read.', '无法读取的行。']),
    unknownRows: count(['Unknown IDs', '未知 ID'], ['Rows whose ID was that of no slot.', 'ID 不属于任何关卡的行。']),
  },
});

export const observedSlots = defineTable({
  name: 'observedSlots',
  label: text('Observed slots', '关卡观测'),
  description: text(
    'How one group of real players got on in one slot. Times are by the calendar.',
    '一组真实玩家在某个关卡中的表现。时间按日历时间计算。',
  ),
  parent: 'observation',
  namedAfter: 'slot',
  editorOnly: true,
  columns: {
    observation: column('reference', ['Observation', '观测'], ['The log that this comes from.', '数据来源的日志。'], {
      target: 'observations',
      required: true,
    }),
    slot: column('reference', ['Slot', '关卡'], ['The slot.', '所属关卡。'], {
      target: 'slots',
      required: true,
      goesWith: true,
    }),
    cohort: column('text', ['Cohort', '分群'], ['As the log names it. Blank is all.', '日志中的名称。留空表示全部。']),
    variant: column(
      'text',
      ['Variant', '变体'],
      ['As the log names it. Blank is all.', '日志中的名称。留空表示全部。'],
    ),
    entered: count(['Entered', '进入'], ['The players who entered it.', '进入该关卡的玩家数。']),
    completed: count(['Completed', '通过'], ['Those of them who got further.', '其中到达后续关卡的玩家数。']),
    left: count(['Left', '流失'], ['Those who got no further, and stayed away.', '未能继续前进且不再回来的玩家数。']),
    doubtful: count(
      ['In doubt', '存疑'],
      [
        'Those who count as having left, though a slow player would still be in this slot.',
        '被计为流失、但按较慢玩家的用时可能仍在本关的玩家数。',
      ],
    ),
    timed: count(
      ['Timed', '计时人数'],
      ['Those who completed it and have a row for the next slot.', '通过该关卡且有下一关记录的玩家数。'],
    ),
    p25: time(['Quick quarter', '下四分位'], ['A quarter took no longer.', '四分之一的玩家用时不超过此值。']),
    p50: time(['Median', '中位数'], ['Half took no longer.', '一半的玩家用时不超过此值。']),
    p75: time(['Slow quarter', '上四分位'], ['Three quarters took no longer.', '四分之三的玩家用时不超过此值。']),
    totalP25: time(
      ['Quick quarter in all', '累计下四分位'],
      ['From entering the first slot to completing this one.', '从进入第一关到通过本关的时间。'],
    ),
    totalP50: time(['Median in all', '累计中位数'], ['The same, for half of the players.', '同上，取中位数。']),
    totalP75: time(['Slow quarter in all', '累计上四分位'], ['The same, for three quarters.', '同上，取上四分位数。']),
  },
});
