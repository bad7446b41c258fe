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
];

const BY_ENGLISH = new Map(CLICKER_WORDS.map(([en, zh, ...said]) => [en, { zh, said: text(...said) }]));

/** The parts of a place's name, as in "Dishes › Mill › Price", that the page of generators calls otherwise. */
const PLACE_WORDS: Readonly<Record<string, string>> = {
  ...{ Stations: 'Generators', Dishes: 'Generators', 工位: '生产者', 菜品: '生产者' },
  ...{ Price: 'Output', 'Cook time': 'Time', 'Unlock cost': 'Cost', 'Level cost': 'Growth' },
  ...{ 售价: '产出', 烹饪时间: '时间', 解锁费用: '费用', 升级费用: '增长' },
};
const PLACE = /^(Stations|Dishes|工位|菜品)( › [^›]*)(?:(› )([^›:：]+))?/;

function sayPlace(place: string): string {
  return place.replace(PLACE, (_, table: string, row: string, mark = '', column = '') =>
    [PLACE_WORDS[table], row, mark, Object.hasOwn(PLACE_WORDS, column) ? PLACE_WORDS[column] : column].join(''),
  );
}

/** Both languages must match, so a designer's own words, which are the same in both, never change. */
export function sayOfClicker(words: Text): Text {
  if (words.en !== words.zh && PLACE.test(words.en)) return text(sayPlace(words.en), sayPlace(words.zh));
  const found = BY_ENGLISH.get(words.en);
  return found?.zh === words.zh ? found.said : words;
}
