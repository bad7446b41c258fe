import { text } from '#core/base/text/text.ts';
import { column, nameColumn } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';
import { STANCES } from './settings.ts';

const playerColumn = column('reference', ['Player', '玩家'], ['Whose it is.', '所属的玩家。'], {
  target: 'players',
  goesWith: true,
  required: true,
});

export const resources = defineTable({
  name: 'resources',
  label: text('Resources', '资源'),
  description: text('What players stockpile, buy, sell and send.', '玩家囤积、买卖和进贡的资源。'),
  columns: { name: nameColumn },
});

export const priceRules = defineTable({
  name: 'priceRules',
  mayBeUnfinished: true,
  label: text('Price rules', '价格规则'),
  description: text(
    'The resources that can be bought and sold. All players share each price, and every lot moves it.',
    '可以买卖的资源。所有玩家共用同一价格，每交易一手价格都会变动。',
  ),
  columns: {
    resource: column('reference', ['Resource', '资源'], ['What is bought and sold.', '买卖的资源。'], {
      target: 'resources',
      goesWith: true,
      required: true,
      unique: true,
    }),
    basePrice: column(
      'number',
      ['Base price', '基准价'],
      ['The base price of one lot at the start.', '开局时一手的基准价。'],
      { required: true, min: 0 },
    ),
    lotSize: column('number', ['Lot size', '每手数量'], ['How many units one lot is.', '一手包含多少单位。'], {
      formula: 'settings.lotSize',
      required: true,
      above: 0,
    }),
    step: column(
      'number',
      ['Step', '步长'],
      ['How far each lot moves the base price.', '每交易一手，基准价变动多少。'],
      { formula: 'priceStep', required: true, min: 0 },
    ),
    floor: column('number', ['Floor', '下限'], ['The lowest that the base price goes.', '基准价的最低值。'], {
      formula: 'priceFloor',
      required: true,
      min: 0,
    }),
    ceiling: column('number', ['Ceiling', '上限'], ['The highest that the base price goes.', '基准价的最高值。'], {
      formula: 'priceCeiling',
      required: true,
      min: 0,
    }),
    buyAt: column(
      'rule',
      ['Price to buy', '买入价'],
      ['What a lot costs at a base price.', '基准价为 base 时买入一手的价格。'],
      { inputs: ['base'], formula: 'buyPrice(base)', required: true },
    ),
    sellAt: column(
      'rule',
      ['Price to sell', '卖出价'],
      ['What a lot pays at a base price.', '基准价为 base 时卖出一手的所得。'],
      { inputs: ['base'], formula: 'sellPrice(base)', required: true },
    ),
  },
});

export const tradeRules = defineTable({
  name: 'tradeRules',
  label: text('Trade rule sets', '贸易规则'),
  description: text('How the distance between two markets turns into gold.', '两个市场之间的距离如何换算成黄金。'),
  columns: {
    name: nameColumn,
    distance: column(
      'rule',
      ['Distance', '距离'],
      [
        'The distance that counts, from the dx and dy between two markets’ centres.',
        '由两个市场中心的 dx 和 dy 算出的计价距离。',
      ],
      { inputs: ['dx', 'dy'], required: true },
    ),
    gold: column(
      'rule',
      ['Gold a trip', '每趟黄金'],
      [
        'What a trip pays, from that distance d, the map’s size, and the trader’s a and b.',
        '每趟的收入，由距离 d、地图边长 size 以及贸易单位的 a 和 b 算出。',
      ],
      { inputs: ['d', 'size', 'a', 'b'], required: true },
    ),
  },
});

export const players = defineTable({
  name: 'players',
  label: text('Players', '玩家'),
  description: text('Who owns markets and stockpiles.', '拥有市场和库存的玩家。'),
  columns: { name: nameColumn },
});

export const stockpiles = defineTable({
  name: 'stockpiles',
  mayBeUnfinished: true,
  label: text('Stockpiles', '初始库存'),
  description: text(
    'What each player starts with. Anything not listed starts at 0.',
    '各玩家的初始资源。未列出的为 0。',
  ),
  parent: 'player',
  columns: {
    player: playerColumn,
    resource: column('reference', ['Resource', '资源'], ['What is stockpiled.', '库存的资源。'], {
      target: 'resources',
      goesWith: true,
      required: true,
    }),
    amount: column('number', ['Amount', '数量'], ['How much, at the start.', '开局时的数量。'], {
      default: 0,
      min: 0,
      unit: 'amount',
    }),
  },
});

export const stances = defineTable({
  name: 'stances',
  label: text('Stances', '外交立场'),
  description: text(
    'How one player regards another. It need not be mutual; a market goes by its owner’s.',
    '一名玩家对另一名玩家的态度。双方可以不同；市场以其所有者的立场为准。',
  ),
  parent: 'player',
  columns: {
    player: playerColumn,
    toward: column('reference', ['Toward', '对象'], ['The other player.', '另一名玩家。'], {
      target: 'players',
      goesWith: true,
      required: true,
    }),
    stance: column('enum', ['Stance', '立场'], ['How the player regards them at the start.', '开局时对其的立场。'], {
      required: true,
      choices: STANCES,
    }),
  },
});

