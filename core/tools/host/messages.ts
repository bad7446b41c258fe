import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  notUnicode: [
    'This file is not UTF-8 or UTF-16 text. Open it in the editor that wrote it and save it as UTF-8.',
    '此文件不是 UTF-8 或 UTF-16 文本。请用写入它的编辑器打开，并另存为 UTF-8。',
  ],
});
