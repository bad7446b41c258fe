import { defineMessages } from '#core/base/text/text.ts';

export const clickerMessages = defineMessages({
  tap: ['Tap', '点击'],
  tapHint: ['Generators with no manager run only while you tap.', '没有经理的生产者只在你点击时运行。'],
  generators: ['Generators', '生产者'],
  owned: ['× {count}', '× {count}'],
  towards: ['× {count} / {milestone}', '× {count} / {milestone}'],
  rate: ['{amount}/s', '{amount}/秒'],
  waiting: ['Needs you', '等你点击'],
  buy: ['Buy', '购买'],
  hire: ['Manager', '经理'],
  buyMost: ['Buy as many of {name} as you can afford', '购买所有买得起的{name}'],
  needs: ['Needs {count} × {name}', '需要 {count} 个{name}'],
  reset: ['{name} for {pay} {currency}', '{name}：获得 {pay} {currency}'],
  resetHint: ['Takes your coins and all that they bought.', '将失去金币及用金币购买的一切。'],
});
