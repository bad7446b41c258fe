import { text } from '#core/base/text/text.ts';
import {
  choices,
  column,
  defineSettings,
  indexColumn,
  nameColumn,
  positionColumn,
} from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

/** Saves hold a slot's ID as a signed 32-bit integer. */
export const MAX_SLOT_ID = 2_147_483_647;

export const progressionSettings = defineSettings(['Progression', '进度'], {
  idOffset: column('integer', ['ID offset', 'ID 偏移'], ['Added to every slot ID.', '加到每个关卡 ID 上的数。'], {
    default: 0,
    min: 0,
  }),
  idStride: column(
    'integer',
    ['ID stride', 'ID 步长'],
    [
      'How far apart cities’ IDs are. A city must have fewer slots than this.',
      '相邻城市的 ID 间隔。每座城市的关卡数必须小于它。',
    ],
    { default: 100, min: 2 },
  ),
  cityCostExponent: column(
    'number',
    ['City cost exponent', '城市成本指数'],
    [
      'Costs scale by a city’s multiplier to this power. Above 1, later cities take longer.',
      '成本按城市倍率的此次幂增长。大于 1 时，越靠后的城市耗时越长。',
    ],
    { default: 1.25 },
  ),
  playerLevel: column(
    'rule',
    ['Player level', '玩家等级'],
    [
      'The player’s level, from slotsCompleted and citiesCompleted.',
      '玩家等级，由 slotsCompleted 和 citiesCompleted 算出。',
    ],
    {
      inputs: ['slotsCompleted', 'citiesCompleted'],
      formula: 'slotsCompleted + 1',
      required: true,
    },
  ),
});

export const cities = defineTable({
  name: 'cities',
  label: text('Cities', '城市'),
  description: text('The cities of the campaign, in play order.', '战役中的城市，按游玩顺序排列。'),
  columns: {
    name: nameColumn,
    index: indexColumn,
    round: column(
      'integer',
      ['Round', '轮次'],
      ['Which time round the world this is, from 1.', '这是第几轮环游，从 1 开始。'],
      { default: 1, min: 1 },
    ),
    skin: column(
      'text',
      ['Skin', '皮肤'],
      ['The look of the city in this round, such as snow.', '城市在本轮的外观，例如雪景。'],
    ),
    tutorial: column(
      'boolean',
      ['Tutorial', '教学'],
      [
        'Each slot of a tutorial city should bring in exactly one new mechanic.',
        '教学城市的每个关卡应当恰好引入一个新机制。',
      ],
    ),
    mult: column(
      'number',
      ['Price multiplier', '售价倍率'],
      ['Multiplies every price in the city.', '该城市所有售价的倍率。'],
      { formula: 'cityMult(index)', required: true, above: 0 },
    ),
    costMult: column(
      'number',
      ['Cost multiplier', '成本倍率'],
      ['Multiplies every cost in the city.', '该城市所有成本的倍率。'],
      { formula: 'mult ^ cityCostExponent', required: true, above: 0 },
    ),
  },
});

export const slots = defineTable({
  name: 'slots',
  mayBeUnfinished: true,
  idColumn: 'id',
  label: text('Slots', '关卡'),
  description: text(
    'The restaurants that a player works through. Each places a template in a city.',
    '玩家依次经营的餐厅。每个关卡把一个模板放进一座城市。',
  ),
  parent: 'city',
  columns: {
    id: column(
      'integer',
      ['ID', 'ID'],
      [
        'What players’ saves hold. It comes from the city and the position, so inserting a slot changes later IDs.',
        '玩家存档中保存的编号。由城市和位置算出，插入关卡会改变其后的 ID。',
      ],
      { formula: 'slotId(city.index, position)', derived: true, required: true },
    ),
    city: column('reference', ['City', '城市'], ['The city that the slot is in.', '关卡所在的城市。'], {
      target: 'cities',
      required: true,
    }),
    position: positionColumn,
    template: column('reference', ['Template', '模板'], ['The restaurant that stands here.', '此处使用的餐厅模板。'], {
      target: 'templates',
      required: true,
    }),
    layout: column(
      'reference',
      ['Layout', '布局'],
      [
        'The floor plan. With none, there is no carry time and no seat limit.',
        '平面布局。不设布局则没有送餐时间和座位上限。',
      ],
      { target: 'layouts' },
    ),
    name: { ...nameColumn, formula: 'template.name' },
    endless: column(
      'boolean',
      ['Endless', '无尽'],
      ['The slot is never complete, so play stays here.', '该关卡永不完成，玩家会一直留在这里。'],
    ),
  },
});

