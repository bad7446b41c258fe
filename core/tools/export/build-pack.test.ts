import { describe, expect, test } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { buildPack } from './build-pack.ts';
import { exportProject } from './export-project.ts';

function unpack(tables, settings = {}) {
  const { manifest, files } = buildPack(new Resolver(buildProject({ ...LEMONADE_STAND, ...tables }, settings)));
  const parse = (path) => JSON.parse(files.find((file) => file.path === path).text);
  return Object.fromEntries(manifest.files.map(({ name, path }) => [name, parse(path).rows ?? parse(path)]));
}

const press = {
  ...LEMONADE_STAND.stations[0],
  maxLevel: 4,
  maxCookers: 3,
  levelCost: formula('dish.price * 2 ^ (level - 1)'),
  levelPrice: formula('level * 10'),
  cookerCost: formula('100 * totalCookers + cookers'),
};

describe('a pack', () => {
  test('holds rules over levels and counts as arrays', () => {
    const pack = unpack({
      stations: [press, { ...press, key: 'urn', maxCookers: 2, cookerCost: 50 }],
      upgrades: [{ key: 'staff', maxLevel: 3, cost: formula('5 + level') }],
      modifiers: [
        { key: 'help', condition: 'upgrade', upgrade: 'staff', value: formula('1 + level / 2') },
        { key: 'star', condition: 'stationLevel', level: 3, value: formula('level * 2') },
      ],
    });
    expect(pack['tables/stations']).toMatchObject([
      {
        levelCost: [6, 12, 24],
        levelPrice: [10, 20, 30, 40],
        cookerCost: [
          [101, 201, 301, 401],
          [202, 202, 302, 402],
        ],
      },
      { cookerCost: [[50]] },
    ]);
    expect(pack['tables/upgrades'][0].cost).toEqual([5, 6, 7]);
    expect(pack['tables/modifiers'].map(({ value }) => value)).toEqual([[1.5, 2, 2.5], [6]]);
  });

  test('holds a rule over a continuous input as a tree, and nothing that only the editor needs', () => {
    const pack = unpack({ notes: [{ key: 'n', address: 'dishes.lemonade', text: 'secret plan' }] });
    expect(pack['tables/curveSegments'][1].value).toEqual({
      inputs: ['x'],
      expression: { op: expect.any(String), args: [{ input: 'x' }, 18] },
    });
    expect(JSON.stringify(pack)).not.toMatch(/secret plan|policies|"formula"/);
  });

  test('lists slots in play order, with the player level after each', () => {
    const slot = (key, city) => ({ key, city, template: 'Stand' });
    const pack = unpack(
      { cities: [{ key: 'A' }, { key: 'B' }], slots: [slot('b1', 'B'), slot('a1', 'A'), slot('a2', 'A')] },
      { playerLevel: formula('1 + slotsCompleted + 10 * citiesCompleted') },
    );
    expect(pack['tables/slots'].map(({ id }) => id)).toEqual([1, 2, 101]);
    expect(pack.settings.playerLevel).toEqual([1, 2, 13, 24]);
  });

  test('gives a slot whole rows as its overrides make them, and leaves the tables alone', () => {
    const pack = unpack({
      stations: [press],
      overrides: [{ key: 'dear', slot: 'first', address: 'dishes.lemonade.price', value: 10 }],
    });
    expect(pack.overrides).toMatchObject([
      { slot: 'first', templates: [], dishes: [{ price: 10 }], stations: [{ key: 'press', levelCost: [10, 20, 40] }] },
    ]);
    expect(pack['tables/stations'][0].levelCost).toEqual([6, 12, 24]);
  });

  test('has the same bytes however the rows of different parents are interleaved, as saving may regroup them', () => {
    const packOf = (keys) => {
      const templates = [...LEMONADE_STAND.templates, { key: 'Cart' }];
      const stations = keys.map((key) => ({ key, template: key.slice(0, -1), dish: 'lemonade' }));
      return buildPack(new Resolver(buildProject({ ...LEMONADE_STAND, templates, stations })));
    };
    expect(packOf(['Cart1', 'Stand1', 'Cart2'])).toEqual(packOf(['Stand1', 'Cart1', 'Cart2']));
    expect(packOf(['Cart1', 'Stand1', 'Cart2'])).not.toEqual(packOf(['Cart2', 'Stand1', 'Cart1']));
  });

  test('is refused, by address, when a rule overflows at a level that can be reached', () => {
    const stations = [{ ...press, levelCost: formula('10 ^ (level * 120)') }];
    const { pack, problems } = exportProject(new Resolver(buildProject({ ...LEMONADE_STAND, stations })));
    expect(pack).toBeUndefined();
    expect(problems[0]).toMatchObject({ severity: 'error', address: 'stations.press.levelCost' });
  });
});
