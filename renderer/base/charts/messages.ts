import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  savePng: ['Save as PNG', '保存为 PNG'],
  saveCsv: ['Save as CSV', '保存为 CSV'],
  resetZoom: ['Show all', '显示全部'],
  logAxis: ['{label} (log)', '{label}（对数）'],
  series: ['Series', '系列'],
  from: ['From', '下限'],
  spread: ['{label}, P10 to P90', '{label}（P10 至 P90）'],
  percentile: ['{label}, P{rank}', '{label}（P{rank}）'],
  ofSlot: ['{slot} (ID {id}): {title}', '{slot}（ID {id}）：{title}'],
  noData: ['Nothing to draw yet', '暂无数据'],
  noneInZoom: ['Nothing in this stretch. Double-click to show all.', '此范围内没有数据。双击可显示全部。'],
  name: ['Name', '名称'],
  keys: [
    'Drag or press + to zoom in, and − to zoom out. The arrow keys read values.',
    '拖动或按 + 放大，按 − 缩小。用方向键读取数值。',
  ],
});
