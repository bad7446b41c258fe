import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  serve: ['run the app in a browser on this machine', '在本机浏览器中运行应用'],
  serveProject: ['the project to open first', '首先打开的项目'],
  servePort: [
    'the port to listen on, or 0 for any; the default is the last one, if it is free',
    '监听的端口，0 表示任意空闲端口；默认沿用上次的端口（若空闲）',
  ],
  serveNoOpen: ['do not open a browser', '不打开浏览器'],
  serving: ['Idlewright is running at {url}', 'Idlewright 已启动：{url}'],
  pressToStop: ['Press Ctrl+C to stop.', '按 Ctrl+C 停止。'],

  new: ['make a project: empty, a small game, or a copy of a sample', '新建空项目或小游戏，或复制一个示例'],
  newFolder: ['the folder to make', '要创建的文件夹'],
  newFrom: ['the sample to copy, such as world-tour', '要复制的示例，例如 world-tour'],
  newKind: ['start from a small game of this kind', '从该类型的小游戏开始'],
  kindOrSample: ['Give --kind or --from, not both.', '--kind 和 --from 只能用一个。'],
  created: ['Made a project in {folder}', '已在 {folder} 创建项目'],

  validate: ['list a project’s errors and warnings', '列出项目的错误和警告'],

  show: ['print a table with its formulas worked out', '输出一张表，公式均已求值'],
  showTable: ['the table’s name, such as dishes or settings', '表名，例如 dishes 或 settings'],
  notATable: [
    'Name a whole table here. For one value, use “idlewright eval”.',
    '此处需要表名。查看单个值请使用“idlewright eval”。',
  ],

  eval: ['work out a formula', '计算一个公式'],
  evalFormula: ['such as "cityMult(22)" or an address', '例如 "cityMult(22)" 或一个地址'],
  atCharacter: ['{reason} (at character {at} of the formula)', '{reason}（位于公式第 {at} 个字符）'],

  set: ['change values and save', '修改数值并保存'],
  setAssignments: [
    'VALUE is JSON, or else text; a leading = makes a formula, and null clears the cell',
    'VALUE 为 JSON，否则视为文本；以 = 开头表示公式，null 表示清空',
  ],
  saved: ['Saved {count} {count|change|changes}.', '已保存 {count} 处修改。'],

  verify: ['check a pack’s files against its manifest', '对照清单校验数据包的文件'],
  manifestNotUtf8: [
    'This file is no longer in UTF-8, so a game cannot read it. Export the pack again.',
    '此文件已不是 UTF-8 编码，游戏无法读取。请重新导出数据包。',
  ],
  verifyPack: ['the pack’s folder or zip', '数据包的文件夹或 zip 文件'],
  verified: [
    'Release {release} is whole: {count} files match the manifest.',
    '版本 {release} 完整：{count} 个文件均与清单一致。',
  ],
});
