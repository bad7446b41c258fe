import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  missing: ['There is no such file or folder.', '找不到此文件或文件夹。'],
  diskFull: ['The disk is full. Free some space and try again.', '磁盘已满。请释放一些空间后重试。'],
  readOnlyDisk: ['This disk is read-only.', '此磁盘为只读。'],
  denied: [
    'Access was denied. It may be read-only, or open in another program.',
    '访问被拒绝。它可能是只读的，或已被其他程序打开。',
  ],
  locked: [
    'Another program has this file locked. Close it there and try again.',
    '此文件被其他程序锁定。请关闭后重试。',
  ],
  notAFolder: ['A file stands where a folder is needed.', '此处需要文件夹，但存在一个同名文件。'],
  notAFile: ['This is not an ordinary file.', '这不是普通文件。'],
  nameTooLong: ['This path is too long.', '此路径过长。'],
  diskError: ['The disk reported an error ({code}).', '磁盘报告了错误（{code}）。'],
  readOnlyFile: [
    'This file is read-only. Check it out of version control or make it writable, then try again.',
    '此文件为只读。请从版本控制中签出或设为可写，然后重试。',
  ],
  link: [
    'This is a link. Links are never followed, because they can lead out of the folder.',
    '这是一个链接。链接可能指向文件夹之外，因此不会被跟随。',
  ],
  badPath: ['This is not a name that may be used here.', '此处不能使用这个文件名。'],
  fileTooLarge: ['This file is larger than the limit of {megabytes} MB.', '此文件超过了 {megabytes} MB 的上限。'],
  folderTooLarge: [
    'This folder is over the limit of {files} files or {megabytes} MB.',
    '此文件夹超过了 {files} 个文件或 {megabytes} MB 的上限。',
  ],
  busy: [
    'Another Idlewright is writing to this folder. Try again shortly.',
    '另一个 Idlewright 正在写入此文件夹。请稍后重试。',
  ],
  damagedJournal: [
    'This record of an interrupted save is damaged. Delete its folder to go on with the files as they are.',
    '这份中断保存的记录已损坏。删除它所在的文件夹，即可按现有文件继续。',
  ],
  noFolder: ['There is no such folder.', '找不到此文件夹。'],
  notAProject: ['This folder is not a project: it has no {file}.', '此文件夹不是项目：其中没有 {file}。'],
  notEmpty: [
    'This folder is there already and is not empty. Choose another name.',
    '此文件夹已存在且不为空。请换一个名称。',
  ],
  badName: [
    '“{name}” cannot be a folder’s name. Leave out < > : " / \\ | ? * and dots at either end.',
    '“{name}”不能用作文件夹名称。请去掉 < > : " / \\ | ? * 以及首尾的点。',
  ],
  noSample: [
    'There is no sample called “{name}”. The samples are: {samples}.',
    '没有名为“{name}”的示例。可用示例：{samples}。',
  ],
  packInProject: [
    'A pack cannot share a folder with a project’s files. Choose a folder of its own.',
    '数据包不能与项目文件放在同一文件夹。请为它选择单独的文件夹。',
  ],
  notOurs: [
    'Export did not write this file, so it will not replace it. Move the file, or choose another folder.',
    '此文件不是由导出生成的，因此不会被覆盖。请移走该文件，或选择其他文件夹。',
  ],
  damagedBackup: ['This backup is damaged.', '此备份已损坏。'],
  notChosen: [
    'This folder has not been chosen in Idlewright. Choose it first.',
    '尚未在 Idlewright 中选择过此文件夹。请先选择它。',
  ],
  badCall: [
    'The window sent a request that the host does not take: {detail}',
    '窗口发送了宿主无法处理的请求：{detail}',
  ],
  bug: ['Idlewright ran into a fault of its own: {detail}', 'Idlewright 发生内部错误：{detail}'],
});
