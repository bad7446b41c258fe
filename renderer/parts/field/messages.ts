import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  useFormula: ['Use a formula', '使用公式'],
  clear: ['Clear', '清空'],
  resetTo: ['Reset to {value}', '重置为 {value}'],
  addNote: ['Add a note…', '添加批注…'],
  byDefault: ['Default: {value}', '默认值：{value}'],
  on: ['on', '开'],
  off: ['off', '关'],
  remove: ['Remove {name}', '移除 {name}'],
  addItem: ['Add…', '添加…'],
  none: ['None', '无'],
  editCell: ['Edit {address}', '编辑 {address}'],
});
