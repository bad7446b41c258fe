import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  about: ['Level design and balance for idle and tycoon games.', '放置与经营类游戏的关卡设计与数值平衡工具。'],
  jsonHelp: ['print one JSON value instead of text', '输出一个 JSON 值而不是文本'],
  noCommand: ['Name a command: {commands}.', '请指定命令：{commands}。'],
  seeHelp: ['{problem} (see “idlewright {command}--help”)', '{problem}（参见“idlewright {command}--help”）'],
  error: ['error', '错误'],
  warning: ['warning', '警告'],
  needsNumber: [
    '{option} takes a number from {min} to {max}, not “{given}”.',
    '{option} 需要 {min} 到 {max} 之间的数字，而不是“{given}”。',
  ],
  needsWholeNumber: [
    '{option} takes a whole number from {min} to {max}, not “{given}”.',
    '{option} 需要 {min} 到 {max} 之间的整数，而不是“{given}”。',
  ],
  needsValue: ['{option} cannot be empty.', '{option} 不能为空。'],
});
