import { describe, expect, it } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listProblems, readSample, readSampleFiles } from '#core/testing/projects.ts';

const project = readSample('world-tour');
const resolver = new Resolver(project);
const [cities, slots, templates] = ['cities', 'slots', 'templates'].map((table) => rowsOf(project, table));
const readCell = (table, key, column) => resolver.cell(table, key, column).value;
const where = (table, column, value) => rowsOf(project, table).filter((row) => row[column] === value);
const menuOf = (template) => where('stations', 'template', template).map(({ dish }) => dish);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('the world tour', () => {
  it('has no problems and no warnings, and waives none', () => {
    expect(listProblems(project)).toEqual([]);
    expect(where('notes', 'waives', true)).toEqual([]);
  });

  it('is stored exactly as it would be saved', () => {
    expect(writeProject(project)).toEqual(readSampleFiles('world-tour'));
  });

  it('visits 15 places in 4 rounds, each round with a skin and a mix of its own', () => {
    const places = cities.slice(0, 15).map(({ key }) => key);
    expect([places[0], places[1], places[14], new Set(places).size]).toEqual(['SanFrancisco', 'NewYork', 'MexicoCity', 15]);
    expect(cities.map(({ key, round }) => [key, round])).toEqual(
      [1, 2, 3, 4].flatMap((round) => places.map((place) => [round === 1 ? place : place + round, round])),
    );
    expect(new Set(cities.map(({ round, skin }) => `${round} ${skin}`)).size).toBe(4);
    expect(new Set(cities.map(({ skin }) => skin)).size).toBe(4);
    const mixes = cities.map(({ key }) => where('slots', 'city', key).map(({ template }) => template));
    expect(new Set(mixes.map((mix) => mix.toSorted().join())).size).toBe(60);
  });

  it('has 416 slots: 6 in each New York and 7 elsewhere', () => {
    expect(slots).toHaveLength(416);
    expect(cities.map(({ key }) => where('slots', 'city', key).length)).toEqual(
      cities.map(({ key }) => (key.startsWith('NewYork') ? 6 : 7)),
    );
  });

  it('numbers its slots from 1 to 5907, rising', () => {
    const ids = slots.map(({ key }) => readCell('slots', key, 'id'));
    expect([ids[0], ids[9], ids[415]]).toEqual([1, 103, 5907]);
    expect(ids).toEqual([...new Set(ids)].sort((a: number, b: number) => a - b));
  });

  it.each([
    [0, 1],
    [14, 2.4],
    [21, 3.1],
    [22, 4],
    [59, 41],
  ])('multiplies prices in city %i by %f, and costs by that to the 1.25', (index, mult) => {
    expect(readCell('cities', cities[index].key, 'mult')).toBeCloseTo(mult, 12);
    expect(readCell('cities', cities[index].key, 'costMult')).toBeCloseTo(mult ** 1.25, 10);
  });

  it('has 53 templates, each used at least twice and with a menu of its own', () => {
    expect(templates).toHaveLength(53);
    expect(templates.filter(({ key }) => where('slots', 'template', key).length < 2)).toEqual([]);
    expect(new Set(templates.map(({ key }) => menuOf(key).sort().join())).size).toBe(53);
  });

  it('sizes each template by its kind', () => {
    const sizes = {
      smallStand: [1, 1, 25],
      bigStand: [2, 2, 50],
      foodTruck: [3, 3, 75],
      cafe: [4, 7, 150],
      driveThrough: [4, 7, 150],
      restaurant: [4, 7, 150],
      bigRestaurant: [8, 10, 250],
    };
    const misfits = templates.filter(({ key, kind, maxLevel }) => {
      const [least, most, level] = sizes[kind as string];
      return menuOf(key).length < least || menuOf(key).length > most || maxLevel !== level;
    });
    expect(misfits).toEqual([]);
  });

  it('gives every station five stars, the last at its maximum level', () => {
    for (const { key, maxLevel } of templates) {
      const stars = where('modifiers', 'template', key).filter(({ star }) => star);
      expect(stars.map((star) => readCell('modifiers', star.key, 'level'))).toEqual(
        [1, 2, 3, 4, 5].map((star) => (Number(maxLevel) * star) / 5),
      );
    }
  });

  it('pays more a second for any dish than for every dish of a lower tier', () => {
    const dishes = rowsOf(project, 'dishes');
    const ratesOf = (tier) => where('dishes', 'tier', tier).map(({ key }) => readCell('dishes', key, 'valuePerSecond'));
    for (const tier of new Set(dishes.map((dish) => dish.tier as number))) {
      expect(Math.min(...(ratesOf(tier) as number[]))).toBeGreaterThan(Math.max(...(ratesOf(tier - 1) as number[])));
    }
    expect(new Set(dishes.map(({ category }) => category)).size).toBe(7);
  });

  it('teaches one mechanic in each slot of the first city, from a lemonade stand to fine dining', () => {
    const tutorial = slots.slice(0, 7).map(({ template }) => template);
    expect([tutorial[0], tutorial[6]]).toEqual(['LemonadeStand', 'FineDining']);
    expect(where('cities', 'tutorial', true)).toEqual([cities[0]]);
    const mechanics = rowsOf(project, 'mechanics').map(({ key }) => key);
    expect(tutorial.map((key) => readCell('templates', key, 'mechanics'))).toEqual(
      mechanics.map((_, at) => mechanics.slice(0, at + 1)),
    );
  });

  it('uses all 72 layouts, and more complex ones in each round than in the last', () => {
    const order = rowsOf(project, 'layouts').map(({ key }) => key);
    expect(new Set(slots.map(({ layout }) => layout))).toEqual(new Set(order));
    expect(order).toHaveLength(72);
    const rounds = [0, 104, 208, 312].map((from) =>
      mean(slots.slice(from, from + 104).map(({ layout }) => order.indexOf(layout as string))),
    );
    expect(rounds).toEqual(rounds.toSorted((a, b) => a - b));
  });

  it('shows gates of both kinds, and every condition that a modifier can have', () => {
    const gates = rowsOf(project, 'gates');
    expect([gates.some(({ slot }) => slot), gates.some(({ playerLevel }) => playerLevel)]).toEqual([true, true]);
    expect(new Set(rowsOf(project, 'modifiers').map(({ condition }) => condition))).toEqual(
      new Set(['stationLevel', 'everyStationLevel', 'upgrade', 'combo', 'slotReached', 'playerLevel', 'item']),
    );
  });

  it('has keys with no number in them, but for a city’s round', () => {
    const tables = ['templates', 'stations', 'dishes', 'upgrades', 'modifiers', 'gates', 'layouts', 'slots'];
    const keys = tables.flatMap((table) => rowsOf(project, table).map(({ key }) => key));
    expect(keys.filter((key) => /\d/.test(key.replace(/^[A-Za-z]+[234]_/, '')))).toEqual([]);
  });
});
