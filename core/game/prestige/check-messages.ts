import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  neverResets: [
    'No player resets, so the simulation says nothing of this. Give a policy a reset ratio, such as 1.',
    '没有玩家会转生，模拟结果不涉及它。请为某个玩家策略填写转生比例，例如 1。',
  ],
  neverReached: [
    'The first reset never pays: no player earns enough for it by the end of the campaign. {policy} earns {earned}, for which it gives {pay}.',
    '首次转生永远不划算：直到战役结束都没有玩家赚到足够的金币。{policy}共赚得 {earned}，对应收益为 {pay}。',
  ],
  buysNothing: [
    'The first reset never pays: no modifier counts {currency}, and nothing is bought with it.',
    '首次转生永远不划算：没有加成依据{currency}的余额，也没有东西用它购买。',
  ],
  tooLittle: [
    'The first reset never pays: the {gained} {currency} that it gives {policy} buy nothing, so the second life is no quicker.',
    '首次转生永远不划算：{policy}获得的 {gained} {currency}买不到任何东西，第二世不会更快。',
  ],
});
