import { describe, expect, it } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { findRow, formula, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, listProblems, readSample } from '#core/testing/projects.ts';
import { viewFromSlot } from '../progression/slot-view.ts';
import { addLevelMark, addTemplate, addUpgrade, listLevelMarks, moveLevelMark, shiftStation } from './build.ts';
import { compareSlot } from './inheritance.ts';
import { pushOverride, setOverride } from './overrides.ts';
import { previewPush } from './push.ts';
import { findReach, listTemplateDishes } from './reach.ts';
import { measureReuse } from './reuse.ts';

const dish = (key, price) => ({ key, price, cookSeconds: 2, unlockCost: 10 });
const game = buildProject({
  cities: [{ key: 'Town' }, { key: 'Port' }],
  dishes: [dish('tea', 6), dish('bun', 9), dish('pie', 14)],
  templates: [{ key: 'Stand' }, { key: 'Cafe' }, { key: 'Spare' }],
  stations: [
    { key: 'urn', template: 'Stand', dish: 'tea' },
    { key: 'pot', template: 'Cafe', dish: 'tea' },
    { key: 'hatch', template: 'Spare', dish: 'pie' },
    { key: 'oven', template: 'Cafe', dish: 'bun' },
  ],
  slots: [...'SCCSS'].map((letter, at) => ({
    key: `s${at}`,
    city: at < 2 ? 'Town' : 'Port',
    template: letter === 'S' ? 'Stand' : 'Cafe',
  })),
});
const MAX_LEVEL = { table: 'templates', key: 'Stand', column: 'maxLevel' };
const levelIn = (project, slot) => viewFromSlot(new Resolver(project), slot).cell('stations', 'urn', 'maxLevel').value;
const reach = (project, address) =>
  Object.values(findReach(new Resolver(project), address)).map((slots) => slots.map(({ key }) => key).join());

describe('overrides', () => {
  const overridden = setOverride(game, 's3', MAX_LEVEL, 40);

  it('change one slot, and revert on a blank', () => {
    expect([levelIn(overridden, 's3'), levelIn(overridden, 's0')]).toEqual([40, 25]);
    expect(rowsOf(setOverride(overridden, 's3', MAX_LEVEL, 41), 'overrides')).toHaveLength(1);
    expect(rowsOf(setOverride(overridden, 's3', MAX_LEVEL, undefined), 'overrides')).toEqual([]);
  });

  it('push to every slot but those with their own value', () => {
    const pushed = pushOverride(setOverride(overridden, 's4', MAX_LEVEL, formula('6 * 5')), 's3', MAX_LEVEL);
    expect(['s0', 's3', 's4'].map((slot) => levelIn(pushed, slot))).toEqual([40, 40, 30]);
    expect(rowsOf(pushed, 'overrides').map(({ slot }) => slot)).toEqual(['s4']);
  });

  it('tell what each other slot would get from a push, by its own overrides', () => {
    const coins = { ...MAX_LEVEL, column: 'startCoins' };
    const preview = (project, value) =>
      previewPush(new Resolver(setOverride(project, 's3', coins, value)), 's3', coins).map(({ slots, view, fault }) => [
        slots.map(({ key }) => key).join(),
        fault ? 'error' : view.cell('templates', 'Stand', 'startCoins').value,
      ]);
    const uneven = setOverride(overridden, 's4', MAX_LEVEL, 60);
    expect(preview(uneven, formula('maxLevel * 2'))).toEqual([
      ['s0', 50],
      ['s4', 120],
    ]);
    expect(preview(uneven, formula('maxLevel - 30'))).toEqual([
      ['s0', 'error'],
      ['s4', 30],
    ]);
    expect(preview(uneven, 'abc')).toEqual([['s0,s4', 'error']]);
    expect(preview(patchRows(uneven, 'templates', [['Stand', { startCoins: 50 }]]), formula('maxLevel * 2'))).toEqual([
      ['s4', 120],
    ]);
  });

  it('show as overridden, with what follows from them and what is astray', () => {
    const astray = setOverride(overridden, 's3', { table: 'stations', key: 'oven', column: 'maxCookers' }, 2);
    const { groups, strays } = compareSlot(new Resolver(astray), 's3');
    expect(groups.map(({ key }) => key)).toEqual(['Stand', 'urn', 'tea']);
    const differing = groups.flatMap(({ values }) => values.filter(({ state }) => state !== 'inherited'));
    expect(differing.map(({ at, state }) => `${at.key}.${at.column} ${state}`)).toEqual([
      'Stand.maxLevel overridden',
      'urn.maxLevel follows',
    ]);
    expect(strays.map(({ address }) => address)).toEqual(['stations.oven.maxCookers']);
  });

  it('shield a slot from an edit of that cell alone', () => {
    expect(reach(overridden, MAX_LEVEL)).toEqual(['s0,s4', 's3']);
    expect(reach(overridden, { table: 'stations', key: 'urn', column: 'dish' })).toEqual(['s0,s3,s4', '']);
  });

  it('bring a slot within reach of the dish that it swaps in', () => {
    const swapped = setOverride(game, 's0', { table: 'stations', key: 'urn', column: 'dish' }, 'bun');
    expect(reach(swapped, { table: 'dishes', key: 'bun' })).toEqual(['s0,s1,s2', '']);
    expect(reach(swapped, { table: 'dishes', key: 'tea' })).toEqual(['s1,s2,s3,s4', '']);
  });
});

