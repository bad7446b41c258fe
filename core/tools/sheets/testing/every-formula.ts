import type { JsonObject } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';

const NUMBERS = [
  'price * growth ^ index - -position + 5%',
  '-price ^ 2 + 2 ^ 3 ^ 2 / (price - (1 - growth))',
  'if(index = 0, 6, prev.price * growth)',
  'if(isBlank(prev), 0, prev.price) + this.price',
  'if(and(index > 0, prev.price > 3), 1, 2) + if(or(index = 0, prev.fresh), 10, 20)',
  'goods.tea.price + goods["Tea"].price * settings.growth + shops[shop].rent',
  'shop.rent + shop.index + favourite.price',
  'ifError(pair.price, -1) + ifError(1 / (price - 4), 7)',
  'bonus',
  'bonus * 2 + fresh + sometimes',
  'sum(goods.price) + average(goods.bonus) + median(goods.price) + product(shops.rent, 2) + max(goods.bonus, price)',
  'sum(template.stations.size) + 100 * max(template.stations.size) + min(template.stations.size) + average(template.stations.size)',
  'count(template.stations) + 10 * count(template.stations.spare) + 100 * count(goods.sometimes, bonus, goods)',
  'median(templates.Stand.stations.size) + index(templates.Stand.stations.size, 2) + index(goods, 2).price',
  'large(goods.price, 2) + small(goods.price, 1) + rank(price + 1, goods.bonus) + rank(price, goods.price, true)',
  'sumProduct(goods.price, goods.bonus) + sum(list(1, "a", price))',
  'countIf(goods.price, ">4.5") + 10 * countIf(goods.shop, shop) + 100 * countIf(goods.fresh, true)',
  'sumIf(goods.price, "<=" & price) + averageIf(goods.shop, "<>south", goods.price) + sumIf(template.stations.size, ">2")',
  'minIfs(goods.price, goods.shop, shop) + maxIfs(goods.price, goods.price, "<" & price) + countIfs(goods.price, price)',
  'sumIfs(goods.price, goods.shop, shop, goods.price, ">3") + sumIf(goods.index, "<=" & index, goods.price) + averageIfs(goods.price, goods.shop, shop)',
  'xlookup(key, goods.key, goods.price) + xlookup("NORTH", shops.key, shops.rent, 1000) + match(shop, shops.key)',
  'lookup(price + 0.5, goods.price, goods.index) + lookup(price, list(9, 3), list(20, 10), 0)',
  'ramp(price) + RAMP(index) + stations.urn.levelCost(price)',
  'round(price / 3) + round(price / 3, 2) + roundUp(-price / 3) + roundDown(price / 3, 1) + trunc(-price / 3)',
  'floor(-price / 3) + floor(price, 0.7) + ceiling(price * 1.1) + ceil(-price, 4) + int(-growth) + mround(-price, 3)',
  'roundSig(price * 1234.5, 2) + clamp(price, 3, 6) + mod(-price, 3) + quotient(price, -3) + sign(-price) + abs(-price)',
  'sqrt(price) + pow(price, growth) + power(2, price) + exp(growth) + ln(price) + log(price) + log(price, 2) + log10(price) + pi()',
  'bulkCost(price, growth, index, 3) + maxAffordable(price, growth, index, 500)',
  'ifs(price < 3, 1, price < 6, 2, 3) + switch(key, "tea", 10, "Tea", 20, 30) + choose(position, 100, 200, 300, 400)',
  'len(key) + value("12")',
];
const TEXTS = [
  'price',
  'key & " says ""=1+1"" <&> " & price / 3 & fresh & bonus',
  `"${'long '.repeat(70)}" & key`,
  'concat(upper(left(key)), lower(right(key, 2)), mid(key, 2, 1), trim(" a b "), substitute(key, "e", "E"))',
  'join(", ", goods.price, bonus, key) & concat(shops.key)',
  'if(price > 4, shop.key, blank())',
];
const TRUTHS = [
  'key = "tea"',
  'key <> "Tea"',
  'not(bonus)',
  'bonus = 0',
  'isBlank(sometimes)',
  'contains(goods.key, upper(key))',
];

export const EVERY_FORMULA = [...NUMBERS, ...TEXTS, ...TRUTHS];

const define = (table: string, name: string, type: string, more: JsonObject = {}) => ({
  ...{ key: `${table}_${name}`, table, name, type },
  ...more,
});
const fill = (type: string, formulas: readonly string[]) =>
  formulas.map((formula, at) => define('goods', `${type}${at}`, type, { value: { formula } }));

/** Goods in shops, with blanks and with keys that differ only in letter case, and a column for each formula. */
export function buildFormulaProject(formulas = { number: NUMBERS, text: TEXTS, boolean: TRUTHS }) {
  return buildProject(
    {
      tables: [{ key: 'shops' }, { key: 'goods' }],
      columns: [
        define('settings', 'growth', 'number'),
        define('settings', 'favourite', 'reference', { target: 'goods' }),
        define('shops', 'rent', 'number'),
        define('stations', 'size', 'number'),
        define('stations', 'spare', 'number'),
        define('stations', 'total', 'number', { value: { formula: 'if(index = 0, 0, prev.total) + size * growth' } }),
        define('goods', 'shop', 'reference', { target: 'shops' }),
        define('goods', 'price', 'number'),
        define('goods', 'bonus', 'number'),
        define('goods', 'fresh', 'boolean'),
        define('goods', 'pair', 'reference', { target: 'goods' }),
        define('goods', 'template', 'reference', {
          target: 'templates',
          value: { formula: 'if(price > 5, "Cart", "Stand")' },
        }),
        define('goods', 'sometimes', 'number', { value: { formula: 'if(price > 4, price, blank())' } }),
        ...Object.entries(formulas).flatMap(([type, each]) => fill(type, each)),
      ],
      templates: ['Stand', 'Cart'].map((key) => ({ key, maxLevel: 25 })),
      dishes: [{ key: 'soup', price: 3, cookSeconds: 2, unlockCost: 5 }],
      stations: [
        { key: 'urn', template: 'Stand', dish: 'soup', size: 2, spare: 1 },
        { key: 'pot', template: 'Stand', dish: 'soup', size: 5 },
        { key: 'wok', template: 'Cart', dish: 'soup', size: 11 },
      ],
      curves: [{ key: 'ramp' }],
      curveSegments: [
        { key: 'flat', curve: 'ramp', to: 1, value: 3 },
        { key: 'slow', curve: 'ramp', from: 1, to: 5, value: { formula: 'x * growth' } },
        { key: 'fast', curve: 'ramp', from: 5, value: { formula: 'index ^ 2' } },
      ],
      shops: [
        { key: 'north', rent: 10 },
        { key: 'south', rent: 25 },
      ],
      goods: [
        { key: 'tea', shop: 'north', price: 4, bonus: 1, fresh: true, pair: 'Tea' },
        { key: 'Tea', shop: 'north', price: 9.5 },
        { key: 'r*', shop: 'south', price: 2, bonus: 0, pair: 'tea' },
        { key: 'RICE', shop: 'south', price: 7, bonus: 6, fresh: true, pair: 'r*' },
      ],
    },
    { growth: 1.5, favourite: 'Tea' },
  );
}
