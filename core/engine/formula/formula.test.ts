import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { formula } from '../project/project.ts';
import { Resolver } from '../resolve/resolver.ts';
import { CellFault } from './fault.ts';
import { STANDARD_FUNCTIONS } from './functions/standard.ts';
import { compileRule } from './rules.ts';

const resolver = new Resolver(
  buildProject({
    ...LEMONADE_STAND,
    categories: [{ key: 'drinks' }, { key: 'mains' }],
    dishes: [
      { key: 'lemonade', category: 'drinks', price: 6, cookSeconds: 2, unlockCost: 10 },
      { key: 'iced-tea', category: 'drinks', price: 10, cookSeconds: 2, unlockCost: 30 },
      { key: '1001', category: 'mains', price: formula('prev.price * 2'), cookSeconds: 4, unlockCost: 90 },
    ],
  }),
);

describe('a formula gives', () => {
  test.each([
    ['1 + 2 * 3', 7],
    ['=(1 + 2) * 3', 9],
    ['-2 ^ 2', 4],
    ['2 ^ 3 ^ 2', 64],
    ['2 ^ -1', 0.5],
    ['50% * 1.5K', 750],
    ['0.1 + 0.2 = 0.3', true],
    ['"a" & 1 + 1 & "say ""hi"""', 'a2say "hi"'],
    ['ＭＡＸ（１，２）', 2],
    ['IF(1 > 2, 1 / 0, "no")', 'no'],
    ['ifs(false, 1, true, 2)', 2],
    ['switch("b", "a", 1, "b", 2, 3)', 2],
    ['switch("z", "a", 1, 3)', 3],
    ['ifError(1 / 0, -1)', -1],
    ['round(1.005, 2)', 1.01],
    ['round(-2.5)', -3],
    ['round(1250, -2)', 1300],
    ['roundSig(6984.6, 2)', 7000],
    ['roundSig(0.012345, 3)', 0.0123],
    ['ceiling(100 * 1.1)', 110],
    ['floor(0.7, 0.1)', 0.7],
    ['mod(-1, 3)', 2],
    ['log(1000)', 3],
    ['bulkCost(10, 2, 1, 3)', 20 + 40 + 80],
    ['bulkCost(10, 1, 5, 3)', 30],
    ['maxAffordable(10, 2, 1, 140)', 3],
    ['maxAffordable(10, 2, 1, 139.99)', 2],
    ['dishes.lemonade.price', 6],
    ['dishes["iced-tea"].category.name', 'drinks'],
    ['dishes.1001.price', 20],
    ['sum(dishes.price)', 36],
    ['median(dishes.price)', 10],
    ['large(dishes.price, 1) & small(dishes.price, 2)', '2010'],
    ['rank(6, dishes.price) & rank(6, dishes.price, 1)', '31'],
    ['averageIfs(dishes.price, dishes.category, "drinks")', 8],
    ['quotient(-7, 2)', -3],
    ['substitute("a-b-c", "-", "$&")', 'a$&b$&c'],
    ['"" & 1.23456789e20', '123456789000000000000'],
    [`${'lookup('.repeat(60)}"lemonade"${', dishes.key, dishes.key)'.repeat(60)}`, 'lemonade'],
    ['count(dishes)', 3],
    ['sumIf(dishes.category, "drinks", dishes.price)', 16],
    ['countIf(dishes.price, ">6")', 2],
    ['xlookup(30, dishes.unlockCost, dishes.key)', 'iced-tea'],
    ['lookup(50, dishes.unlockCost, dishes.price)', 10],
    ['sum(templates.Stand.stations.dish.price)', 6],
    ['stations.press.levelCost(1)', 180],
    ['settings.idStride + idOffset', 100],
    ['slotId(1, 3)', 103],
    ['slotId(59, 7)', 5907],
    ['cityMult(0)', 1],
    ['round(cityMult(14), 9)', 2.4],
    ['CITYMULT(21)', 3.1],
    ['cityMult(22)', 4],
    ['cityMult(59)', 41],
  ])('%s → %j', (source, expected) => expect(resolver.evaluate(source)).toBe(expected));
});

