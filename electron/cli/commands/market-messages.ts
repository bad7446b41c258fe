import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  summary: ['play a market scenario and print its ledger', '推演一个市场情景并输出账本'],
  scenario: ['the key of the scenario', '情景的键'],
  noMarket: ['This project does not use the market system.', '该项目没有启用市场系统。'],
  time: ['Time', '时间'],
  player: ['Player', '玩家'],
  resource: ['Resource', '资源'],
  amount: ['Amount', '数量'],
  balance: ['Balance', '余额'],
  reason: ['Reason', '原因'],
});
