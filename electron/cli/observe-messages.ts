import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  summary: [
    'read a log of real players, and keep how they got on in each slot',
    '读取真实玩家日志，并保存他们在各关卡的表现',
  ],
  file: [
    'CSV or JSON Lines, gzipped or not, with a row for each entry into a slot',
    'CSV 或 JSON Lines 文件（可为 gzip），每行表示一次进入关卡',
  ],
  name: ['the key of the observation to add or replace', '要添加或替换的观测的键'],
  player: ['the column of players, by heading or number', '玩家所在的列（列名或序号）'],
  slot: ['the column of slot IDs', '关卡 ID 所在的列'],
  time: ['the column of times', '时间所在的列'],
  cohort: ['the column of cohorts, or none', '分群所在的列，或 none'],
  variantColumn: ['the column of variants, or none', '变体所在的列，或 none'],
  releaseColumn: ['the column of releases, or none', '发布版本所在的列，或 none'],
  release: [
    'the release of rows that name none, or today; by default the last that shipped',
    '未注明版本的行所属的发布版本，或 today；默认为最近发布的版本',
  ],
  churnDays: [
    'the days away after which a player has left; by default {days}',
    '玩家多少天没有记录即视为流失，默认为 {days}',
  ],
  until: ['leave out the rows after this day or time', '忽略此日期或时间之后的行'],
  policy: ['the simulated player to compare with; by default the nearest', '用于对比的模拟玩家，默认为最接近的一个'],
  fit: ['also find the habits that best match the real medians', '同时找出与真实中位数最吻合的游玩习惯'],
  dryRun: ['save nothing', '不保存任何内容'],

  badName: [
    '--name needs a key with no dots or equals signs, not “{name}”.',
    '--name 需要不含句点和等号的键，而不是“{name}”。',
  ],
  badUntil: [
    '--until needs a day such as 2025-03-31, or a time, not “{given}”.',
    '--until 需要日期（如 2025-03-31）或时间，而不是“{given}”。',
  ],
  noSuchPolicy: ['There is no policy “{name}”. Choose from: {known}.', '没有玩家策略“{name}”。可选：{known}。'],
  nameColumn: [
    'Say which column has the {role}, with --{role}. The log has: {columns}.',
    '请用 --{role} 指定所在的列。日志中的列：{columns}。',
  ],
  columns: ['Columns: {columns}.', '所用的列：{columns}。'],
  idsOf: [
    'Where a row names no release, its ID is that of release {release}.',
    '未注明版本的行按发布版本 {release} 的 ID 读取。',
  ],
  id: ['ID', 'ID'],
  tooFew: ['too few', '人数过少'],
  stalls: ['Where players stall, against {policy}:', '玩家受阻的关卡（对比 {policy}）：'],
  noStalls: [
    'In no slot do players leave unusually, or take far longer than predicted.',
    '没有关卡出现异常流失或用时远超预测。',
  ],
  wait: ['Its longest wait is {time}: {address}', '最长等待 {time}：{address}'],
  fitted: ['Fitted player: {habits}.', '拟合的玩家：{habits}。'],
  unseen: [
    'On the {count} {count|slot|slots} that it was not fitted to, it is off by {total} in all, and by {perSlot} in a typical slot.',
    '在未参与拟合的 {count} 个关卡上，总用时误差为 {total}，单关典型误差为 {perSlot}。',
  ],
  saved: ['Saved as {address}.', '已保存为 {address}。'],
  notSaved: ['Nothing was saved.', '未保存任何内容。'],
});
