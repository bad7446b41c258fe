import { defineMessages } from '#core/base/text/text.ts';

export const roleNames = defineMessages({
  player: ['Player', '玩家'],
  slot: ['Slot', '关卡'],
  time: ['Time', '时间'],
  cohort: ['Cohort', '分群'],
  variant: ['Variant', '变体'],
  release: ['Release', '发布版本'],
});

export const messages = defineMessages({
  empty: ['The log has no rows.', '日志中没有任何记录。'],
  notALog: [
    'This is neither CSV nor JSON Lines. Save a workbook as CSV, and unpack a zip file. Gzip is read as it is.',
    '此文件既不是 CSV 也不是 JSON Lines。工作簿请另存为 CSV，zip 文件请先解压；gzip 可直接读取。',
  ],
  notJsonLines: [
    'This is JSON, but not JSON Lines. Export it with one whole object on each line.',
    '此文件是 JSON，但不是 JSON Lines。请导出为每行一个完整对象的格式。',
  ],
  badGzip: ['The gzip file is damaged or cut short. Fetch it again.', 'gzip 文件已损坏或不完整，请重新获取。'],
  tooFewColumns: [
    'A log needs three columns: the player, the slot and the time.',
    '日志至少需要三列：玩家、关卡和时间。',
  ],
  rowTooLong: ['A row is over a million characters long.', '有一行超过了一百万个字符。'],
  noSuchColumn: ['The log has no column “{name}”. It has: {columns}.', '日志中没有“{name}”列。现有的列：{columns}。'],
  needsColumn: ['Choose the column for “{role}”.', '请选择“{role}”所在的列。'],
  daysAlone: [
    'The column “{name}” has days with no time of day, such as “{example}”, so every slot would take whole days or no time. Choose or export a column with the time.',
    '“{name}”列只有日期而没有时刻（例如“{example}”），每个关卡的用时都会变成整天或零。请选择或导出带时刻的列。',
  ],
  dayNumbers: [
    'The column “{name}” has a spreadsheet’s day numbers, such as “{example}”. Give it the format yyyy-mm-dd hh:mm:ss there, and save it again.',
    '“{name}”列是电子表格的日期序列号（例如“{example}”）。请在电子表格中将其格式设为 yyyy-mm-dd hh:mm:ss 后重新保存。',
  ],
  columnTwice: ['The column “{name}” is chosen twice.', '“{name}”列被重复选择。'],
});
