import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  setUp: ['Set up merging in git', '设置 Git 合并'],
  isSetUp: [
    'Git now merges this project by row and cell. Commit .gitattributes, and do this once in every other clone.',
    'Git 现在会按行和单元格合并此项目。请提交 .gitattributes，并在其他每个克隆中各设置一次。',
  ],
  mended: [
    'Git’s setting for merging this project was out of date, and has been renewed.',
    '此项目的 Git 合并设置已过期，现已更新。',
  ],
  missing: [
    'Your team merges this project by row and cell, but this clone is not set up to.',
    '你的团队按行和单元格合并此项目，但此克隆尚未设置。',
  ],
  setUpNow: ['Set up', '设置'],
});
