import { defineMessages } from '#core/base/text/text.ts';

export const variantMessages = defineMessages({
  compare: ['Compare the variants', '对比各变体'],
  sideBySide: ['The variants side by side', '变体对比'],
  variant: ['Variant', '变体'],
  base: ['Base', '基础版'],
  cells: ['Cells changed', '改动的单元格'],
  income: ['Income in one restaurant', '单个餐厅的收入'],
  coinsPerSecond: ['Coins/s', '金币/秒'],
  targetsMet: ['Targets met', '达成的目标'],
  targets: ['Targets by variant', '各变体的目标'],
  target: ['Target', '目标'],
  wanted: ['Wanted', '期望'],
  missed: ['missed', '未达成'],
  pick: ['Show and edit this one', '查看并编辑此版本'],
  stops: ['In “{name}”: {reason}', '“{name}”中：{reason}'],
});
