import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  description: [
    'Can players finish the event? It is played in the same visits as the campaign, from its first slot each time.',
    '玩家能完成活动吗？活动与战役在同样的上线时段中进行，每期都从第一个关卡开始。',
  ],
  noEvents: ['No events yet', '还没有活动'],
  noEventsHint: [
    'A new event plays as it is, with a city made from your restaurants and a ladder to climb.',
    '新建的活动可以直接游玩：它带有一座由现有餐厅组成的城市，以及一组档位。',
  ],
  addEvent: ['Add an event', '添加活动'],
  addEventCommand: ['Add an event…', '添加活动…'],
  addEventHint: [
    'It runs for two days a week, in a city made from your first restaurants. All of that can be changed.',
    '它每周开放两天，城市由你最前面的几家餐厅组成。这些都可以修改。',
  ],
  deleteEvent: ['Delete the event', '删除活动'],
  showOnMap: ['Show on the map', '在地图上查看'],
  play: ['Play', '试玩'],

  calendar: ['Calendar', '活动日历'],
  day: ['Day', '天'],
  campaign: ['Campaign', '战役'],
  span: ['Days shown', '显示的天数'],
  firstDays: ['{count} days', '{count} 天'],
  allDays: ['All', '全部'],
  citySpan: ['{city}: {from} to {to}', '{city}：{from} 至 {to}'],
  dayReached: ['Day {day}: {reached} of {count} {count|rung|rungs}', '第 {day} 天：达成 {reached} / {count} 个档位'],
  dayLocked: ['Day {day}: the gate is not open yet', '第 {day} 天：尚未解锁'],
  keyFinished: ['Every rung', '全部达成'],
  keyPartly: ['Some rungs', '部分达成'],
  keyLocked: ['Locked', '未解锁'],

  playing: ['Playing every occurrence…', '正在模拟每一期活动……'],
  canFinish: ['Rungs reached by the deadline', '截止时达成的档位'],
  player: ['Player', '玩家'],
  occurrence: ['Occurrence', '期次'],
  firstOccurrence: ['First time', '第一期'],
  lastOccurrence: ['Last time', '最后一期'],
  finishes: ['Finishes?', '能否完成'],
  someOf: ['{reached} of {count}', '{reached} / {count}'],
  dayAndLevel: ['day {day}, level {level}', '第 {day} 天，{level} 级'],
  dayAfter: ['day {day}, after the campaign', '第 {day} 天，战役结束后'],
  won: [
    '{slots} {slots|slot|slots} completed, and {stars} {stars|star|stars}',
    '完成 {slots} 个关卡，获得 {stars} 颗星',
  ],
  finishesAtOnce: ['Yes, in {time}', '能，用时 {time}'],
  finishesLater: ['First on day {day}, in {time}', '第 {day} 天那期首次完成，用时 {time}'],
  neverFinishes: ['No', '不能'],
  neverEnters: ['Never enters', '从未参加'],

  ladder: ['Ladder', '奖励阶梯'],
  ladderHint: [
    'Each rung needs so many slots, or so many stars. The times count from the event’s start.',
    '每个档位需要一定的关卡数或星数。时间从活动开始算起。',
  ],
  noRungs: [
    'No rungs yet. Type a number of slots or stars in the blank row.',
    '还没有档位。请在空白行中输入关卡数或星数。',
  ],
  pays: ['Pays', '奖励'],
  paysHint: ['Its rewards, for a new player. They are edited below.', '该档位对新玩家的奖励，可在下方编辑。'],
  timeHint: ['When {policy} reaches the rung.', '“{policy}”达成该档位的时间。'],
  notInTime: ['not in time', '来不及'],
  rungsReached: ['Rungs', '档位数'],
  sinceStart: ['Time since the start', '活动开始后的时间'],
  startDay: ['Day of the start', '开始日'],
  firstClimb: ['The climb, the first time', '第一期的进度'],
  lastClimb: ['The climb, the last time', '最后一期的进度'],
  eachOccurrence: ['Rungs by the deadline, each time', '每期截止时达成的档位'],

  rewards: ['Rewards', '奖励'],
  rewardsHint: [
    'Those that name one of its rungs, slots or cities. They reach the wallet at the moment that they are won.',
    '限定在该活动的档位、关卡或城市的奖励。达成的当时即进入钱包。',
  ],
  needsWallets: [
    'Rungs pay nothing yet. Switch on Wallets in Settings to give them rewards.',
    '档位目前没有奖励。在设置中开启“钱包”后即可添加。',
  ],
  cities: ['Its cities', '活动城市'],
  citiesHint: [
    'A higher cost multiplier makes the event longer. Their slots are arranged on the world map.',
    '成本倍率越高，活动耗时越长。城市中的关卡在世界地图上安排。',
  ],
});
