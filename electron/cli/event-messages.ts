import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  event: ['play the first occurrence of this event that the player can enter', '游玩该活动中玩家能参加的第一期'],
  noEvents: ['The project has no events.', '该项目没有活动。'],
  eventAlone: [
    '--event cannot be used with --slot, --runs, --trace or --compare.',
    '--event 不能与 --slot、--runs、--trace 或 --compare 同时使用。',
  ],
  unfinished: ['{time}, unfinished', '{time}，未完成'],
  stars: ['Stars', '星数'],
  rung: ['Rung', '档位'],
  needs: ['Needs', '条件'],
  reachedAfter: ['Reached after', '达成用时'],
  notReached: ['not reached', '未达成'],
  slotCount: ['{count} {count|slot|slots}', '{count} 个关卡'],
  starCount: ['{count} {count|star|stars}', '{count} 颗星'],
  played: [
    '{policy} entered {event} on day {day} at level {level}, and reached {reached} of {count} {count|rung|rungs}.',
    '{policy} 在第 {day} 天以 {level} 级参加了 {event}，达成 {count} 个档位中的 {reached} 个。',
  ],
});
