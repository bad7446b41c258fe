import { text } from '#core/base/text/text.ts';
import { choices, column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';
import type { Addition } from '#core/engine/systems/system.ts';

export const resets = defineTable({
  name: 'resets',
  mayBeUnfinished: true,
  label: text('Resets', '转生'),
  description: text(
    'Ways to start again for a currency. A reset takes coins, levels, cookers and upgrades. Wallets, perks, items and open gates stay.',
    '重新开始以换取货币的方式。转生会清空金币、等级、灶台和升级项；钱包、特权、道具和已解锁的功能保留。',
  ),
  columns: {
    name: nameColumn,
    currency: column('reference', ['Currency', '货币'], ['What it pays.', '转生获得的货币。'], {
      target: 'currencies',
      required: true,
    }),
    gain: column(
      'rule',
      ['Gain', '收益'],
      [
        'What it pays, rounded down, from lifeEarned and lifetimeEarned in coins. It must never fall as they rise.',
        '获得的数量（向下取整），由金币收入 lifeEarned 和 lifetimeEarned 算出。二者增加时它不得减少。',
      ],
      { inputs: ['lifeEarned', 'lifetimeEarned'], required: true, unit: 'amount' },
    ),
    cumulative: column(
      'boolean',
      ['Cumulative', '累计'],
      ['It pays the gain less all that it has paid so far.', '实际获得的是收益减去此前已获得的总数。'],
    ),
    scope: column('enum', ['Scope', '范围'], ['Where the player starts again.', '玩家从何处重新开始。'], {
      default: 'slot',
      choices: choices({ slot: ['This slot', '当前关卡'], campaign: ['The first slot', '第一个关卡'] }),
    }),
    gate: column(
      'reference',
      ['Gate', '功能解锁'],
      ['Nobody can reset until this gate opens.', '该功能解锁之前不能转生。'],
      { target: 'gates' },
    ),
  },
});

export const policyResets = defineTable({
  name: 'policies',
  label: text('Resetting', '转生时机'),
  description: text('When a simulated player resets.', '模拟玩家何时转生。'),
  columns: {
    resetRatio: column(
      'number',
      ['Reset ratio', '转生比例'],
      [
        'The player resets once it pays this many times all that it has paid so far. Blank never resets.',
        '当本次收益达到此前总收益的这一倍数时转生。留空表示从不转生。',
      ],
      { min: 0 },
    ),
    resetAtLeast: column(
      'number',
      ['Reset for at least', '最低转生收益'],
      ['The least for which the player resets.', '玩家愿意转生的最低收益。'],
      { default: 1, min: 0, unit: 'amount' },
    ),
  },
});

export const targetLives = defineTable({
  name: 'targets',
  label: text('Life', '轮回'),
  description: text('Which life a target measures.', '目标所衡量的轮回。'),
  columns: {
    life: column(
      'integer',
      ['Life', '第几世'],
      [
        'The life whose length is measured, from 1. Blank is the last that has ended.',
        '要衡量时长的是第几世，从 1 开始。留空表示最近结束的一世。',
      ],
      { min: 1 },
    ),
  },
});

export const LIFE_METRICS = choices({
  lives: ['Lives finished', '转生次数'],
  lifeSeconds: ['Length of a life', '一世的时长'],
});

export const RESET_ADDITIONS: readonly Addition[] = [
  { table: policyResets.name, columns: policyResets.columns },
  { table: targetLives.name, columns: targetLives.columns, choices: { metric: LIFE_METRICS } },
];