export const templates = defineTable({
  name: 'templates',
  label: text('Templates', '模板'),
  description: text('Restaurants, each authored once and reused by slots.', '餐厅模板：制作一次，供多个关卡复用。'),
  columns: {
    name: nameColumn,
    kind: column('enum', ['Kind', '类型'], ['The size of the restaurant.', '餐厅的规模。'], {
      default: 'restaurant',
      choices: choices({
        smallStand: ['Small stand', '小摊'],
        bigStand: ['Big stand', '大摊'],
        foodTruck: ['Food truck', '餐车'],
        cafe: ['Café', '咖啡馆'],
        driveThrough: ['Drive-through', '汽车餐厅'],
        restaurant: ['Restaurant', '餐厅'],
        bigRestaurant: ['Big restaurant', '大型餐厅'],
      }),
    }),
    maxLevel: column(
      'integer',
      ['Maximum level', '最高等级'],
      ['The level at which a station is maxed.', '工位达到此等级即为满级。'],
      { default: 25, min: 1, max: 10_000 },
    ),
    stationRatio: column(
      'number',
      ['Station ratio', '工位倍率'],
      [
        'How many times dearer each station is than the one before, in price and in cost.',
        '每个工位的售价和成本是前一个的多少倍。',
      ],
      { formula: 'settings.stationRatio', required: true, above: 0 },
    ),
    startCoins: column(
      'number',
      ['Start coins', '初始金币'],
      ['What the player starts with. Coins do not carry over between slots.', '玩家的初始金币。金币不会带到下一关卡。'],
      { formula: 'settings.startCoins', required: true, min: 0, unit: 'amount' },
    ),
    anyOrder: column(
      'boolean',
      ['Open in any order', '任意顺序开放'],
      ['Stations may be opened in any order, not only first to last.', '工位可以按任意顺序开放，而不必从前到后。'],
    ),
    mechanics: column(
      'list',
      ['Mechanics', '机制'],
      ['The mechanics that a player meets here.', '玩家在此会遇到的机制。'],
      { item: 'reference', target: 'mechanics' },
    ),
  },
});

export const mechanics = defineTable({
  name: 'mechanics',
  label: text('Mechanics', '机制'),
  description: text('The things that a player has to learn, which templates list.', '玩家需要学会的玩法，由模板列出。'),
  columns: {
    name: nameColumn,
    description: column('text', ['Description', '说明'], ['What the player learns.', '玩家会学到什么。']),
  },
});

export const overrides = defineTable({
  name: 'overrides',
  mayBeUnfinished: true,
  isAttachment: true,
  namedAfter: 'address',
  label: text('Slot overrides', '关卡覆盖'),
  description: text(
    'Values that differ from the template’s in one slot. Whatever depends on them follows, in that slot alone.',
    '某个关卡中与模板不同的值。依赖它们的值只在该关卡中随之改变。',
  ),
  parent: 'slot',
  columns: {
    slot: column('reference', ['Slot', '关卡'], ['The slot in which the value differs.', '使用不同取值的关卡。'], {
      target: 'slots',
      required: true,
    }),
    address: column(
      'address',
      ['Cell', '单元格'],
      ['The cell to override, such as templates.Diner.maxLevel.', '要覆盖的单元格，例如 templates.Diner.maxLevel。'],
      { required: true },
    ),
    value: column(
      'raw',
      ['Value', '值'],
      [
        'What the cell holds in this slot. A formula is read as if it stood in that cell.',
        '该单元格在此关卡中的值。公式按写在该单元格中的方式求值。',
      ],
      { required: true },
    ),
  },
});

export const gates = defineTable({
  name: 'gates',
  label: text('Gates', '功能解锁'),
  description: text(
    'Side features, each unlocked at a slot or at a player level.',
    '附加功能，各自在某个关卡或玩家等级解锁。',
  ),
  columns: {
    name: nameColumn,
    slot: column(
      'reference',
      ['At slot', '解锁关卡'],
      ['Unlocks on reaching this slot, wherever the slot is moved.', '到达该关卡时解锁；关卡移动后依然跟随。'],
      { target: 'slots' },
    ),
    slotId: column(
      'integer',
      ['Slot ID', '关卡 ID'],
      [
        'The ID of that slot, which the game compares with the highest one reached.',
        '该关卡的 ID，游戏用它与已到达的最高 ID 比较。',
      ],
      { formula: 'if(isblank(slot), blank(), slot.id)', derived: true },
    ),
    playerLevel: column(
      'integer',
      ['At player level', '解锁等级'],
      ['Unlocks at this player level instead.', '改为在此玩家等级解锁。'],
      { min: 1 },
    ),
  },
});
