import { text } from '#core/base/text/text.ts';
import { choices, column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

const MAX_WEIGHT = 1e12;

/** The columns that say what a reward or a drop gives. Exactly one is filled in. */
export const GIFT_KINDS = ['currency', 'perk', 'item', 'chest'] as const;
const DROP_GIFTS = ['currency', 'perk', 'item', 'givesChest'];
/** The table that each of those names a row of. */
export const GIFT_TABLES = { currency: 'currencies', perk: 'perks', item: 'items', chest: 'chests' } as const;
/** The columns that say what a wish is for. Exactly one is filled in. */
export const WISH_KINDS = ['perk', 'chest', 'item'] as const;

type Cells = Readonly<Record<string, unknown>>;

/** A row with none of these filled in waits for the first. */
const needOneOf = (names: readonly string[]) => (row: Cells) =>
  names.some((name) => (row[name] ?? '') !== '') ? [] : names.slice(0, 1);

export const currencies = defineTable({
  name: 'currencies',
  label: text('Currencies', '货币'),
  description: text(
    'What a player keeps from slot to slot, such as gems. Coins are not among them: those stay in their slot.',
    '玩家可以带到下一关卡的货币，例如宝石。金币不在其中：金币只留在所在关卡。',
  ),
  columns: {
    name: nameColumn,
    start: column('number', ['Starts with', '初始数量'], ['What a new player has.', '新玩家拥有的数量。'], {
      default: 0,
      min: 0,
      max: 1e300,
      unit: 'amount',
    }),
  },
});

const giftColumns = {
  currency: column(
    'reference',
    ['Gives currency', '给予货币'],
    ['It gives one of a currency, a perk, an item or a chest.', '货币、特权、道具、宝箱四者只填一项。'],
    { target: 'currencies', goesWith: true },
  ),
  perk: column('reference', ['Gives perk', '给予特权'], ['The perk whose levels it gives.', '给予其等级的特权。'], {
    target: 'perks',
    goesWith: true,
  }),
  item: column(
    'reference',
    ['Gives item', '给予道具'],
    ['The item that it gives. A timed boost starts at once.', '给予的道具。限时增益立即开始。'],
    { target: 'items', goesWith: true },
  ),
  chest: column(
    'reference',
    ['Gives chest', '给予宝箱'],
    ['The chest that it gives, which is opened at once.', '给予的宝箱，会立即开启。'],
    { target: 'chests', goesWith: true },
  ),
  amount: column(
    'rule',
    ['Amount', '数量'],
    [
      'How much or how many, from cityIndex and playerLevel. Parts of a perk, an item or a chest add up to whole ones.',
      '给予的数量，可使用 cityIndex 和 playerLevel。不足一个的特权、道具或宝箱会累积成整数。',
    ],
    { inputs: ['cityIndex', 'playerLevel'], default: 1, unit: 'amount' },
  ),
};

const gateToBuy = column(
  'reference',
  ['Gate', '功能解锁'],
  ['It cannot be bought until this gate opens.', '该功能解锁之前不能购买。'],
  { target: 'gates' },
);

export const priceCurrency = column(
  'reference',
  ['Currency', '货币'],
  ['What it is bought with. With none, it can only be won.', '用于购买的货币。留空则只能通过奖励获得。'],
  { target: 'currencies' },
);

export const priceCost = column('number', ['Cost', '价格'], ['What one costs.', '购买一个的价格。'], {
  above: 0,
  max: 1e300,
  unit: 'amount',
});

const needCost = ({ currency }: Cells) => [currency ? 'cost' : undefined];

export const rewards = defineTable({
  name: 'rewards',
  mayBeUnfinished: true,
  listNeeded: needOneOf(GIFT_KINDS),
  label: text('Rewards', '奖励'),
  description: text(
    'Every source of currencies, perks, items and chests: when it pays, and what.',
    '货币、特权、道具和宝箱的所有来源：何时发放，发放什么。',
  ),
  columns: {
    name: nameColumn,
    trigger: column(
      'enum',
      ['Trigger', '触发'],
      [
        'When it pays. Simulated players take a day’s adverts and dollars along with its daily rewards.',
        '何时发放。模拟玩家在领取每日奖励时，一并完成当天的广告和付费。',
      ],
      {
        default: 'slotCompleted',
        choices: choices({
          slotCompleted: ['Slot completed', '完成关卡'],
          cityCompleted: ['City completed', '完成城市'],
          star: ['Each star', '每颗星'],
          vip: ['Each VIP', '每位贵宾'],
          day: ['Each day', '每天'],
          advert: ['Each advert', '每次广告'],
          dollar: ['Each dollar', '每美元'],
        }),
      },
    ),
    slot: column('reference', ['In slot', '限定关卡'], ['It pays only in this slot.', '只在该关卡中发放。'], {
      target: 'slots',
      goesWith: true,
    }),
    city: column('reference', ['In city', '限定城市'], ['It pays only in this city.', '只在该城市中发放。'], {
      target: 'cities',
      goesWith: true,
    }),
    gate: column(
      'reference',
      ['Gate', '功能解锁'],
      ['It pays nothing until this gate opens.', '该功能解锁之前不发放。'],
      { target: 'gates' },
    ),
    ...giftColumns,
  },
});

export const perks = defineTable({
  name: 'perks',
  mayBeUnfinished: true,
  listNeeded: needCost,
  label: text('Perks', '特权'),
  description: text(
    'Permanent upgrades and gear, which a player keeps from slot to slot. What they do is in the modifiers.',
    '永久升级和装备，玩家可以带到之后的关卡。其效果写在加成表中。',
  ),
  columns: {
    name: nameColumn,
    currency: priceCurrency,
    cost: column(
      'rule',
      ['Cost', '价格'],
      ['What the next level costs when level are owned, from 0.', '已拥有 level 级（从 0 开始）时，下一级的价格。'],
      { inputs: ['level'], unit: 'amount' },
    ),
    maxLevel: column('integer', ['Maximum level', '最高等级'], ['How many levels it has.', '共有多少级。'], {
      default: 1,
      min: 1,
      max: 10_000,
    }),
    gate: gateToBuy,
    duplicateCurrency: column(
      'reference',
      ['Duplicate turns into', '重复转化为'],
      [
        'What a level that is won at the maximum turns into. With none, it is lost.',
        '满级后再获得的等级转化成的货币。留空则作废。',
      ],
      { target: 'currencies' },
    ),
    duplicateAmount: column(
      'number',
      ['Duplicate gives', '重复转化数量'],
      ['How much of that each such level gives.', '每个多余的等级转化的数量。'],
      { default: 0, min: 0, max: 1e300, unit: 'amount' },
    ),
  },
});

export const chests = defineTable({
  name: 'chests',
  mayBeUnfinished: true,
  listNeeded: needCost,
  label: text('Chests', '宝箱'),
  description: text('Draws from a list of drops, which are bought or won.', '从掉落列表中抽取，可购买或通过奖励获得。'),
  columns: {
    name: nameColumn,
    currency: priceCurrency,
    cost: priceCost,
    draws: column('integer', ['Draws', '抽取次数'], ['How many drops one chest gives.', '一个宝箱给出的掉落数。'], {
      default: 1,
      min: 1,
      max: 1000,
    }),
    pity: column(
      'integer',
      ['Pity', '保底'],
      [
        'After this many draws with nothing rare, the next is rare. Blank is no such promise.',
        '连续这么多次未抽到稀有掉落后，下一次必为稀有。留空表示没有保底。',
      ],
      { min: 1, max: 10_000 },
    ),
    gate: gateToBuy,
  },
});

export const drops = defineTable({
  name: 'drops',
  mayBeUnfinished: true,
  listNeeded: needOneOf(DROP_GIFTS),
  standsFor: DROP_GIFTS,
  label: text('Drops', '掉落'),
  description: text('What one draw from a chest can give.', '宝箱每次抽取可能给出的内容。'),
  parent: 'chest',
  columns: {
    name: nameColumn,
    chest: column('reference', ['Chest', '宝箱'], ['The chest that it is in.', '所属的宝箱。'], {
      target: 'chests',
      required: true,
    }),
    weight: column(
      'number',
      ['Weight', '权重'],
      [
        'Its odds, before pity, are its share of the chest’s weights. At 0 it is never drawn.',
        '不计保底时，概率等于其权重占宝箱总权重的比例。为 0 则不会被抽到。',
      ],
      { default: 1, min: 0, max: MAX_WEIGHT },
    ),
    rare: column('boolean', ['Rare', '稀有'], ['Pity promises one of these.', '保底时必出此类掉落。']),
    currency: giftColumns.currency,
    perk: giftColumns.perk,
    item: giftColumns.item,
    givesChest: giftColumns.chest,
    amount: giftColumns.amount,
  },
});

export const wishes = defineTable({
  name: 'wishes',
  mayBeUnfinished: true,
  listNeeded: needOneOf(WISH_KINDS),
  standsFor: WISH_KINDS,
  label: text('Wishes', '购买意愿'),
  description: text(
    'What a simulated player saves for, in order. In a currency with no wish left, they buy the cheapest perk level.',
    '模拟玩家按顺序攒钱购买的东西。某种货币没有剩余意愿时，购买最便宜的特权等级。',
  ),
  parent: 'policy',
  editorOnly: true,
  columns: {
    policy: column('reference', ['Policy', '玩家策略'], ['The simulated player.', '所属的模拟玩家。'], {
      target: 'policies',
      required: true,
    }),
    perk: column(
      'reference',
      ['Perk', '特权'],
      ['A wish is for one of a perk, a chest or an item.', '特权、宝箱、道具三者只填一项。'],
      { target: 'perks', goesWith: true },
    ),
    chest: column('reference', ['Chest', '宝箱'], ['The chest to buy.', '要购买的宝箱。'], {
      target: 'chests',
      goesWith: true,
    }),
    item: column('reference', ['Item', '道具'], ['The item or the boost to buy.', '要购买的道具或增益。'], {
      target: 'items',
      goesWith: true,
    }),
    upTo: column(
      'integer',
      ['Up to', '直到'],
      [
        'The perk’s level, or how many are bought in all. Blank is as many as can be had.',
        '特权的等级，或累计购买的个数。留空表示能买多少就买多少。',
      ],
      { min: 1 },
    ),
  },
});