export const tradeRoutes = defineTable({
  name: 'tradeRoutes',
  label: text('Routes', '贸易路线'),
  description: text(
    'Kinds of trade, such as by land or by river. A trader and a post must share one.',
    '贸易的种类，例如陆路或水路。贸易单位与贸易站必须有共同的路线。',
  ),
  columns: { name: nameColumn },
});

export const containers = defineTable({
  name: 'containers',
  label: text('Containers', '货舱'),
  description: text('What a trader carries its earnings in.', '贸易单位装载收益的容器。'),
  columns: {
    name: nameColumn,
    resource: column(
      'reference',
      ['Holds', '装载资源'],
      ['The resource that a trip pays in.', '每趟贸易获得的资源。'],
      { target: 'resources', required: true },
    ),
  },
});

export const traders = defineTable({
  name: 'traders',
  label: text('Traders', '贸易单位'),
  description: text('The kinds of unit that travel between markets.', '在市场之间往返的单位种类。'),
  columns: {
    name: nameColumn,
    routes: column('list', ['Routes', '路线'], ['The routes that it can work.', '它可以走的路线。'], {
      item: 'reference',
      target: 'tradeRoutes',
      required: true,
    }),
    container: column(
      'reference',
      ['Container', '货舱'],
      ['What it carries its earnings in.', '它用来装载收益的货舱。'],
      { target: 'containers', required: true },
    ),
    storage: column(
      'list',
      ['Storage', '仓储'],
      ['The containers that it has. Its container must be among them.', '它拥有的货舱。贸易所用的货舱必须在其中。'],
      { item: 'reference', target: 'containers' },
    ),
    tilesPerSecond: column(
      'number',
      ['Speed', '速度'],
      ['How many tiles it covers in a second, in a straight line.', '每秒沿直线走过的格数。'],
      { default: 1, above: 0 },
    ),
    a: column('number', ['A', 'A'], ['The a of a rule set’s gold formula.', '贸易规则黄金公式中的 a。'], {
      formula: 'traderA',
      required: true,
      min: 0,
    }),
    b: column('number', ['B', 'B'], ['The b of a rule set’s gold formula.', '贸易规则黄金公式中的 b。'], {
      formula: 'traderB',
      required: true,
      above: 0,
    }),
  },
});

export const tradePosts = defineTable({
  name: 'tradePosts',
  label: text('Trade posts', '贸易站'),
  description: text('The kinds of building that traders call at.', '贸易单位停靠的建筑种类。'),
  columns: {
    name: nameColumn,
    routes: column('list', ['Routes', '路线'], ['The routes that it serves.', '它接受的路线。'], {
      item: 'reference',
      target: 'tradeRoutes',
      required: true,
    }),
    stances: column(
      'list',
      ['Accepts', '接受的立场'],
      [
        'Its owner’s stances toward the players that it lets in. Blank lets in all.',
        '所有者对来访玩家持哪些立场时才接待。留空表示全部接待。',
      ],
      { item: 'enum', choices: STANCES },
    ),
  },
});

export const markets = defineTable({
  name: 'markets',
  mayBeUnfinished: true,
  label: text('Markets', '市场'),
  description: text('Trade posts standing on the map.', '地图上的贸易站。'),
  columns: {
    name: nameColumn,
    player: playerColumn,
    post: column('reference', ['Post', '贸易站'], ['The kind of building.', '建筑的种类。'], {
      target: 'tradePosts',
      required: true,
    }),
    x: column('number', ['X', 'X'], ['Its centre, in tiles from the left.', '中心位置，距左边的格数。'], {
      required: true,
      min: 0,
    }),
    y: column('number', ['Y', 'Y'], ['Its centre, in tiles from the top.', '中心位置，距上边的格数。'], {
      required: true,
      min: 0,
    }),
  },
});

export const carts = defineTable({
  name: 'carts',
  mayBeUnfinished: true,
  label: text('Carts', '贸易车'),
  description: text(
    'Traders on the map. Each belongs to its home’s owner, and waits there until a scenario sends it out.',
    '地图上的贸易单位。归属于其本方市场的所有者，在情景下令之前停在那里。',
  ),
  columns: {
    name: nameColumn,
    trader: column('reference', ['Trader', '贸易单位'], ['The kind of unit.', '单位的种类。'], {
      target: 'traders',
      required: true,
    }),
    home: column('reference', ['Home', '本方市场'], ['Where it delivers.', '交货的市场。'], {
      target: 'markets',
      goesWith: true,
      required: true,
    }),
    far: column(
      'reference',
      ['Trades with', '目标市场'],
      ['Where it loads, unless an event names another market.', '装货的市场（事件可另行指定）。'],
      { target: 'markets', goesWith: true, required: true },
    ),
  },
});
