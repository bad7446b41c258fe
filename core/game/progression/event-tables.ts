import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

/** A century, which is as far as anything is played. */
const MAX_DAYS = 36_500;

export const events = defineTable({
  name: 'events',
  label: text('Events', '活动'),
  description: text('Cities that are played against a deadline, beside the campaign.', '在战役之外、限时游玩的城市。'),
  columns: {
    name: nameColumn,
    firstDay: column(
      'integer',
      ['First day', '首次开始日'],
      ['The day on which it first starts. A player’s first day is 0.', '首次开始的那一天。玩家的第一天是第 0 天。'],
      { default: 0, min: 0, max: MAX_DAYS },
    ),
    everyDays: column(
      'integer',
      ['Every (days)', '间隔天数'],
      ['The days from one start to the next. Blank is once.', '相邻两次开始之间的天数。留空表示只举办一次。'],
      { min: 1, max: MAX_DAYS },
    ),
    durationSeconds: column(
      'number',
      ['Lasts', '持续时间'],
      ['The time from its start to its deadline.', '从开始到截止的时间。'],
      { default: 172_800, above: 0, max: 31_536_000, unit: 'seconds' },
    ),
    gate: column(
      'reference',
      ['Gate', '解锁条件'],
      ['A player enters only if this is open when it starts.', '活动开始时此功能已解锁，玩家才能参加。'],
      { target: 'gates' },
    ),
    perksApply: column(
      'boolean',
      ['Perks apply', '特权生效'],
      ['The perks that a player has at its start work in it.', '玩家在活动开始时拥有的特权在活动中生效。'],
    ),
    idOffset: column(
      'integer',
      ['ID offset', 'ID 偏移'],
      ['Its slots’ IDs count from this, and not from the campaign’s.', '其关卡 ID 从此数起算，不使用战役的 ID 偏移。'],
      { required: true, min: 0 },
    ),
  },
});

export const rungs = defineTable({
  name: 'rungs',
  label: text('Rungs', '活动档位'),
  description: text(
    'The ladder of an event. Each rung can be reached once in each occurrence.',
    '活动的奖励阶梯。每期活动中，每个档位只能达成一次。',
  ),
  parent: 'event',
  columns: {
    event: column('reference', ['Event', '活动'], ['The event whose ladder it is on.', '档位所属的活动。'], {
      target: 'events',
      required: true,
    }),
    name: nameColumn,
    slots: column(
      'integer',
      ['Slots', '关卡数'],
      ['It is reached when this many of the event’s slots are complete.', '完成这么多个活动关卡时达成。'],
      { min: 1 },
    ),
    stars: column(
      'integer',
      ['Stars', '星数'],
      ['It is reached when this many stars are won in the event instead.', '改为在活动中获得这么多颗星时达成。'],
      { min: 1 },
    ),
  },
});
