import { defineMessages } from '#core/base/text/text.ts';

export const playMessages = defineMessages({
  command: ['Play this table…', '试玩此表…'],
  offer: ['Play it…', '试玩…'],
  title: ['Play a table', '试玩一张表'],
  hint: [
    'Each row becomes a dish with a station of its own. The dishes follow the table, so an edit there moves the preview.',
    '每一行会成为一道菜品，各有一个工位。菜品跟随此表，因此修改表格后预览会随之变化。',
  ],
  play: ['Play', '试玩'],
  table: ['Dishes or generators', '菜品或生产设施所在的表'],
  name: ['Name', '名称'],
  price: ['Price of a sale', '单次售价'],
  time: ['Time to make one', '制作一份的时间'],
  cost: ['Cost to open', '开放费用'],
  byKey: ['The row’s key', '该行的键'],
  oneSecond: ['None: 1 second', '无：按 1 秒计'],
  rows: ['Rows to be played', '将试玩的行'],
  unplayed: ['{count} {count|row is|rows are} left out:', '有 {count} 行不参与试玩：'],
  unplayedRow: ['{name}: {reason}', '{name}：{reason}'],
  adds: ['Adds one restaurant with {count} {count|station|stations}.', '将添加一家餐厅，含 {count} 个工位。'],
  addsLast: [
    'Adds a restaurant with {count} {count|station|stations}, in a new city after your last. No slot’s ID changes.',
    '将在最后一座城市之后新建城市，并添加一家含 {count} 个工位的餐厅。现有关卡的 ID 不变。',
  ],
  updates: ['Brings the restaurant “{name}” up to date with the table.', '将按此表更新餐厅“{name}”。'],
  switchesOn: ['Switches the system “{name}” on.', '将启用“{name}”系统。'],
  done: ['The preview is playing {name}.', '预览正在试玩“{name}”。'],
});
