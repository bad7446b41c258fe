import { defineMessages } from '../text/text.ts';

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
});
