import { defineMessages } from '#core/base/text/text.ts';

const badRows = defineMessages({
  syntax: [
    '{count} {count|row|rows} could not be parsed, or had too many cells. The first is row {row}.',
    '{count} 行无法解析或单元格过多，首次出现在第 {row} 行。',
  ],
  player: [
    '{count} {count|row has|rows have} no player, or an ID that a spreadsheet has rounded. The first is row {row}: “{example}”.',
    '{count} 行缺少玩家，或玩家 ID 已被电子表格舍入，首次出现在第 {row} 行：“{example}”。',
  ],
  slot: [
    '{count} {count|row has|rows have} no slot. The first is row {row}.',
    '{count} 行缺少关卡，首次出现在第 {row} 行。',
  ],
  time: [
    '{count} {count|row has|rows have} no likely time in ISO 8601 or Unix time. The first is row {row}: “{example}”. In a spreadsheet, use the format yyyy-mm-dd hh:mm:ss.',
    '{count} 行没有合理的 ISO 8601 或 Unix 时间，首次出现在第 {row} 行：“{example}”。在电子表格中请使用 yyyy-mm-dd hh:mm:ss 格式。',
  ],
});

export const badRowMessages: Record<keyof typeof badRows, typeof badRows.time> = badRows;

export const messages = defineMessages({
  summary: [
    'Players: {players}. Rows: {rows}, from {from} to {to}.',
    '{players} 名玩家，{rows} 行记录，{from} 至 {to}。',
  ],
  unknownIds: [
    '{count} {count|row has|rows have} an ID that is no slot’s: {ids}.',
    '{count} 行的 ID 不属于任何关卡：{ids}。',
  ],
  outside: [
    '{count} {count|row is|rows are} of slots outside the campaign, which only show that the player was still there.',
    '{count} 行属于主线之外的关卡，仅用于判断玩家是否仍在游戏。',
  ],
  late: [
    '{count} {count|row|rows} after the chosen end {count|was|were} left out.',
    '已忽略截止时间之后的 {count} 行。',
  ],
  moved: [
    '{count} {count|row|rows} went through a release’s map to a slot that has another ID today.',
    '{count} 行已按发布版本的映射对应到现在 ID 不同的关卡。',
  ],
  replaced: [
    '{count} {count|row is|rows are} of restaurants that a later release replaced, and {count|counts|count} where it sent those players.',
    '{count} 行所在的餐厅已被后续版本替换，计入这些玩家被迁往的关卡。',
  ],
  unknownRelease: [
    'Release {release} is not on record as shipped, so the IDs of its {count} {count|row|rows} were read as today’s.',
    '发布记录中没有版本 {release}，其 {count} 行的 ID 按当前项目读取。',
  ],
  untimed: [
    '{count} {count|completion has|completions have} no time, as the entry into the next slot is missing or came first.',
    '{count} 次通关没有用时，因为下一关的记录缺失或时间更早。',
  ],
  doubtful: [
    '{count} who {count|counts|count} as having left may still be in a slot that takes more than {days} {days|day|days}. Allow more days, or log the row at every visit.',
    '{count} 名被计为流失的玩家可能仍在用时超过 {days} 天的关卡中。请增加流失天数，或在每次上线时都记录一行。',
  ],
  tooManyGroups: [
    'These cohorts and variants would add {count} rows to the project, and the most is {most}. Choose coarser cohorts, or none.',
    '这些分群和变体会向项目添加 {count} 行，而上限为 {most} 行。请选择更粗的分群，或不使用分群。',
  ],
  slowThroughout: [
    'Real players take about {times}× as long as {policy} throughout, so a slot counts as slow only if it stands out from that. Fit a player for a closer prediction.',
    '真实玩家的整体用时约为 {policy} 的 {times} 倍，因此只列出明显更慢的关卡。拟合玩家可得到更接近的预测。',
  ],
  mixed: [
    '{count} {count|player has|players have} more than one “{role}”, and {count|counts|count} under their first.',
    '{count} 名玩家有多个“{role}”，按最早的一个计入。',
  ],
  earlyTimes: [
    'The times start on {day}, read as Unix seconds. If they are in another unit, every figure is wrong.',
    '按 Unix 秒读取后，时间始于 {day}。如果单位不是秒，所有数字都不正确。',
  ],
  loneEnd: [
    'Nearly all rows end by {usual}, but a few go on to {last}. If those clocks are wrong, too many players count as having left: choose a last day.',
    '几乎所有记录都在 {usual} 前结束，但少数记录延续到 {last}。如果是设备时钟有误，流失人数会偏高：请指定截止日期。',
  ],
  tooShort: [
    'The log covers less than {days} {days|day|days}, so nobody counts as having left.',
    '日志的时间跨度不足 {days} 天，因此没有玩家被计为流失。',
  ],
  nothingCounts: ['No row says that a player entered a slot of the campaign.', '没有任何一行表明玩家进入了主线关卡。'],
  noSuchRelease: [
    'No release “{release}” is on record. Choose from: {known}.',
    '发布记录中没有“{release}”。可选：{known}。',
  ],
  tooManyLabels: [
    'The column “{name}” has more than {most} different values. Choose a coarser one, such as the week, or none.',
    '“{name}”列的不同取值超过 {most} 个。请选择更粗的分组（例如按周），或不使用该列。',
  ],
  tooManyRows: [
    'The log has more than {most} rows. Export a sample of the players, with all the rows of each.',
    '日志超过 {most} 行。请抽样导出部分玩家，并保留每名玩家的全部记录。',
  ],
  needsSlots: ['This project has no slots for players to enter.', '此项目没有可供玩家进入的关卡。'],
  tableTaken: [
    'Real players are kept in a table called “{name}”, and this project has one of its own. Rename yours first.',
    '真实玩家的数据保存在名为“{name}”的表中，而项目已有同名的自定义表。请先将其重命名。',
  ],
  tooFewToFit: [
    'Fitting a player needs at least {slots} slots that {players} or more players completed.',
    '拟合玩家至少需要 {slots} 个有 {players} 名以上玩家通过的关卡。',
  ],
  noPolicy: ['There is no simulated player to start from. Add one first.', '没有可作为起点的模拟玩家，请先添加一个。'],
  leave: ['{share} leave, against {usual} in a usual slot', '{share} 的玩家流失，一般关卡为 {usual}'],
  slow: ['Takes {real}, {times}× the predicted {predicted}', '用时 {real}，是预测值 {predicted} 的 {times} 倍'],
  habits: [
    '{count} {count|visit|visits} a day of {length}, {attention}',
    '每天上线 {count} 次，每次 {length}，{attention}',
  ],
  neverLeaves: ['Always in the game, {attention}', '始终在线，{attention}'],
  tapping: ['attending with {taps} {taps|tap|taps} a second', '手动操作，每秒点击 {taps} 次'],
  idling: ['not attending', '不手动操作'],
});
