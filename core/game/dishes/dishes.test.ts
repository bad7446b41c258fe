import { describe, expect, it } from 'vitest';
import { setColumnFormula } from '#core/engine/edits/column-definitions.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems, readSample } from '#core/testing/projects.ts';
import { addCombo, checkCombosCanBeMet, findComboReach, listMenus, toggleComboDish } from './combos.ts';
import { generateLadder, suggestLadder } from './generate.ts';
import { formulaOfColumn, readGrowthRule, setGrowthRule, writeGrowthRule } from './ladder.ts';
import { listTiers, overrideTier } from './tiers.ts';

const tour = readSample('world-tour');
const column = (project, name) => listTiers(new Resolver(project)).map(({ typical }) => typical[name]);
const generate = (project, changes) =>
  generateLadder(project, { ...suggestLadder(new Resolver(project)), ...changes }, 'en');

describe('the ladder', () => {
  it('generates tidy tiers from nothing', () => {
    const project = generate(buildProject({}), { tierCount: 5 });
    // 6, 8.7, 12.615, 18.29 and 26.52, to two digits.
    expect(column(project, 'price')).toEqual([6, 8.7, 13, 18, 27]);
    expect(column(project, 'cookSeconds')).toEqual([1.6, 1.8, 2, 2.2, 2.4]);
    expect(column(project, 'unlockCost')).toEqual([100, 300, 900, 2700, 8100]);
    expect(column(project, 'customersPerMinute')[2]).toBe(30);
    expect(listProblems(project)).toEqual([]);
  });

  it('keeps typed values unless told to clear them', () => {
    const project = buildProject({ dishes: [{ key: 'tea', price: 5, cookSeconds: 1, unlockCost: 0 }] });
    expect(column(generate(project, { tierCount: 2 }), 'price')).toEqual([5, 8.7]);
    expect(column(generate(project, { tierCount: 2, clearsOverrides: true }), 'price')).toEqual([6, 8.7]);
  });

  it('changes nothing when the world tour’s ladder is generated again', () => {
    expect(generate(tour, {})).toBe(tour);
  });

  it('changes one setting for a new growth, and the formula for a new rounding', () => {
    const resolver = new Resolver(tour);
    const rule = readGrowthRule(resolver, 'price');
    const grown = setGrowthRule(resolver, 'price', { ...rule, step: { ...rule.step, value: 2 } });
    expect(column(grown, 'price').slice(0, 4)).toEqual([6, 12, 24, 48]);
    expect(grown.tables.get('columns')).toBe(tour.tables.get('columns'));
    const rounded = setGrowthRule(resolver, 'price', { ...rule, rounding: { by: 'mround', to: 5 } });
    expect(formulaOfColumn(new Resolver(rounded), 'price')).toBe('mround(firstTierPrice * tierPriceGrowth ^ tier, 5)');
  });

  it.each([
    ['1000 * 3 ^ (tier - 1)', '1000 * 3 ^ (tier - 1)'],
    ['ROUND(1.6 + tier * 0.2, -1)', 'round(1.6 + 0.2 * tier, -1)'],
    ['settings.idStride * 2 ^ tier', 'idStride * 2 ^ tier'],
    ['cookSeconds * 2 ^ tier', undefined],
    ['prev.price * 1.45', undefined],
    ['6 * 2 ^ tier + 1', undefined],
    ['6 *', undefined],
  ])('reads %s as the rule %s', (source, written) => {
    const rule = readGrowthRule(new Resolver(setColumnFormula(buildProject({}), 'dishes', 'price', source)), 'price');
    expect(rule && writeGrowthRule(rule)).toBe(written);
  });

  it('overrides every dish of a shared tier, and hands them back', () => {
    const tier = listTiers(new Resolver(tour))[2];
    const project = overrideTier(tour, tier, 'price', 99);
    const overridden = listTiers(new Resolver(project))[2].dishes;
    expect(overridden.length).toBeGreaterThan(5);
    expect(new Set(overridden.map(({ price, overridden }) => `${price} ${overridden}`))).toEqual(new Set(['99 price']));
    expect(column(overrideTier(project, tier, 'price', undefined), 'price')[2]).toBe(13);
  });
});

describe('combos', () => {
  const dish = (key, category) => ({ key, category, price: 6, cookSeconds: 2, unlockCost: 1 });
  const game = buildProject({
    ...LEMONADE_STAND,
    categories: [{ key: 'drinks' }, { key: 'cakes' }],
    templates: [{ key: 'Stand' }, { key: 'Cafe' }],
    dishes: [dish('lemonade', 'drinks'), dish('tea', 'drinks'), dish('scone', 'cakes'), dish('pie')],
    stations: [
      { key: 'press', template: 'Stand', dish: 'lemonade', maxCookers: 2 },
      { key: 'press2', template: 'Stand', dish: 'lemonade', maxCookers: 2 },
      { key: 'urn', template: 'Cafe', dish: 'tea' },
      { key: 'oven', template: 'Cafe', dish: 'scone' },
    ],
  });
  const withCombo = (cells) => insertRows(game, 'combos', [{ key: 'c', ...cells }]);
  const complaints = (project) =>
    [...checkCombosCanBeMet(new Resolver(project))].map(({ message }) => message.en).join();

  it.each([
    [{ dishes: ['tea', 'scone'] }, /^$/],
    [{ dishes: ['tea', 'pie'] }, /No station cooks pie/],
    [{ dishes: ['tea', 'scone', 'lemonade'] }, /nearest is Cafe, which lacks lemonade/],
    [{ rule: 'categoriesOpen', count: 2 }, /^$/],
    [{ rule: 'categoriesOpen', count: 3 }, /needs 3 categories, and no restaurant has more than 2/],
    [{ rule: 'cookersOnDish', count: 4 }, /^$/],
    [{ rule: 'cookersOnDish', count: 5 }, /allows more than 4/],
    [{ rule: 'cookersOnDish', count: 2, dishes: ['tea'] }, /allows more than 1/],
    [{ rule: 'cookersOnDish', count: 1, dishes: ['pie'] }, /No station cooks pie/],
  ])('judges %j', (cells, expected) => expect(complaints(withCombo(cells))).toMatch(expected));

  it('counts a slot whose override completes the menu', () => {
    const override = { key: 'o', slot: 'first', address: 'stations.press2.dish', value: 'pie' };
    expect(complaints(insertRows(withCombo({ dishes: ['lemonade', 'pie'] }), 'overrides', [override]))).toBe('');
  });

  it('flags a combo whose bonus is in another restaurant', () => {
    const { project, key } = addCombo(game, 'Cream tea');
    const built = toggleComboDish(new Resolver(project), key, 'scone');
    expect(complaints(built)).toBe('');
    expect(complaints(patchRows(built, 'modifiers', [[key, { template: 'Stand' }]]))).toMatch(/Cafe could/);
  });

  it('stays quiet while a station’s dish is bad', () => {
    expect(
      complaints(patchRows(withCombo({ dishes: ['tea', 'scone'] }), 'stations', [['oven', { dish: 'sconn' }]])),
    ).toBe('');
  });

  it('finds a restaurant for each of the world tour’s combos', () => {
    const resolver = new Resolver(tour);
    for (const key of resolver.keys('combos'))
      expect(findComboReach(resolver, key, listMenus(resolver)).templates).not.toEqual([]);
  });
});
