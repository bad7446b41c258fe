import { defineMessages } from '../text/text.ts';

export const messages = defineMessages({
  notAManifest: [
    'This is not the manifest of an Idlewright pack, or it is damaged ({detail}).',
    '这不是 Idlewright 数据包的清单，或清单已损坏（{detail}）。',
  ],
  tooNew: [
    'This pack has format {found}, and this Idlewright knows formats up to {known}. Update Idlewright.',
    '此数据包的格式版本为 {found}，而当前 Idlewright 最高支持 {known}。请更新 Idlewright。',
  ],
});
