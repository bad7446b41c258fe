import { text } from '#core/base/text/text.ts';
import { choices, column } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';
import type { Addition } from '#core/engine/systems/system.ts';
import { priceCost, priceCurrency } from './tables.ts';

// Each of these is also a view of the other system's table: `resolver.requireRow(itemPrices, key)`.

export const itemPrices = defineTable({
  name: 'items',
  label: text('Prices', '价格'),
  description: text('What an item is bought with.', '购买道具所需的货币。'),
  columns: { currency: priceCurrency, cost: priceCost },
});

export const policyHabits = defineTable({
  name: 'policies',
  label: text('Adverts and dollars', '广告与付费'),
  description: text('What a simulated player watches and pays.', '模拟玩家观看的广告和支付的金额。'),
  columns: {
    advertsPerDay: column(
      'number',
      ['Adverts a day', '每日广告'],
      ['How many adverts the player watches a day.', '玩家每天观看的广告数。'],
      { default: 0, min: 0, max: 1000 },
    ),
    dollarsPerDay: column(
      'number',
      ['Dollars a day', '每日付费'],
      ['How many dollars the player pays a day, on average.', '玩家平均每天支付的美元数。'],
      { default: 0, min: 0, max: 1_000_000 },
    ),
  },
});

export const modifierWallets = defineTable({
  name: 'modifiers',
  label: text('Perks and balances', '特权与余额'),
  description: text('What a modifier asks of the wallet.', '加成所依据的钱包内容。'),
  columns: {
    perk: column(
      'reference',
      ['Perk', '特权'],
      ['The perk that must be owned. It holds once for each level.', '需要拥有的特权。每一级生效一次。'],
      { target: 'perks', goesWith: { when: 'condition', is: 'perk' } },
    ),
    perCurrency: column(
      'reference',
      ['Per currency', '按货币余额'],
      ['The currency whose balance is count in the value.', '数值中的 count 即为该货币的余额。'],
      { target: 'currencies', goesWith: true },
    ),
  },
});

export const targetWallets = defineTable({
  name: 'targets',
  label: text('Currency and perk', '货币与特权'),
  description: text('What a target measures in the wallet.', '目标所衡量的钱包内容。'),
  columns: {
    currency: column('reference', ['Currency', '货币'], ['The currency that is measured.', '要衡量的货币。'], {
      target: 'currencies',
      goesWith: true,
    }),
    perk: column('reference', ['Perk', '特权'], ['The perk whose level is measured.', '要衡量等级的特权。'], {
      target: 'perks',
      goesWith: true,
    }),
  },
});

export const WALLET_METRICS = choices({
  balance: ['Balance', '余额'],
  currencyEarned: ['Currency earned', '货币获得'],
  currencySpent: ['Currency spent', '货币消耗'],
  perkLevel: ['Perk level', '特权等级'],
});

export const WALLET_ADDITIONS: readonly Addition[] = [
  { table: itemPrices.name, columns: itemPrices.columns },
  { table: policyHabits.name, columns: policyHabits.columns },
  {
    table: modifierWallets.name,
    columns: modifierWallets.columns,
    choices: { condition: choices({ perk: ['Perk owned', '拥有特权'] }) },
    inputs: { value: ['count'] },
  },
  { table: targetWallets.name, columns: targetWallets.columns, choices: { metric: WALLET_METRICS } },
];
