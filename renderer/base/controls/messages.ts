import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  cancel: ['Cancel', '取消'],
  close: ['Close', '关闭'],
  search: ['Search…', '搜索…'],
  noMatch: ['Nothing matches.', '没有匹配项。'],
  moreMatches: ['{count} more. Keep typing to narrow them down.', '还有 {count} 项，请继续输入以缩小范围。'],
  choose: ['Choose…', '请选择…'],
  crashed: ['This panel has stopped working', '此面板已停止工作'],
  crashedHint: [
    'Your edits are safe, and the rest of the window still works.',
    '你的修改没有丢失，窗口的其他部分仍可使用。',
  ],
  tryAgain: ['Try again', '重试'],
  goThere: ['Go there', '前往'],
  aNumber: ['a number', '数字'],
  aWholeNumber: ['a whole number', '整数'],
  aTime: ['a time', '时间'],
  enter: ['Enter {kind}.', '请输入{kind}。'],
  enterBetween: ['Enter {kind} from {min} to {max}.', '请输入 {min} 至 {max} 之间的{kind}。'],
  enterAtLeast: ['Enter {kind} of at least {min}.', '请输入不小于 {min} 的{kind}。'],
  enterAtMost: ['Enter {kind} of at most {max}.', '请输入不大于 {max} 的{kind}。'],
  enterPositive: ['Enter {kind} above 0.', '请输入大于 0 的{kind}。'],
  decimalComma: [
    'Write decimals with a point, as in 1.5. A comma only groups thousands.',
    '小数请用小数点，如 1.5。逗号只用于千位分隔。',
  ],
});
