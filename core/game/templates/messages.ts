import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  star: ['Star {number}', '{number} 星'],
  milestone: ['Milestone {number}', '里程碑 {number}'],
});
