import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  meansAnother: ['ID {id} meant {slot} and now means {heir}.', 'ID {id} 原指 {slot}，现在指 {heir}。'],
  meansNothing: ['ID {id} meant {slot} and now means no slot.', 'ID {id} 原指 {slot}，现在不对应任何关卡。'],
  otherTemplate: ['ID {id}, {slot}, was a {from} and is now a {to}.', 'ID {id}（{slot}）的模板由 {from} 改为 {to}。'],
  restarts: ['Saves there start afresh at ID {id}.', '该处的存档将从 ID {id} 重新开始。'],
  moves: ['Saves there move to ID {id}.', '该处的存档将迁移到 ID {id}。'],
  moved: [
    '{row} moves from the template {from} to {to}, and saves lose its levels.',
    '{row} 从模板 {from} 移到了 {to}，存档将失去它的等级。',
  ],
  narrowed: [
    '{row} was in every template and is now only in {to}. Saves elsewhere lose its levels.',
    '{row} 原属于所有模板，现在只属于 {to}，其他模板中的存档将失去它的等级。',
  ],
  noAnswer: ['This rule has no value that a pack can hold at {inputs}.', '当 {inputs} 时，此规则的值无法写入数据包。'],
  inSlot: ['With the overrides of slot {slot}: {reason}', '应用关卡 {slot} 的覆盖后：{reason}'],
});
