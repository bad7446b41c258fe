import { type Text, text } from '#core/base/text/text.ts';

/** What the window says of a restaurant, in English and Chinese, and then what it says of a clicker. */
export const CLICKER_WORDS: readonly (readonly [string, string, string, string])[] = [
  ['Restaurants', '餐厅', 'Game', '游戏'],
  ['Restaurant', '餐厅', 'Game', '游戏'],
  ['Stations', '工位', 'Generator costs', '生产者费用'],
  ['Dishes', '菜品', 'Generator outputs', '生产者产出'],
  ['Station opens', '开放工位', 'New generator', '新生产者'],
  ['Dishes open', '已开放菜品', 'Kinds of generator', '生产者种类'],
  ['Income share by dish', '各菜品的收入占比', 'Income share by generator', '各生产者的收入占比'],
  ['Sales', '销售', 'Generators', '生产者'],
  ['Start this restaurant again', '重新开始这家餐厅', 'Start a new game', '重新开始游戏'],
  [
    'No restaurant uses the selection yet.',
    '还没有餐厅用到所选内容。',
    'The game does not use the selection yet.',
    '游戏还没有用到所选内容。',
  ],
  ['All stations at full speed', '所有工位满负荷', 'All generators running', '所有生产者都在运行'],
  [
    'Each station at full speed: price × dishes a second',
    '各工位满负荷：售价 × 每秒出餐数',
    'Each generator while it runs: output ÷ time',
    '各生产者运行时：产出 ÷ 时间',
  ],
  [
    'What a player gets outside the restaurant. What each one does is in the modifiers.',
    '玩家在餐厅之外获得的道具。其效果写在加成表中。',
    'What a player gets besides what coins buy. What each one does is in the modifiers.',
    '玩家在金币之外获得的道具。其效果写在加成表中。',
  ],
  ['Dish price', '菜品售价', 'Output of one', '单个产出'],
  ['Cook time', '烹饪时间', 'Time', '时间'],
  ['Seconds for a dish', '每份耗时（秒）', 'Seconds for an output', '每次产出耗时（秒）'],
  ['Level cost growth', '升级费用增长', 'Usual cost growth', '默认费用增长'],
  [
    'Each level costs this many times the last.',
    '每一级的费用是上一级的多少倍。',
    'The growth of a generator that has none of its own.',
    '未单独设置增长的生产者使用此值。',
  ],
  ['Price', '售价', 'Output', '产出'],
  ['Target dish', '目标菜品', 'Target generator', '目标生产者'],
  ['A dish', '某个菜品', 'A generator', '某个生产者'],
  ['Own station', '自身工位', 'Own generator', '自身生产者'],
  ['Station level', '工位等级', 'Number owned', '拥有数'],
  ['Every station’s level', '所有工位等级', 'Number owned of all', '所有生产者的拥有数'],
  ['VIPs', '贵宾', 'Random bonus', '随机奖励'],
  ['Set up VIPs', '设置贵宾', 'Set up a random bonus', '设置随机奖励'],
  ['Serve the VIP', '接待贵宾', 'Take the bonus', '领取奖励'],
  ['VIP', '贵宾', 'Bonus', '奖励'],
  ['VIP pays', '贵宾付款', 'Random bonus pays', '随机奖励金额'],
  ['Shortest VIP gap', '贵宾最短间隔', 'Shortest gap between bonuses', '随机奖励最短间隔'],
  ['Longest VIP gap', '贵宾最长间隔', 'Longest gap between bonuses', '随机奖励最长间隔'],
  ['Endless slots are played for', '无尽关卡模拟时长', 'Simulated for', '模拟时长'],
  [
    'The template has no stations.',
    '该模板没有工位。',
    'There are no generators. Type a name in the blank row to add one.',
    '还没有生产者。在空白行输入名称即可添加。',
  ],
];

/** The same for a part of a sentence, which may have names and numbers around it. */
export const CLICKER_PHRASES: typeof CLICKER_WORDS = [
  [' in a slot, a city or the whole campaign,', '在一个关卡、一座城市或整个战役中，', '', ''],
  ['stays in an endless slot', '在无尽关卡中停留', 'plays', '游玩'],
  ['On opening this costs', '开放时费用为', 'The first one costs', '第一个的费用为'],
  ['its first station', '第一个工位', 'its first generator', '第一个生产者'],
  ['a station that runs', '自动运转的工位', 'a generator that runs', '自动运转的生产者'],
  ['this station’s', '该工位的', 'this generator’s', '该生产者的'],
  ['None of the stations', '作用的工位', 'None of the generators', '作用的生产者'],
  ['manual stations', '手动工位', 'manual generators', '手动生产者'],
  ['the station that must', '该等级的工位', 'the generator that must', '该等级的生产者'],
  ['no station or currency', '工位或货币', 'no generator or currency', '生产者或货币'],
  ['a station’s level or a balance', '工位等级或货币余额', 'a generator or a balance', '生产者数量或货币余额'],
  ['the whole restaurant', '整个餐厅', 'the whole game', '整个游戏'],
  ['no restaurant has both', '没有哪家餐厅既有', 'the game does not have both', '游戏并非既有'],
  ['A new dish should', '新菜品应当', 'A new generator should', '新生产者应当'],
  ['A VIP pays', '贵宾支付', 'A random bonus pays', '随机奖励支付'],
  ['there are no VIPs', '则没有贵宾', 'there is none', '则没有随机奖励'],
  ['serving one VIP', '接待一位贵宾后，下一位', 'taking one bonus', '领取一次奖励后，下一次'],
];

function sayPhrases(words: Text): Text {
  let said = words;
  for (const [en, zh, newEn, newZh] of CLICKER_PHRASES)
    if (said.en.includes(en) && said.zh.includes(zh))
      said = text(said.en.replace(en, newEn), said.zh.replace(zh, newZh));
  return said;
}

const BY_ENGLISH = new Map(CLICKER_WORDS.map(([en, zh, ...said]) => [en, { zh, said: text(...said) }]));

/** The parts of a place's name, as in "Dishes › Mill › Price", that the page of generators calls otherwise. */
const PLACE_WORDS: Readonly<Record<string, string>> = {
  ...{ Stations: 'Generators', Dishes: 'Generators', 工位: '生产者', 菜品: '生产者' },
  ...{ Price: 'Output', 'Cook time': 'Time', 'Unlock cost': 'Cost', 'Cost to open': 'Cost', 'Level cost': 'Growth' },
  ...{ 售价: '产出', 烹饪时间: '时间', 解锁费用: '费用', 开放费用: '费用', 升级费用: '增长' },
};
const PLACE = /^(Stations|Dishes|工位|菜品)( › [^›]*)(?:(› )([^›:：]+))?/;

function sayPlace(place: string): string {
  return place.replace(PLACE, (_, table: string, row: string, mark = '', column = '') =>
    [PLACE_WORDS[table], row, mark, Object.hasOwn(PLACE_WORDS, column) ? PLACE_WORDS[column] : column].join(''),
  );
}

/** Both languages must match, so a designer's own words, which are the same in both, never change. */
export function sayOfClicker(words: Text): Text {
  if (words.en === words.zh) return words;
  if (PLACE.test(words.en)) return sayPhrases(text(sayPlace(words.en), sayPlace(words.zh)));
  const found = BY_ENGLISH.get(words.en);
  return found?.zh === words.zh ? found.said : sayPhrases(words);
}
