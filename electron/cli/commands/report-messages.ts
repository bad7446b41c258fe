import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  summary: ['write a report for the producer, as one HTML file', '为制作人生成报告（单个 HTML 文件）'],
  out: ['the file to write, ending in .html', '要写入的文件，以 .html 结尾'],
  revision: [
    'say what changed since this commit, branch or tag (by default, since the shipped release)',
    '说明自该提交、分支或标签以来的改动（默认与已发布版本对比）',
  ],
  language: ['the report’s language (by default, that of this program)', '报告的语言（默认与本程序相同）'],
  badExtension: ['A report’s name must end in .html.', '报告的文件名必须以 .html 结尾。'],
  hasErrors: [
    'The project has {count} {count|error|errors}, as the report says. validate lists them.',
    '项目有 {count} 个错误，报告中已注明。可用 validate 查看。',
  ],
  written: ['Wrote {file}.', '已写入 {file}。'],
});
