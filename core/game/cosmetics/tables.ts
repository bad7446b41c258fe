import { text } from '#core/base/text/text.ts';
import { column, defineSettings, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

const MAX_WEIGHT = 1e12;

export const rarities = defineTable({
  name: 'rarities',
  isPlainData: true,
  label: text('Rarities', '稀有度'),
  description: text(
    'What the cosmetics of one rarity have in common, unless one says otherwise.',
    '同一稀有度的外观共用的数值（单个外观可另行设置）。',
  ),
  columns: {
    name: nameColumn,
    weight: column(
      'number',
      ['Weight', '权重'],
      ['The weight in the draw of each cosmetic of this rarity.', '该稀有度下每个外观的抽取权重。'],
      { default: 1, min: 0, max: MAX_WEIGHT },
    ),
    duplicatePearls: column(
      'integer',
      ['Duplicate gives', '重复转化'],
      ['The pearls that a duplicate turns into.', '抽到重复外观时转化的珍珠数。'],
      { default: 0, min: 0 },
    ),
    pearlPrice: column(
      'integer',
      ['Pearl price', '珍珠价格'],
      ['The pearls that buy one. At 0 it is not for sale.', '兑换一个所需的珍珠数。为 0 则不可兑换。'],
      { default: 0, min: 0 },
    ),
  },
});

export const cosmetics = defineTable({
  name: 'cosmetics',
  isPlainData: true,
  label: text('Cosmetics', '外观'),
  description: text(
    'The pool that draws come from. A cosmetic changes how the game looks, and never what it earns.',
    '抽取的奖池。外观只改变画面，绝不影响收益。',
  ),
  columns: {
    name: nameColumn,
    rarity: column(
      'reference',
      ['Rarity', '稀有度'],
      ['Where its weight and its pearls come from.', '其权重和珍珠数值的来源。'],
      { target: 'rarities', required: true },
    ),
    weight: column(
      'number',
      ['Weight', '权重'],
      [
        'Its odds are its share of all the weights. At 0 it is never drawn.',
        '概率等于其权重占总权重的比例。为 0 则不会被抽到。',
      ],
      { formula: 'rarity.weight', required: true, min: 0, max: MAX_WEIGHT },
    ),
    duplicatePearls: column(
      'integer',
      ['Duplicate gives', '重复转化'],
      ['The pearls that a duplicate turns into.', '重复抽到时转化的珍珠数。'],
      { formula: 'rarity.duplicatePearls', required: true, min: 0 },
    ),
    pearlPrice: column(
      'integer',
      ['Pearl price', '珍珠价格'],
      ['The pearls that buy it. At 0 it is not for sale.', '兑换它所需的珍珠数。为 0 则不可兑换。'],
      { formula: 'rarity.pearlPrice', required: true, min: 0 },
    ),
  },
});

export const drawMilestones = defineTable({
  name: 'drawMilestones',
  isPlainData: true,
  label: text('Milestone draws', '里程碑抽取'),
  description: text('Extra draws that a player is given once.', '玩家一次性获得的额外抽取次数。'),
  columns: {
    name: nameColumn,
    day: column(
      'integer',
      ['On day', '达成天数'],
      ['The day, from 1, on which a typical player reaches it.', '一般玩家在第几天达成（从 1 开始）。'],
      { default: 1, min: 1 },
    ),
    draws: column('integer', ['Draws', '抽取次数'], ['How many draws it gives.', '获得的抽取次数。'], {
      default: 1,
      min: 1,
      max: 1000,
    }),
  },
});

export const drawSettings = defineSettings(['Cosmetic draws', '外观抽取'], {
  freeDrawsPerDay: column(
    'integer',
    ['Free draws a day', '每日免费抽取'],
    ['The draws that every player gets each day.', '每位玩家每天获得的抽取次数。'],
    { default: 1, min: 0, max: 100 },
  ),
  advertDrawsPerDay: column(
    'integer',
    ['Advert draws a day', '每日广告抽取'],
    ['The draws that a player can add each day by watching adverts.', '玩家每天通过看广告额外获得的抽取次数。'],
    { default: 1, min: 0, max: 100 },
  ),
});
