import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  diff: [
    'list what changed between two projects, or since a git revision, and what it does to pacing',
    '列出两个项目之间（或自某个 Git 版本以来）的改动及其对节奏的影响',
  ],
  firstHelp: [
    'the earlier project; given alone, it is compared with a git revision of itself',
    '较早的项目；若只给出一个项目，则与它自己的某个 Git 版本比较',
  ],
  secondHelp: ['the later project', '较新的项目'],
  revisionHelp: [
    'read the earlier project from this commit, branch or tag (with one folder, HEAD by default)',
    '从该提交、分支或标签读取较早的项目（只给出一个文件夹时默认为 HEAD）',
  ],
  markdownHelp: ['print Markdown, for a pull request', '输出 Markdown，用于合并请求'],
  pacingHelp: ['do not simulate the two projects', '不模拟这两个项目'],
  inProject: ['In {project}: {reason}', '{project} 中：{reason}'],
  merge: [
    'merge three versions of a project file by row and cell, into OURS',
    '按行和单元格合并项目文件的三个版本，写入 OURS',
  ],
  baseHelp: [
    'the common ancestor, or an empty file if both sides added it',
    '共同祖先；若双方都新增了该文件，则为空文件',
  ],
  oursHelp: ['our version, which the result replaces', '本分支的版本，合并结果会覆盖它'],
  theirsHelp: ['their version', '另一分支的版本'],
  pathHelp: ['the file’s own path, which names its table', '文件的实际路径，用于确定表名'],
  settle: ['list the conflicts that a merge has left, or settle them', '列出或解决合并留下的冲突'],
  keepHelp: [
    'keep this branch’s side, the other’s, or both rows where two have one key',
    '保留本分支（ours）、另一分支（theirs），或在两行同键时两行都保留（both）',
  ],
  atHelp: ['settle only this conflict; repeatable', '只解决这一处冲突；可重复'],
  noConflict: ['There is no conflict at {address}.', '{address} 处没有冲突。'],
  settled: ['Settled {count} {count|conflict|conflicts}, with {left} left.', '已解决 {count} 处冲突，还剩 {left} 处。'],
  merged: ['Merged {file} by row and cell.', '已按行和单元格合并 {file}。'],
  conflicts: [
    '{file} has {count} {count|conflict|conflicts}. Both sides are kept in it, and it still opens.',
    '{file} 有 {count} 处冲突。双方的内容均已保留，文件仍可打开。',
  ],
  setUp: ['make git merge this project’s files by row and cell', '让 Git 按行和单元格合并此项目的文件'],
  folderHelp: ['the project’s folder, inside a git repository', '位于 Git 仓库中的项目文件夹'],
  isSetUp: [
    'Git now merges this project by row and cell. Commit .gitattributes, and run this once in every other clone.',
    'Git 现在会按行和单元格合并此项目。请提交 .gitattributes，并在其他每个克隆中各运行一次本命令。',
  ],
});
