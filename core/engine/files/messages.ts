import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  notProject: ['This is not an Idlewright project: it has no {file}.', '这不是 Idlewright 项目：缺少 {file}。'],
  damagedFile: [
    '{file} is damaged, so it cannot be saved over. Mend it first.',
    '{file} 已损坏，不能覆盖保存。请先修复它。',
  ],
  objectExpected: ['An object in braces is expected here.', '此处应为花括号括起的对象。'],
  rowsExpected: ['“{name}” must be a list of rows.', '“{name}”必须是由行组成的列表。'],
  keyExpected: ['Every row needs a "key", as text in double quotes.', '每一行都需要 "key"，且必须是双引号括起的文本。'],
  badVersion: ['"formatVersion" must be a whole number from 1.', '"formatVersion" 必须是从 1 开始的整数。'],
  tooNew: [
    'The project has format version {found}, and this Idlewright reads up to {known}. Update Idlewright to open it.',
    '该项目的格式版本为 {found}，而当前 Idlewright 最高只能读取版本 {known}。请升级 Idlewright。',
  ],
  unsafeTable: [
    'A table called “{name}” cannot be saved as a file. Rename it.',
    '名为“{name}”的表无法保存为文件。请重命名。',
  ],
});
