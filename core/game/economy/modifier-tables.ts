import { text } from '#core/base/text/text.ts';
import { choices, column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

type Detail = 'level' | 'station' | 'upgrade' | 'combo' | 'slot' | 'item' | 'perk' | 'dish' | 'category';

/** The cell that each condition and each target cannot do without. */
export const NEEDED: Partial<Record<string, Detail>> = {
  stationLevel: 'level',
  everyStationLevel: 'level',
  playerLevel: 'level',
  upgrade: 'upgrade',
  combo: 'combo',
  slotReached: 'slot',
  item: 'item',
  perk: 'perk',
  dish: 'dish',
  category: 'category',
};

export const modifiers = defineTable({
  name: 'modifiers',
  mayBeUnfinished: true,
  listNeeded: ({ condition, target }) => [NEEDED[String(condition)], NEEDED[String(target)]],
  label: text('Modifiers', '加成'),
  description: text(
    'Every bonus in the game: stars, milestones, staff, combos, gear and boosts. Each changes one stat while its condition holds.',
    '游戏中的所有加成：星级、里程碑、员工、套餐、装备和增益。每条在条件成立时改变一项属性。',
  ),
  parent: 'template',
  columns: {
    name: nameColumn,
    template: column(
      'reference',
      ['Template', '模板'],
      ['The restaurant in which it applies. Blank is every restaurant.', '生效的餐厅模板。留空表示所有餐厅。'],
      { target: 'templates' },
    ),
    stat: column('enum', ['Stat', '属性'], ['What it changes.', '要改变的属性。'], {
      default: 'price',
      choices: choices({
        price: ['Price', '售价'],
        speed: ['Speed', '速度'],
        cookers: ['Cookers', '灶台数'],
        cost: ['Cost', '成本'],
        tipRate: ['Tip rate', '小费率'],
        queuePlaces: ['Queue places', '排队位'],
        offlineCap: ['Offline cap', '离线上限'],
      }),
    }),
    operation: column(
      'enum',
      ['Operation', '运算'],
      [
        'A stat is (its base + all that is added) × all that multiplies it.',
        '属性 =（基础值 + 所有加法项）× 所有乘法项。',
      ],
      {
        default: 'multiply',
        choices: choices({ multiply: ['Multiply', '乘'], add: ['Add', '加'] }),
      },
    ),
    value: column(
      'rule',
      ['Value', '数值'],
      [
        'By how much. An upgrade applies it once for each level bought, with level from 1.',
        '改变的幅度。升级项每买一级应用一次，level 从 1 开始。',
      ],
      { inputs: ['level'], required: true },
    ),
    target: column(
      'enum',
      ['Target', '目标'],
      [
        'Which stations it changes. Its own station is the one that reached the level, or the upgrade’s.',
        '作用于哪些工位。“自身工位”指达到等级的工位，或升级项所属的工位。',
      ],
      {
        default: 'all',
        choices: choices({
          ownStation: ['Own station', '自身工位'],
          dish: ['A dish', '某个菜品'],
          category: ['A category', '某个类别'],
          all: ['All', '全部'],
        }),
      },
    ),
    condition: column('enum', ['Condition', '条件'], ['When it holds.', '何时生效。'], {
      default: 'always',
      choices: choices({
        always: ['Always', '始终'],
        stationLevel: ['Station level', '工位等级'],
        everyStationLevel: ['Every station’s level', '所有工位等级'],
        upgrade: ['Upgrade bought', '已购买升级项'],
        combo: ['Combo met', '达成套餐'],
        slotReached: ['Slot reached', '到达关卡'],
        playerLevel: ['Player level', '玩家等级'],
        item: ['Item in use', '道具生效中'],
      }),
    }),
    level: column(
      'integer',
      ['Level', '等级'],
      ['The station level or the player level to reach.', '需要达到的工位等级或玩家等级。'],
      { min: 1 },
    ),
    star: column(
      'boolean',
      ['Star', '星级'],
      ['The player sees it as one of a station’s stars.', '玩家看到的是工位的一颗星。'],
    ),
    station: column(
      'reference',
      ['Station', '工位'],
      [
        'The station that must reach the level. Blank is each station for itself.',
        '需要达到等级的工位。留空表示每个工位各自计算。',
      ],
      { target: 'stations', goesWith: { when: 'condition', is: 'stationLevel' } },
    ),
    upgrade: column('reference', ['Upgrade', '升级项'], ['The upgrade that must be bought.', '需要购买的升级项。'], {
      target: 'upgrades',
      goesWith: { when: 'condition', is: 'upgrade' },
    }),
    combo: column('reference', ['Combo', '套餐'], ['The combo that the menu must meet.', '菜单需要达成的套餐。'], {
      target: 'combos',
      goesWith: { when: 'condition', is: 'combo' },
    }),
    slot: column('reference', ['Slot', '关卡'], ['The slot that must have been reached.', '需要到达的关卡。'], {
      target: 'slots',
      goesWith: { when: 'condition', is: 'slotReached' },
    }),
    item: column(
      'reference',
      ['Item', '道具'],
      ['The item that the player must own or be using.', '玩家需要拥有或正在使用的道具。'],
      { target: 'items', goesWith: { when: 'condition', is: 'item' } },
    ),
    dish: column(
      'reference',
      ['Target dish', '目标菜品'],
      ['The dish, when the target is a dish.', '目标为菜品时，指定该菜品。'],
      { target: 'dishes', goesWith: { when: 'target', is: 'dish' } },
    ),
    category: column(
      'reference',
      ['Target category', '目标类别'],
      ['The category, when the target is a category.', '目标为类别时，指定该类别。'],
      { target: 'categories', goesWith: { when: 'target', is: 'category' } },
    ),
  },
});

export const combos = defineTable({
  name: 'combos',
  label: text('Combos', '套餐'),
  description: text(
    'Conditions on the menu. What each one gives is in the modifiers.',
    '针对菜单的条件。其奖励写在加成表中。',
  ),
  columns: {
    name: nameColumn,
    rule: column('enum', ['Rule', '规则'], ['What the menu must have.', '菜单需要满足的条件。'], {
      default: 'dishesOpen',
      choices: choices({
        dishesOpen: ['These dishes open', '开放指定菜品'],
        categoriesOpen: ['So many categories open', '开放若干类别'],
        cookersOnDish: ['So many cookers on one dish', '同一菜品有若干灶台'],
      }),
    }),
    count: column('integer', ['Count', '数量'], ['How many categories or cookers.', '所需的类别数或灶台数。'], {
      min: 1,
    }),
    dishes: column(
      'list',
      ['Dishes', '菜品'],
      [
        'The dishes that must all be open, or on which cookers count (none is any dish).',
        '必须全部开放的菜品，或计算灶台数的菜品（留空表示任意菜品）。',
      ],
      { item: 'reference', target: 'dishes' },
    ),
  },
});

export const items = defineTable({
  name: 'items',
  label: text('Shop items and boosts', '商店道具与增益'),
  description: text(
    'What a player gets outside the restaurant. What each one does is in the modifiers.',
    '玩家在餐厅之外获得的道具。其效果写在加成表中。',
  ),
  columns: {
    name: nameColumn,
    durationSeconds: column(
      'number',
      ['Lasts', '持续时间'],
      ['How long one use lasts. Blank is owned for good.', '每次使用持续多久。留空表示永久拥有。'],
      { above: 0, unit: 'seconds' },
    ),
  },
});