describe('reuse', () => {
  it('counts the slots between repeats, across cities', () => {
    const { templates, slotsPerTemplate } = measureReuse(new Resolver(game));
    expect(templates.map(({ gaps, shortestGap, meanGap }) => [gaps, shortestGap, meanGap])).toEqual([
      [[2, 0], 0, 1],
      [[0], 0, 0],
      [[], undefined, undefined],
    ]);
    expect(slotsPerTemplate).toBe(5 / 3);
  });

  it('gets 416 slots from the world tour’s 53 templates', () => {
    expect(measureReuse(new Resolver(readSample('world-tour'))).slotsPerTemplate).toBe(416 / 53);
  });
});

describe('building a template', () => {
  const plan = { name: 'Food truck', kind: 'foodTruck', stationCount: 3, maxLevel: 75, starCount: 5 };
  const { project, key } = addTemplate(game, plan, 'en');
  const levels = (edited) => listLevelMarks(new Resolver(edited), key).map(({ level }) => level);

  it('climbs the ladder, and spreads stars that follow the maximum level', () => {
    expect(listTemplateDishes(new Resolver(project), key)).toEqual(['tea', 'bun', 'pie']);
    expect(levels(project)).toEqual([15, 30, 45, 60, 75]);
    expect(levels(patchRows(project, 'templates', [[key, { maxLevel: 150 }]]))).toEqual([30, 60, 90, 120, 150]);
  });

  it('moves a star to any level and keeps it a share', () => {
    const resolver = new Resolver(project);
    for (let level = 1; level <= 75; level++)
      expect(levels(moveLevelMark(resolver, key, 'FoodTruck_star1', level))[0]).toBe(level);
    const moved = moveLevelMark(resolver, key, 'FoodTruck_star1', 30);
    expect(findRow(moved, 'modifiers', 'FoodTruck_star1').level).toEqual(formula('round(template.maxLevel * 0.4)'));
  });

  it('adds milestones and upgrades that have no errors', () => {
    let edited = addLevelMark(project, key, 'milestone', 'zh').project;
    for (const effect of ['price', 'speed', 'tipRate']) edited = addUpgrade(edited, key, '厨师', effect).project;
    expect(levels(edited).at(-1)).toBe(38);
    expect(listProblems(edited).filter((problem) => !/^warning templates\./.test(problem))).toEqual([]);
  });

  it('reorders stations past other templates’ rows', () => {
    const resolver = new Resolver(game);
    expect(new Resolver(shiftStation(resolver, 'Cafe', 'pot', 1)).keys('stations', 'Cafe')).toEqual(['oven', 'pot']);
    expect(shiftStation(resolver, 'Cafe', 'pot', -1)).toBe(game);
  });
});
