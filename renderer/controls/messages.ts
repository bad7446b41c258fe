import { defineMessages } from '#core/text/text.ts';

export const messages = defineMessages({
  cancel: ['Cancel', '取消'],
  close: ['Close', '关闭'],
  search: ['Search…', '搜索…'],
  noMatch: ['Nothing matches.', '没有匹配项。'],
  moreMatches: ['{count} more. Keep typing to narrow them down.', '还有 {count} 项，请继续输入以缩小范围。'],
  choose: ['Choose…', '请选择…'],
  unexpected: ['Something went wrong inside Idlewright: {detail}', 'Idlewright 内部出错：{detail}'],
  crashed: ['This panel has stopped working', '此面板已停止工作'],
  crashedHint: [
    'Your edits are safe, and the rest of the window still works.',
    '你的修改没有丢失，窗口的其他部分仍可使用。',
  ],
  tryAgain: ['Try again', '重试'],
  goThere: ['Go there', '前往'],
  notBetween: ['Enter a number from {min} to {max}.', '请输入 {min} 至 {max} 之间的数字。'],
  notWholeBetween: ['Enter a whole number from {min} to {max}.', '请输入 {min} 至 {max} 之间的整数。'],
  notNumber: ['This is not a number that fits here.', '请输入允许范围内的数字。'],
});
