import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  levelOutOfReach: [
    '{station} stops at level {maxLevel}, so this is never on offer.',
    '{station} 最高只有 {maxLevel} 级，因此该升级项永远无法购买。',
  ],
  costFalls: [
    '{name} gets cheaper the more are bought, so a player buys them all at once. For 7% dearer each time, the growth is 1.07.',
    '{name}越买越便宜，玩家会一次全部买下。若要每次贵 7%，增长应为 1.07。',
  ],
  noManager: [
    'No modifier brings this station’s Automated to 1, so it never earns for {policy} while nobody attends. Give it a manager: an upgrade whose modifier adds 1 to Automated.',
    '没有任何加成能把该工位的“自动化”提高到 1，因此无人操作时它不会为{policy}带来收入。请为它添加经理：一个让“自动化”加 1 的升级项。',
  ],
  notManual: [
    'None of the stations that this changes is manual, so it does nothing.',
    '此加成作用的工位都不需要手动操作，因此它没有任何效果。',
  ],
  neverHires: [
    'This buyer sees no gain in a manager, so {policy} never hires one and earns nothing from manual stations while away. Choose “Plans ahead”.',
    '这种购买方式看不到经理的收益，因此{policy}从不雇用经理，离线时手动工位也没有收入。请改选“提前规划”。',
  ],
  neverEarns: [
    '{policy} never earns a coin in {slot}. Without tapping or attending, the start coins must pay for a station that runs by itself.',
    '{policy}在{slot}中赚不到任何金币。不点击、不手动操作时，初始金币必须足以买下一个能自动运转的工位。',
  ],
  wall: [
    '{policy} waits {time} for one purchase in {slot}. {verdict}',
    '{policy}在{slot}中为一次购买等待了 {time}。{verdict}',
  ],
});
