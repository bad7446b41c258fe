import { describe, expect, it } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';

const slot = (key, template = 'Stand', more = {}) => ({ key, city: 'Town', template, ...more });
const problemsOf = (tables, settings = {}) => listProblems(buildProject({ ...LEMONADE_STAND, ...tables }, settings));
const TWO_TEMPLATES = {
  templates: [{ key: 'Stand' }, { key: 'Cart' }],
  stations: [...LEMONADE_STAND.stations, { key: 'jug', template: 'Cart', dish: 'lemonade' }],
};

describe('cities and IDs', () => {
  it('finds nothing wrong with a game of one restaurant', () => {
    expect(problemsOf({})).toEqual([]);
  });

  it('warns of an empty city', () => {
    expect(problemsOf({ cities: [{ key: 'Town' }, { key: 'Ghost' }] })).toEqual([
      'warning cities.Ghost: The city has no slots.',
    ]);
  });

  it('refuses a city with as many slots as the stride', () => {
    const slots = [slot('a'), slot('b'), slot('c')];
    expect(problemsOf({ slots }, { idStride: 4 })).toEqual([]);
    expect(problemsOf({ slots }, { idStride: 3 })).toEqual([
      'error cities.Town: The city has 3 slots, but an ID stride of 3 leaves room for only 2.',
    ]);
  });

  it('refuses the first ID that a signed 32-bit integer cannot hold', () => {
    const slots = [slot('a'), slot('b'), slot('c')];
    expect(problemsOf({ slots }, { idOffset: 2 ** 31 - 4 })).toEqual([]);
    expect(problemsOf({ slots }, { idOffset: 2 ** 31 - 2 })).toEqual([
      'error slots.b.id: The ID 2147483648 is past 2147483647, the largest that a save can hold.',
    ]);
  });

  it('warns of slots behind an endless one', () => {
    expect(problemsOf({ slots: [slot('a', 'Stand', { endless: true }), slot('b')] })).toEqual([
      'warning slots.a.endless: This slot is endless, so the 1 after it is never reached.',
    ]);
  });
});

describe('templates', () => {
  it('refuses one with no stations', () => {
    expect(problemsOf({ stations: [] })).toContain('error templates.Stand: The template has no stations.');
  });

  it('warns of one that is unused', () => {
    expect(problemsOf(TWO_TEMPLATES)).toEqual(['warning templates.Cart: No slot uses this template.']);
  });

  it('warns of one that is used once, unless its slot is endless', () => {
    const slots = [slot('a'), slot('b')];
    expect(problemsOf({ ...TWO_TEMPLATES, slots: [...slots, slot('c', 'Cart')] })).toEqual([
      expect.stringMatching(/^warning templates.Cart: Only one slot, in Town, uses/),
    ]);
    expect(problemsOf({ ...TWO_TEMPLATES, slots: [...slots, slot('c', 'Cart', { endless: true })] })).toEqual([]);
  });

  it('does not echo a mistyped template as a lack of reuse', () => {
    expect(problemsOf({ slots: [slot('a'), slot('b', 'Stnad')] })).toEqual([
      expect.stringMatching(/^error slots.b.template/),
    ]);
  });
});

describe('the tutorial', () => {
  const tutorial = (first, second, overrides = []) =>
    problemsOf({
      ...TWO_TEMPLATES,
      cities: [{ key: 'Town', tutorial: true }, { key: 'Port' }],
      mechanics: [{ key: 'levels' }, { key: 'staff', name: 'Staff' }, { key: 'tips', name: 'Tips' }],
      templates: [
        { key: 'Stand', mechanics: first },
        { key: 'Cart', mechanics: second },
      ],
      slots: [slot('a'), slot('b', 'Cart'), slot('c', 'Stand', { city: 'Port' }), slot('d', 'Cart', { city: 'Port' })],
      overrides,
    });

  it('wants exactly one new mechanic in each of its slots, and asks nothing of later cities', () => {
    expect(tutorial(['levels'], ['levels', 'staff'])).toEqual([]);
    expect(tutorial(['levels'], ['levels'])).toEqual([
      'warning slots.b: This tutorial slot brings in no new mechanic.',
    ]);
    expect(tutorial(['levels'], ['staff', 'tips'])).toEqual([
      'warning slots.b: This tutorial slot brings in 2 new mechanics at once: Staff, Tips.',
    ]);
  });

  it('counts the mechanics that a slot overrides', () => {
    const override = { key: 'o', slot: 'b', address: 'templates.Cart.mechanics', value: ['staff'] };
    expect(tutorial(['levels'], ['staff', 'tips'], [override])).toEqual([]);
  });
});

describe('gates', () => {
  const slots = [slot('a'), slot('b')];

  it('needs a slot or a level, and not both', () => {
    const gates = [{ key: 'neither' }, { key: 'both', slot: 'first', playerLevel: 1 }];
    expect(problemsOf({ gates }).map((line) => line.split(':')[0])).toEqual([
      'error gates.neither.slot',
      'error gates.both.slot',
    ]);
  });

  it('warns of a level that the campaign does not reach', () => {
    expect(problemsOf({ slots, gates: [{ key: 'shop', playerLevel: 3 }] })).toEqual([]);
    expect(problemsOf({ slots, gates: [{ key: 'shop', playerLevel: 4 }] })).toEqual([
      'warning gates.shop.playerLevel: This gate is never reached: it needs level 4, and the campaign ends at level 3.',
    ]);
  });

  it('follows the designer’s formula for the level', () => {
    const settings = { playerLevel: formula('slotsCompleted + 10 * citiesCompleted') };
    expect(problemsOf({ slots, gates: [{ key: 'shop', playerLevel: 12 }] }, settings)).toEqual([]);
    expect(problemsOf({ slots, gates: [{ key: 'shop', playerLevel: 13 }] }, settings)).toHaveLength(1);
  });

  it('warns of a gate behind an endless slot, but not of one at it', () => {
    const gates = [
      { key: 'at', slot: 'a' },
      { key: 'behind', slot: 'b' },
      { key: 'level', playerLevel: 2 },
    ];
    const found = problemsOf({ slots: [slot('a', 'Stand', { endless: true }), slot('b')], gates });
    expect(found.map((line) => line.split(':')[0])).toEqual([
      'warning slots.a.endless',
      'warning gates.behind.slot',
      'warning gates.level.playerLevel',
    ]);
  });
});

describe('overrides', () => {
  const override = (key, address, value: unknown = 30) => ({ key, slot: 'first', address, value });

  it('refuses a cell that cannot be overridden, a second override of one cell, and a bad value', () => {
    const overrides = [
      override('city', 'cities.Town.mult'),
      override('once', 'templates.Stand.maxLevel'),
      override('twice', 'templates.Stand.maxLevel'),
      override('words', 'dishes.lemonade.price', 'dear'),
    ];
    expect(problemsOf({ overrides }).map((line) => line.split(':')[0])).toEqual(
      expect.arrayContaining([
        'error overrides.city.address',
        'error overrides.twice.address',
        'error overrides.words.value',
      ]),
    );
    expect(problemsOf({ overrides: [overrides[1]] })).toEqual([]);
  });

  it('warns of an override of a template that the slot does not use', () => {
    expect(problemsOf({ ...TWO_TEMPLATES, overrides: [override('stale', 'stations.jug.maxLevel')] })).toContain(
      'warning overrides.stale.address: The slot does not use the template “Cart”, so this changes nothing.',
    );
  });
});
