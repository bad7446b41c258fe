import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  missing: ['There is no file “{path}” in the assets folder.', '资源文件夹中没有文件“{path}”。'],
  otherCase: [
    '“{path}” is spelled “{found}” on disk. Android, iOS and Linux tell those apart.',
    '“{path}”在磁盘上写作“{found}”。Android、iOS 和 Linux 会区分两者。',
  ],
  backslash: ['Write “{found}”, with forward slashes.', '请使用正斜杠，写作“{found}”。'],
  notInside: [
    '“{path}” is not a path inside the assets folder, such as icons/tea.png.',
    '“{path}”不是资源文件夹内的路径（例如 icons/tea.png）。',
  ],
  unreadable: ['No file can be checked. {reason}', '无法检查任何文件。{reason}'],
  leadsOutside: [
    'The assets folder, {path}, is outside the project, which may be a stranger’s. Name it with --assets, or choose it in the window.',
    '资源文件夹 {path} 在项目之外，而项目可能来自他人。请用 --assets 指定，或在窗口中选择它。',
  ],
  noFolder: ['There is no folder {path}.', '文件夹 {path} 不存在。'],
  tooMany: [
    '{path} holds more than {limit} files. Choose a folder nearer to the assets.',
    '{path} 中的文件超过 {limit} 个。请选择更靠近资源的文件夹。',
  ],
  option: ['the folder where the paths in file columns start', '文件列中路径的起点文件夹'],
});
