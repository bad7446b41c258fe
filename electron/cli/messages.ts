import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  about: ['Level design and balance for idle and tycoon games.', '放置与经营类游戏的关卡设计与数值平衡工具。'],
  jsonHelp: ['print one JSON value instead of text', '输出一个 JSON 值而不是文本'],
  versionHelp: ['print the version', '输出版本号'],
  helpHelp: ['explain a command and its options', '说明命令及其选项'],
  usageTitle: ['Usage:', '用法：'],
  argumentsTitle: ['Arguments:', '参数：'],
  optionsTitle: ['Options:', '选项：'],
  globalTitle: ['Global Options:', '通用选项：'],
  commandsTitle: ['Commands:', '命令：'],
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
  projectHelp: ['the project’s folder', '项目文件夹'],
  setHelp: ['change a value for this run only; repeatable', '仅在本次运行中修改一个值；可重复使用'],
  notAnAssignment: [
    '“{given}” is not ADDRESS=VALUE, such as dishes.Lemonade.price=9.',
    '“{given}”不符合 ADDRESS=VALUE 的格式，例如 dishes.Lemonade.price=9。',
  ],
  badChoice: ['{option} takes {known}, not “{given}”.', '{option} 只能是 {known}，而不是“{given}”。'],
  notACell: [
    'This is not one cell. Write table.row.column or settings.name.',
    '这不是单个单元格。请写成 表.行.列 或 settings.名称。',
  ],
  changedOnDisk: [
    'This file changed while the command ran, so nothing was saved. Run it again.',
    '命令运行期间此文件已被修改，因此未保存任何内容。请重新运行。',
  ],
  problemCount: [
    '{errors} {errors|error|errors}, {warnings} {warnings|warning|warnings}',
    '{errors} 个错误，{warnings} 个警告',
  ],
});
