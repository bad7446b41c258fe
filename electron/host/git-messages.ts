import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  noGit: ['Git is not installed, or is not on the PATH.', '未安装 Git，或 Git 不在 PATH 中。'],
  noRepository: ['This folder is not in a git repository.', '此文件夹不在 Git 仓库中。'],
  refused: ['Git says: {reason}', 'Git 报告：{reason}'],
  mergedByLine: [
    'Idlewright could not merge this file, so git merges it by line. If Idlewright or Node has moved, open the project or run setup-git.',
    'Idlewright 无法合并此文件，因此由 Git 按行合并。如果 Idlewright 或 Node 的位置已改变，请打开项目或运行 setup-git。',
  ],
  tooSlow: ['Git did not answer in time.', 'Git 未能及时响应。'],
  noRevision: ['Git has no revision called “{revision}” here.', '此仓库中没有名为“{revision}”的版本。'],
  noProject: ['The project is not in revision “{revision}”.', '版本“{revision}”中没有此项目。'],
  notFetched: [
    'This clone lacks some files of revision “{revision}”. Fetch them with git first.',
    '此克隆缺少版本“{revision}”的部分文件，请先用 Git 获取。',
  ],
});
