import { text } from '#core/base/text/text.ts';
import { choices, column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

export const DAY_SECONDS = 86_400;

export const policies = defineTable({
  name: 'policies',
  label: text('Policies', '玩家策略'),
  description: text(
    'Simulated players. One with no visits never leaves the game.',
    '模拟玩家。没有设置上线时段的玩家始终在线。',
  ),
  editorOnly: true,
  columns: {
    name: nameColumn,
    attended: column(
      'boolean',
      ['Attended', '手动操作'],
      ['While in the game, the player taps, takes tips and serves VIPs.', '在线时，玩家会点击、收取小费并接待贵宾。'],
    ),
    tapsPerSecond: column(
      'number',
      ['Taps a second', '每秒点击'],
      ['How fast the player taps while attending.', '玩家手动操作时的点击速度。'],
      { default: 0, min: 0 },
    ),
    buyer: column(
      'enum',
      ['Buyer', '购买方式'],
      ['How the player picks what to save for.', '玩家如何决定下一笔购买。'],
      {
        default: 'payback',
        choices: choices({
          payback: ['Quickest payback', '回本最快'],
          cheapest: ['Cheapest', '最便宜'],
          planner: ['Plans ahead', '提前规划'],
        }),
      },
    ),
  },
});

const policyColumn = column('reference', ['Policy', '玩家策略'], ['The simulated player.', '所属的模拟玩家。'], {
  target: 'policies',
  required: true,
});

export const visits = defineTable({
  name: 'visits',
  mayBeUnfinished: true,
  label: text('Visits', '上线时段'),
  description: text(
    'When a simulated player is in the game each day. Between visits they are offline.',
    '模拟玩家每天的上线时段。其余时间处于离线状态。',
  ),
  parent: 'policy',
  editorOnly: true,
  columns: {
    policy: policyColumn,
    startSeconds: column(
      'number',
      ['Starts at', '开始时刻'],
      ['The time since midnight: 12h 30m is half past twelve.', '从午夜算起的时间：12小时30分即十二点半。'],
      { required: true, min: 0, max: 86_399, unit: 'seconds' },
    ),
    durationSeconds: column('number', ['Lasts', '持续时间'], ['How long the player stays.', '玩家在线多久。'], {
      required: true,
      min: 1,
      max: 86_400,
      unit: 'seconds',
    }),
  },
});

export const policyItems = defineTable({
  name: 'policyItems',
  mayBeUnfinished: true,
  label: text('Players’ items', '玩家道具'),
  description: text(
    'The shop items that a simulated player owns, and the boosts that they use.',
    '模拟玩家拥有的商店道具和使用的增益。',
  ),
  parent: 'policy',
  editorOnly: true,
  columns: {
    policy: policyColumn,
    item: column('reference', ['Item', '道具'], ['The item or the boost.', '道具或增益。'], {
      target: 'items',
      goesWith: true,
      required: true,
    }),
    usesPerDay: column(
      'integer',
      ['Uses a day', '每日次数'],
      ['How often a timed boost is used each day.', '限时增益每天使用的次数。'],
      { default: 1, min: 1, max: 1000 },
    ),
  },
});
