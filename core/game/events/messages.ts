import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  noCity: [
    'The event has no city to play. Add one on the world map, or choose the event in a city’s row.',
    '该活动没有可玩的城市。请在世界地图上添加，或在某座城市的行中选择该活动。',
  ],
  noSlots: [
    'The event has no slots to play. Add some to its cities on the world map.',
    '该活动没有可玩的关卡。请在世界地图上为它的城市添加关卡。',
  ],
  noCampaign: ['An event is played beside a campaign, and that has no slots.', '活动与战役并行，而战役还没有关卡。'],
  cannotEnter: [
    '{policy} never enters this event: its gate is not open at any of its starts.',
    '“{policy}”无法参加该活动：每期开始时，它的解锁条件都还未满足。',
  ],
  rungNeedsTrigger: [
    'A reward that names a rung needs the trigger “Rung reached”.',
    '限定了活动档位的奖励，触发方式必须是“达成活动档位”。',
  ],
  triggerNeedsRung: ['Choose the rung that pays this reward.', '请选择发放该奖励的活动档位。'],
  twoEvents: [
    'This reward never pays: the rung, slot and city that it names are not all in one event.',
    '该奖励永远不会发放：它限定的档位、关卡和城市不属于同一个活动。',
  ],
  startsMoved: [
    'The event {event} starts on other days. A player who is in it may be able to enter again, and win its rungs again, sooner than you mean.',
    '活动 {event} 的开始日期变了。正在参加的玩家可能比预期更早地再次进入，并再次领取档位奖励。',
  ],
  shortened: [
    'The event {event} is shorter. A player who is in it loses the time that is cut.',
    '活动 {event} 的持续时间缩短了。正在参加的玩家会失去被缩短的时间。',
  ],
  targetNeedsEvent: ['Choose the event whose rungs are counted.', '请选择要统计档位的活动。'],
  targetTwoScopes: [
    'A target measures an event, a city or a slot: give only one.',
    '目标只能衡量活动、城市、关卡三者之一。',
  ],
  targetOfWallet: [
    'The wallet is the campaign’s, so it cannot be measured in an event. Measure the campaign instead.',
    '钱包属于战役，无法在活动中衡量。请改为衡量战役。',
  ],
  nameInTheWay: [
    'Events need the name of your own “{name}”. Rename that first: whatever uses it will follow.',
    '活动功能需要用到你自建的“{name}”的名称。请先将它重命名，引用它的内容会自动更新。',
  ],
  rungName: ['Rung {number}', '第 {number} 档'],
  overlaps: [
    'The event lasts {lasts}, but starts again every {count} {count|day|days}, so it overlaps itself.',
    '该活动持续 {lasts}，却每 {count} 天就重新开始，前后两期会重叠。',
  ],
  idClash: [
    'The ID {id} is also used in {city}. An offset of {free} is free.',
    'ID {id} 与{city}中的关卡重复。可以改用 ID 偏移 {free}。',
  ],
  rungNeedsOne: [
    'A rung is reached by slots or by stars: give exactly one.',
    '档位按关卡数或星数达成，必须且只能填一项。',
  ],
  rungPastSlots: [
    'No player reaches this rung: it needs {count} {count|slot|slots}, and the event has {most} that can be completed.',
    '没有玩家能达成该档位：它需要完成 {count} 个关卡，而活动中可完成的只有 {most} 个。',
  ],
  rungPastStars: [
    'No player reaches this rung: it needs {count} {count|star|stars}, and the event has {most}.',
    '没有玩家能达成该档位：它需要 {count} 颗星，而活动中只有 {most} 颗。',
  ],
  rungUnreached: [
    'No player reaches this rung by the deadline, in any occurrence.',
    '在任何一期活动中，都没有玩家能在截止前达成该档位。',
  ],
  neverEntered: [
    'No player enters this event: its gate is not open at any of its starts.',
    '没有玩家能参加该活动：每期开始时，它的解锁条件都还未满足。',
  ],
  slotOfEvent: [
    'This slot is in the event “{event}”, which starts afresh each time. Choose a slot of the campaign.',
    '该关卡属于活动“{event}”，而活动每期都会重新开始。请选择战役中的关卡。',
  ],
});
