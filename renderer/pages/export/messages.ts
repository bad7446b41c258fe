import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  command: ['Export pack…', '导出数据包…'],
  title: ['Export pack', '导出数据包'],
  page: ['Pack and release', '数据包与发布'],
  hint: ['The tables with every formula worked out, for the game to load.', '所有公式均已求值的数据表，供游戏加载。'],
  export: ['Export', '导出'],
  exportNow: ['Export now', '立即导出'],
  saveZip: ['Save as zip…', '另存为 zip…'],
  checking: ['Checking the project…', '正在检查项目…'],
  blocked: [
    'Export is refused until {count} {count|error is|errors are} mended. Click one to go to it.',
    '修复以下 {count} 个错误后才能导出。点击即可前往。',
  ],
  ready: [
    'No errors. {count} files, {size}, release {release}.',
    '没有错误。共 {count} 个文件，{size}，版本 {release}。',
  ],
  warnings: ['{count} {count|warning does|warnings do} not block export.', '有 {count} 个警告，不影响导出。'],
  unsaved: ['The pack includes your unsaved edits.', '数据包将包含尚未保存的修改。'],
  unapplied: [
    'The JSON that you typed for {tables} has an error, and is not in the pack.',
    '你为 {tables} 输入的 JSON 有错误，不会包含在数据包中。',
  ],
  exported: ['Exported to {folder}.', '已导出到 {folder}。'],
  notOnSave: ['Saved, but not exported: the export needs a look first.', '已保存，但未导出：请先查看导出情况。'],
  look: ['Show', '查看'],
  changeSettings: ['Change the export settings', '修改导出设置'],
  unchosen: [
    'The project names a folder outside its own, which you have not chosen on this computer: {folder}',
    '项目指定了自身之外的文件夹，而你尚未在本机上选择过它：{folder}',
  ],
  withLoader: ['{language} loader', '{language} 加载器'],

  saves: ['Players’ saves', '玩家存档'],
  noShipped: [
    'Once the game is out, choose the pack that players have, and each export is checked against their saves.',
    '游戏发布后，请选择玩家手中的数据包，之后每次导出都会检查对存档的影响。',
  ],
  chooseShipped: ['Choose shipped pack…', '选择已发布的数据包…'],
  stopComparing: ['Stop comparing', '停止比对'],
  noPackThere: ['This folder holds no pack to compare with.', '此文件夹中没有可供比对的数据包。'],
  safe: ['Saves from release {release} load as they are.', '版本 {release} 的存档可以直接加载。'],
  risky: [
    '{count} {count|change affects|changes affect} saves from release {release}.',
    '有 {count} 处改动会影响版本 {release} 的存档。',
  ],
  accept: ['Accept, and write the map of old IDs to new', '接受这些改动，并写入新旧 ID 映射'],

  sinceLast: ['Since the last export', '自上次导出以来'],
  firstExport: [
    'There is no whole pack in the folder yet, so every file is new.',
    '该文件夹中还没有完整的数据包，所有文件都是新的。',
  ],
  upToDate: ['Nothing has changed.', '没有任何变化。'],
  allFiles: ['All {count} files', '全部 {count} 个文件'],
  file: ['File', '文件'],
  size: ['Size', '大小'],
  status: ['Status', '状态'],
  rows: ['Rows', '数据行'],
  new: ['New', '新增'],
  changed: ['Changed', '已修改'],
  same: ['Same', '未变'],
  removed: ['Removed', '已删除'],
  more: ['and {count} more', '另有 {count} 个'],
});
