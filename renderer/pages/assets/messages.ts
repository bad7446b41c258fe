import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  folder: ['Assets folder', '资源文件夹'],
  chooseFolder: ['Choose the assets folder…', '选择资源文件夹…'],
  choose: ['Choose folder…', '选择文件夹…'],
  lookAgain: ['Look for new files', '查找新文件'],
  count: ['{count} {count|file|files}', '{count} 个文件'],
  changeFolder: ['Change the assets folder', '更改资源文件夹'],
});
