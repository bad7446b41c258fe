import { text } from '#core/base/text/text.ts';
import { column, indexColumn, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';

export const categories = defineTable({
  name: 'categories',
  label: text('Categories', '菜品类别'),
  description: text('Kinds of dish, which modifiers and combos can aim at.', '菜品的种类，可作为加成和套餐的目标。'),
  columns: { name: nameColumn },
});

export const dishes = defineTable({
  name: 'dishes',
  label: text('Dishes', '菜品'),
  description: text('What stations cook and sell.', '工位制作和出售的菜品。'),
  columns: {
    name: nameColumn,
    tier: column(
      'integer',
      ['Tier', '档次'],
      [
        'The dish’s rung on the ladder, from 0. Value per second should rise with it.',
        '菜品所在的档次，从 0 开始。每秒价值应随档次上升。',
      ],
      { formula: 'index', required: true, min: 0 },
    ),
    category: column('reference', ['Category', '类别'], ['The kind of dish.', '菜品的种类。'], {
      target: 'categories',
    }),
    price: column(
      'number',
      ['Price', '售价'],
      [
        'What one sells for, before the station, its level, modifiers and the city.',
        '单份售价，尚未计入工位、等级、加成和城市倍率。',
      ],
      { required: true, above: 0, unit: 'amount' },
    ),
    cookSeconds: column(
      'number',
      ['Cook time', '烹饪时间'],
      ['How long one cooker takes to make one.', '一个灶台做一份所需的时间。'],
      { required: true, above: 0, unit: 'seconds' },
    ),
    unlockCost: column(
      'number',
      ['Unlock cost', '解锁费用'],
      [
        'What opening a station for it costs, before the station’s scale and the city.',
        '为它开放工位的费用，尚未计入工位倍率和城市倍率。',
      ],
      { required: true, min: 0, unit: 'amount' },
    ),
    valuePerSecond: column(
      'number',
      ['Value a second', '每秒价值'],
      ['Price ÷ cook time: what one cooker makes of it.', '售价 ÷ 烹饪时间：一个灶台的产出。'],
      { formula: 'price / cookSeconds', derived: true, required: true, unit: 'amount' },
    ),
  },
});

export const stations = defineTable({
  name: 'stations',
  mayBeUnfinished: true,
  namedAfter: 'dish',
  label: text('Stations', '工位'),
  description: text('Each template’s stations, in the order in which they open.', '各模板的工位，按开放顺序排列。'),
  parent: 'template',
  columns: {
    template: column(
      'reference',
      ['Template', '模板'],
      ['The restaurant that has the station.', '工位所属的餐厅模板。'],
      { target: 'templates', required: true },
    ),
    index: indexColumn,
    dish: column('reference', ['Dish', '菜品'], ['What the station cooks.', '该工位制作的菜品。'], {
      target: 'dishes',
      required: true,
    }),
    maxLevel: column(
      'integer',
      ['Maximum level', '最高等级'],
      ['The level at which the station is maxed.', '该工位达到此等级即为满级。'],
      { formula: 'template.maxLevel', required: true, min: 1, max: 10_000 },
    ),
    maxCookers: column(
      'integer',
      ['Most cookers', '灶台上限'],
      [
        'How many cookers the station can have, counting the one that it opens with.',
        '该工位最多可拥有的灶台数，包括开放时自带的一个。',
      ],
      { formula: 'settings.maxCookers', required: true, min: 1, max: 10_000 },
    ),
    scale: column(
      'number',
      ['Scale', '倍率'],
      ['Multiplies the dish’s price here, and by default its costs.', '该工位菜品售价的倍率，默认也用于其成本。'],
      { formula: 'template.stationRatio ^ index', required: true, above: 0, unit: 'amount' },
    ),
    openCost: column(
      'number',
      ['Cost to open', '开放费用'],
      [
        'What opening the station costs. The first one is open from the start.',
        '开放该工位的费用。第一个工位一开始就已开放。',
      ],
      { formula: 'dish.unlockCost * scale', required: true, min: 0, unit: 'amount' },
    ),
    levelCost: column(
      'rule',
      ['Level cost', '升级费用'],
      ['What it costs to go from level to the next.', '从 level 级升到下一级的费用。'],
      {
        inputs: ['level'],
        formula: 'levelCostFactor * dish.price * scale * levelCostGrowth ^ (level - 1)',
        required: true,
        unit: 'amount',
      },
    ),
    levelPrice: column(
      'rule',
      ['Level price', '等级售价倍率'],
      ['What the price is multiplied by at level.', '处于 level 级时售价的倍率。'],
      { inputs: ['level'], formula: 'levelPriceGrowth ^ (level - 1)', required: true },
    ),
    cookerCost: column(
      'rule',
      ['Cooker cost', '灶台费用'],
      [
        'What one more cooker costs, when the slot has totalCookers and this station has cookers.',
        '关卡共有 totalCookers 个灶台、本工位有 cookers 个时，再添一个的费用。',
      ],
      {
        inputs: ['totalCookers', 'cookers'],
        formula: 'cookerCostBase * scale * cookerCostGrowth ^ (totalCookers - 1)',
        required: true,
        unit: 'amount',
      },
    ),
  },
});

export const upgrades = defineTable({
  name: 'upgrades',
  mayBeUnfinished: true,
  label: text('Upgrades', '升级项'),
  description: text(
    'Things bought level by level, such as staff. What they do is in the modifiers.',
    '可逐级购买的项目，例如员工。其效果写在加成表中。',
  ),
  parent: 'template',
  columns: {
    name: nameColumn,
    template: column(
      'reference',
      ['Template', '模板'],
      ['The restaurant that offers it. Blank is every restaurant.', '提供该升级的餐厅模板。留空表示所有餐厅。'],
      { target: 'templates' },
    ),
    station: column(
      'reference',
      ['Station', '工位'],
      ['The station that must be open first, if any.', '必须先开放的工位（可不填）。'],
      { target: 'stations', goesWith: true },
    ),
    maxLevel: column(
      'integer',
      ['Maximum level', '最高等级'],
      ['How many times it can be bought.', '最多可以购买的次数。'],
      { default: 1, min: 1, max: 10_000 },
    ),
    cost: column(
      'rule',
      ['Cost', '费用'],
      [
        'What the next one costs when level have been bought, from 0.',
        '已购买 level 次（从 0 开始）时，下一次的费用。',
      ],
      { inputs: ['level'], required: true, unit: 'amount' },
    ),
  },
});
