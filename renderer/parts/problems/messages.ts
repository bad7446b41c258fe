import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  problems: ['Problems', '问题'],
  none: ['No problems', '没有问题'],
  checking: ['Checking…', '正在检查…'],
  errors: ['{count} {count|error|errors}', '{count} 个错误'],
  warnings: ['{count} {count|warning|warnings}', '{count} 个警告'],
  error: ['Error', '错误'],
  warning: ['Warning', '警告'],
  next: ['Next problem', '下一个问题'],
  previous: ['Previous problem', '上一个问题'],
});
