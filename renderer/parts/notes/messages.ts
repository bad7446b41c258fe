import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  noteOnCell: ['Note…', '批注…'],
  noteOnRow: ['Note on the row…', '行批注…'],
  waiveWarning: ['Waive the warning…', '豁免此警告…'],
  noteOn: ['Note on {address}', '{address} 的批注'],
  why: ['Why does it have this value?', '为什么取这个值？'],
  whyMeant: ['Why is this meant?', '为什么这是有意为之？'],
  keysHint: ['Enter saves, and Shift+Enter starts a new line.', '按 Enter 保存，按 Shift+Enter 换行。'],
  waives: ['Waive the warnings here', '豁免此处的警告'],
  save: ['Save note', '保存批注'],
  deleteNote: ['Delete note', '删除批注'],
  setNote: ['Write a note on {address}', '批注 {address}'],
  deletedNote: ['Delete the note on {address}', '删除 {address} 的批注'],
});
