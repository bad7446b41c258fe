import { defineMessages, type Text } from '#core/base/text/text.ts';
import type { Thing } from './plan.ts';

export const thingNames = defineMessages({
  area: ['Floor', '地面'],
  wall: ['Wall', '墙体'],
  connector: ['Connector', '通道'],
  entrance: ['Entrance', '入口'],
  pad: ['Station pad', '工位点'],
  spot: ['Customer spot', '顾客点位'],
  table: ['Table', '餐桌'],
  seat: ['Seat', '座位'],
});

export const messages = defineMessages({
  thingAt: ['{name} at ({x}, {y})', '({x}, {y}) 处的{name}'],
  padAt: ['Pad {number} at ({x}, {y})', '({x}, {y}) 处的 {number} 号工位点'],
  offGrid: [
    '{thing} is out of bounds: the grid is {width} × {height}. Move it, or make the grid larger.',
    '{thing}超出了 {width} × {height} 的网格。请移动它，或扩大网格。',
  ],
  offFloor: [
    '{thing} has no floor under it. Paint a zone there, or move it.',
    '{thing}下方没有地面。请在该处绘制区域，或移动它。',
  ],
  overlap: ['{thing} overlaps something else: {other}.', '{thing}与{other}重叠。'],
  zonesOverlap: [
    'The zones “{zone}” and “{other}” overlap at ({x}, {y}).',
    '区域“{zone}”与“{other}”在 ({x}, {y}) 处重叠。',
  ],
  gap: [
    'The boundary has a gap at ({x}, {y}). Close it with a wall, or make it an entrance.',
    '边界在 ({x}, {y}) 处有缺口。请用墙封住，或将其设为入口。',
  ],
  cutOff: [
    '{thing} cannot be reached. Clear a way to it, or add a connector.',
    '{thing}无法到达。请留出通路，或添加通道。',
  ],
  unjoined: ['No connector joins the zone “{zone}” to “{other}”.', '区域“{zone}”与“{other}”之间没有通道。'],
  idleConnector: ['{thing} does not join two zones.', '{thing}没有连接两个区域。'],
  emptyZone: ['The zone “{zone}” has no floor. Paint it, or delete it.', '区域“{zone}”没有地面。请绘制或删除它。'],
  noCustomers: [
    'The layout has no place for a customer. Add a customer spot or a seat.',
    '该布局没有可容纳顾客的位置。请添加顾客点位或座位。',
  ],
  noEntrance: ['The layout has no entrance.', '该布局没有入口。'],
  otherLayout: ['“{key}” belongs to another layout.', '“{key}”属于另一个布局。'],
  straySeat: ['{thing} is not beside its table.', '{thing}不在所属餐桌旁边。'],
  tooFewPads: [
    'The template “{template}” has {stations} {stations|station|stations}, but the layout “{layout}” has {pads} {pads|pad|pads}.',
    '模板“{template}”有 {stations} 个工位，但布局“{layout}”只有 {pads} 个工位点。',
  ],
});

export function describeThing({ kind, number, x, y }: Thing): Text {
  return number === undefined ? messages.thingAt({ name: thingNames[kind], x, y }) : messages.padAt({ number, x, y });
}