describe('a bad formula is faulted at the exact characters', () => {
  test.each([
    ['1 + * 2', '*', 'does not belong'],
    ['1 + "open', '"open', 'no closing quote'],
    ['2 * idStrid', 'idStrid', 'Did you mean “idStride”'],
    ['1 + rund(2)', 'rund', 'Did you mean “round”'],
    ['dishes.lemonade.prise', 'prise', 'Did you mean “price”'],
    ['1 + 4 / (2 - 2)', '4 / (2 - 2)', 'divides by zero'],
    ['1 + 10 ^ 301', '10 ^ 301', 'overflows'],
    ['sqrt(-1) + 1', 'sqrt(-1)', 'no answer'],
    ['2 * "tea"', '"tea"', 'A number is needed'],
    ['round(1, 2, 3)', 'round(1, 2, 3)', 'cannot take 3 arguments'],
    ['cityMult(-1)', 'cityMult(-1)', 'No segment'],
  ])('%s', (source, culprit, words) => {
    const fault = resolver.evaluate(source);
    expect(source.slice(fault.span.start, fault.span.end)).toBe(culprit);
    expect(fault.text.en).toContain(words);
  });
});

test('a rule keeps only its inputs, with cells, curves and branches filled in', () => {
  const at = { table: 'stations', key: 'press', column: 'levelCost' };
  expect(resolver.evaluate('dish.price * 2 * level', at).expression).toEqual({
    op: '*',
    args: [12, { input: 'level' }],
  });
  const cost = compileRule(resolver.evaluate('if(level < 3, 1, cityMult(level) * dish.price)', at));
  expect([cost(2), cost(10), cost(30)]).toEqual([1, 12, 72]);
});

test('maxAffordable is the most that buying one at a time would get', () => {
  const whole = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(whole(1, 50), whole(1, 4), whole(0, 5), whole(0, 100_000), (base, growth, owned, coins) => {
      let count = 0;
      for (let left = coins; left >= base * growth ** (owned + count); count++)
        left -= base * growth ** (owned + count);
      expect(resolver.evaluate(`maxAffordable(${base}, ${growth}, ${owned}, ${coins})`)).toBe(count);
    }),
  );
});

describe('no text can crash the engine or reach JavaScript', () => {
  const HOSTILE = ['constructor', '__proto__', 'prototype', 'toString', 'globalThis', 'length', 'expression', 'table'];
  const NAMES = [
    ...HOSTILE,
    'dishes',
    'settings',
    'this',
    'prev',
    'dish',
    'price',
    'level',
    'lemonade',
    'template',
    'stations',
  ];

  test.each(HOSTILE)('%s means nothing', (name) => {
    for (const source of [
      name,
      `${name}(1)`,
      `dishes.${name}`,
      `dishes.lemonade.${name}`,
      `dishes["${name}"]`,
      `settings.${name}`,
      `"a".${name}`,
      `dishes.price.${name}`,
    ]) {
      expect(resolver.evaluate(source)).toBeInstanceOf(CellFault);
    }
  });

  test('deep nesting and great length are refused', () => {
    for (const source of [
      '('.repeat(4000),
      `${'-'.repeat(4000)}1`,
      `1${'+1'.repeat(4000)}`,
      `this${'.a'.repeat(4000)}`,
      '1'.repeat(9000),
    ]) {
      expect(resolver.evaluate(source).text.en).toMatch(/nested more than|longer than/);
    }
  });

  const { tree } = fc.letrec((again) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom(...NAMES, '0', '1', '-1', '0.5', '1e300', '""', '">1"', 'true', 'dishes.price'),
      fc.tuple(again('tree'), fc.constantFrom(...'+-*/^&=<'), again('tree')).map((parts) => parts.join(' ')),
      fc.tuple(again('tree'), fc.constantFrom(...NAMES)).map(([object, name]) => `(${object}).${name}`),
      fc.tuple(again('tree'), again('tree')).map(([object, key]) => `${object}[${key}]`),
      fc
        .tuple(
          fc.constantFrom('cityMult', 'levelCost', ...STANDARD_FUNCTIONS.map(({ name }) => name)),
          fc.array(again('tree'), { maxLength: 4 }),
        )
        .map(([name, args]) => `${name}(${args})`),
    ),
  }));

  test('any text gives a fault, or plain JSON', () => {
    const column = fc.constantFrom(undefined, 'levelCost', 'scale');
    fc.assert(
      fc.property(
        fc.oneof({ weight: 5, arbitrary: tree }, { weight: 1, arbitrary: fc.string({ unit: 'binary' }) }),
        column,
        (source, column) => {
          const result = resolver.evaluate(source, { table: 'stations', key: 'press', column });
          if (result instanceof CellFault) expect(result.span.end).toBeLessThanOrEqual(source.length);
          else expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
        },
      ),
      { numRuns: 5000 },
    );
  });
});
