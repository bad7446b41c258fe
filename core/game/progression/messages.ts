import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  templateUnused: ['No slot uses this template.', '没有关卡使用该模板。'],
  templateUsedOnce: [
    'Only one slot, in {city}, uses this template. Reusing it lengthens the game with no new assets.',
    '只有{city}的一个关卡使用该模板。复用它可以在不增加素材的情况下延长游戏。',
  ],
  roundSplit: [
    '{city} is in round {round}, but is played among the cities of round {among}. Move it on the world map, or change its round.',
    '{city}属于第 {round} 轮，却排在第 {among} 轮的城市之中。请在世界地图上移动它，或修改它的轮次。',
  ],
  lessonEmpty: ['This tutorial slot brings in no new mechanic.', '该教学关卡没有引入新机制。'],
  lessonCrowded: [
    'This tutorial slot brings in {count} new mechanics at once: {mechanics}.',
    '该教学关卡一次引入了 {count} 个新机制：{mechanics}。',
  ],
  gateAfterEndless: [
    'This gate is never reached: play stays in the endless slot “{slot}”, which comes first.',
    '该功能永远无法解锁：玩家会一直留在它之前的无尽关卡“{slot}”中。',
  ],
  gateAboveTopLevel: [
    'This gate is never reached: it needs level {level}, and the campaign ends at level {top}.',
    '该功能永远无法解锁：它需要 {level} 级，而战役最高只到 {top} 级。',
  ],
  eventIsOff: [
    'This city was made for the event “{event}”, but is played in the campaign while Events is switched off. Switch it on in Settings, or delete the city.',
    '该城市是为活动“{event}”制作的，但“限时活动”关闭期间它会算作战役的一部分。请在设置中重新开启，或删除该城市。',
  ],
  cityEmpty: ['The city has no slots.', '该城市没有关卡。'],
  cityFull: [
    'The city has {count} slots, but an ID stride of {stride} leaves room for only {room}.',
    '该城市有 {count} 个关卡，但 ID 步长 {stride} 只能容纳 {room} 个。',
  ],
  idOverflow: [
    'The ID {id} is past {limit}, the largest that a save can hold.',
    'ID {id} 超过了存档能保存的最大值 {limit}。',
  ],
  endlessEarly: [
    'This slot is endless, so the {count} after it {count|is|are} never reached.',
    '该关卡是无尽关卡，其后的 {count} 个关卡永远无法到达。',
  ],
  noStations: ['The template has no stations.', '该模板没有工位。'],
  gateNeedsOne: [
    'A gate unlocks at a slot or at a player level: give exactly one.',
    '功能解锁需指定关卡或玩家等级，且只能填一项。',
  ],
  notOverridable: [
    'A slot can override only a cell of a template, station, dish, upgrade or modifier that is not worked out.',
    '关卡只能覆盖模板、工位、菜品、升级项或加成中可编辑的单元格。',
  ],
  overriddenTwice: ['The slot already overrides this cell.', '该关卡已经覆盖了这个单元格。'],
  overrideUnused: [
    'The slot does not use the template “{template}”, so this changes nothing.',
    '该关卡没有使用模板“{template}”，此覆盖不起作用。',
  ],
});
