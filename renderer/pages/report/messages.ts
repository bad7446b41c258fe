import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  command: ['Report…', '报告…'],
  title: ['Report for the producer', '给制作人的报告'],
  description: [
    'One HTML file with the targets, the days of content, the walls and what changed. It opens in any browser, and prints.',
    '单个 HTML 文件，包含目标、内容天数、卡点和改动。可用任何浏览器打开和打印。',
  ],
  language: ['Language', '语言'],
  revision: ['Changes since', '对比起点'],
  revisionHint: [
    'A commit, branch or tag in git. If it is blank, the release that is marked as shipped, if there is one.',
    'git 中的提交、分支或标签。留空则与标记为已发布的版本对比（如果有）。',
  ],
  ofVariant: [
    'The report will be of the variant that is picked, and not of the base.',
    '报告将针对当前选中的变体，而非基础版。',
  ],
  save: ['Save the report', '保存报告'],
  writing: ['Playing the game…', '正在模拟游戏…'],
  saved: ['Saved {file}.', '已保存 {file}。'],
});
