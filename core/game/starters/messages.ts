import { defineMessages } from '#core/base/text/text.ts';

export const messages = defineMessages({
  restaurant: ['Restaurant tycoon', '餐厅经营'],
  restaurantAbout: ['Two cities of stands and cafés, with stars and staff.', '两座城市的小摊和咖啡馆，带星级和员工。'],
  clicker: ['Clicker', '点击放置'],
  clickerAbout: [
    'Four generators, with taps, managers, milestones and upgrades.',
    '四个生产者，带点击、经理、里程碑和升级项。',
  ],
  market: ['Market', '市场'],
  marketAbout: [
    'Two traders, a cart, and prices that move with every trade.',
    '两名玩家、一辆贸易车，以及随交易变动的价格。',
  ],
  tables: ['Only tables', '仅表格'],
  tablesAbout: ['Your own tables, formulas and packs, with no simulator.', '你自己的表格、公式和数据包，不含模拟器。'],
});

/** The names of the rows that a new project starts with. */
export const rowNames = defineMessages({
  active: ['Active', '活跃玩家'],
  idle: ['Idle', '挂机玩家'],
  casual: ['Casual', '休闲玩家'],

  harbour: ['Harbour', '港口'],
  hills: ['Hills', '山城'],
  stand: ['Juice stand', '果汁摊'],
  cafe: ['Café', '咖啡馆'],
  lemonade: ['Lemonade', '柠檬水'],
  coffee: ['Coffee', '咖啡'],
  cake: ['Cake', '蛋糕'],
  star: ['Star', '星级'],
  helper: ['Helper', '帮手'],

  farm: ['Farm', '农场'],
  henCoop: ['Hen coop', '鸡舍'],
  beehive: ['Beehive', '蜂箱'],
  orchard: ['Orchard', '果园'],
  dairy: ['Dairy', '奶牛场'],
  betterFeed: ['Better feed', '优质饲料'],
  pollination: ['Pollination', '授粉'],
  gloves: ['Work gloves', '劳动手套'],

  blueTown: ['Blue town', '蓝方城镇'],
  orangeTown: ['Orange town', '橙方城镇'],
  cart: ['Cart', '贸易车'],
  marketDay: ['Market day', '赶集日'],

  monsters: ['Monsters', '怪物'],
  name: ['Name', '名称'],
  level: ['Level', '等级'],
  health: ['Health', '生命值'],
  healthGrowth: ['Health growth', '生命值增长'],
  slime: ['Slime', '史莱姆'],
  wolf: ['Wolf', '狼'],
  troll: ['Troll', '巨魔'],
});
