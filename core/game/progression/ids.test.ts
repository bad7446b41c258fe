import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { addCity, addSlot, moveCities, moveSlots, swapSlots } from './arrange.ts';
import { readCampaign } from './campaign.ts';
import { decodeId, findRenumberings, surveyIds } from './ids.ts';

/** The campaign as plain lists, which the tests rearrange without any of the code under test. */
const START = [
  { city: 'A', slots: ['a1', 'a2', 'a3'] },
  { city: 'B', slots: ['b1', 'b2'] },
  { city: 'C', slots: ['c1', 'c2', 'c3'] },
];

function buildWorld(settings = {}) {
  const cities = START.map(({ city }) => ({ key: city }));
  const slots = START.flatMap(({ city, slots }) => slots.map((key) => ({ key, city, template: 'Stand' })));
  return buildProject({ ...LEMONADE_STAND, cities, slots, gates: [{ key: 'shop', slot: 'b2' }] }, settings);
}

const pick = (list, number) => list[number % list.length];
const slotsOf = (model) => model.flatMap(({ slots }) => slots);

/** Each makes one edit to the project, and the same to the model. */
const STEPS = {
  addSlot(project, model, a, b) {
    const { city, slots } = pick(model, a);
    const at = b % (slots.length + 1);
    const added = addSlot(project, { city, before: slots[at] }, 'Stand');
    slots.splice(at, 0, added.key);
    return added.project;
  },
  addCity(project, model, a) {
    const added = addCity(project, 'New town', pick(model, a).city);
    model.splice((a % model.length) + 1, 0, { city: added.key, slots: [] });
    return added.project;
  },
  moveSlots(project, model, a, b, c) {
    const moving = slotsOf(model).filter((_, at) => (c >> (at % 8)) & 1);
    const target = pick(model, a);
    const at = b % (target.slots.length + 1);
    const gap = { city: target.city, before: target.slots[at] };
    target.slots.splice(at, 0, 'gap');
    for (const city of model) {
      city.slots = city.slots.filter((key) => !moving.includes(key)).flatMap((key) => (key === 'gap' ? moving : key));
    }
    return moveSlots(project, moving.toReversed(), gap);
  },
  swapSlots(project, model, a, b) {
    const [first, second] = [pick(slotsOf(model), a), pick(slotsOf(model), b)];
    for (const city of model) city.slots = city.slots.map((key) => ({ [first]: second, [second]: first })[key] ?? key);
    return swapSlots(project, [[first, second]]);
  },
  moveCity(project, model, a, b, c) {
    const [moved, neighbour] = [pick(model, a), pick(model, b)];
    if (moved !== neighbour) {
      model.splice(model.indexOf(moved), 1);
      model.splice(model.indexOf(neighbour) + (c % 2), 0, moved);
    }
    return moveCities(project, [moved.city], c % 2 ? 'after' : 'before', neighbour.city);
  },
  removeSlot(project, model, a) {
    const gone = pick(slotsOf(model), a);
    if (gone === 'b2') return project;
    for (const city of model) city.slots = city.slots.filter((key) => key !== gone);
    return removeRows(project, 'slots', ({ key }) => key === gone);
  },
};

describe('slot IDs', () => {
  it('decode to where they came from, rise in play order and carry gates, whatever is inserted or moved', () => {
    const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(255), fc.nat(255), fc.nat(255));
    const encodings = fc.record({ offset: fc.nat(1_000_000), stride: fc.integer({ min: 21, max: 10_000 }) });
    fc.assert(
      fc.property(encodings, fc.array(step, { minLength: 1, maxLength: 12 }), (encoding, steps) => {
        const model = structuredClone(START);
        const expectIds = () =>
          new Map<string, number>(
            model.flatMap(({ slots }, city) =>
              slots.map((key, at) => [key, encoding.offset + city * encoding.stride + at + 1] as const),
            ),
          );
        const resolver = new Resolver(buildWorld({ idOffset: encoding.offset, idStride: encoding.stride }));
        for (const [name, ...numbers] of steps) {
          const before = expectIds();
          const project = STEPS[name](resolver.project, model, ...numbers);
          const after = expectIds();
          expect(findRenumberings(resolver, project).map(({ slot, from, to }) => [slot.key, from, to])).toEqual(
            [...before].flatMap(([key, id]) => (after.get(key) === id ? [] : [[key, id, after.get(key)]])),
          );

          resolver.update(project);
          const campaign = readCampaign(resolver);
          expect(campaign.slots.map(({ key, id }) => [key, id])).toEqual([...after]);
          expect(campaign.slots.every(({ id }, at) => id > (campaign.slots[at - 1]?.id ?? 0))).toBe(true);
          for (const slot of campaign.slots) {
            const { cityIndex, position, slots } = decodeId(campaign, encoding, slot.id);
            expect([model[cityIndex].slots[position - 1], slots.length]).toEqual([slot.key, 1]);
          }
          expect(resolver.cell('gates', 'shop', 'slotId').value).toBe(after.get('b2'));
        }
      }),
    );
  });

  it('tell spare numbers from those that no slot could have', () => {
    const decode = (id) => decodeId(readCampaign(new Resolver(buildWorld())), { offset: 1000, stride: 10 }, id);
    expect(decode(1013)).toMatchObject({ city: { key: 'B' }, position: 3, slots: [] });
    expect(decode(1091)).toMatchObject({ cityIndex: 9, city: undefined, slots: [] });
    expect([1000, -1, 1001.5, Number.NaN].map(decode)).toEqual([undefined, undefined, undefined, undefined]);
  });

  it('are surveyed for collisions, overflow and spare room', () => {
    const campaign = readCampaign(new Resolver(buildWorld()));
    const tight = surveyIds(campaign, { offset: 0, stride: 2 });
    expect(tight.collisions.map(({ id, slots }) => [id, ...slots.map(({ key }) => key)])).toEqual([[3, 'a3', 'b1']]);
    expect(tight.cities.map(({ spareSlots }) => spareSlots)).toEqual([-2, -1, -2]);
    expect(tight.leastStride).toBe(4);

    const high = surveyIds(campaign, { offset: 2 ** 31 - 1 - 22, stride: 10 });
    expect([high.overflowing.map(({ key }) => key), high.spareCities]).toEqual([['c3'], 0]);
    expect(surveyIds(campaign, { offset: 0, stride: 500_000_000 }).spareCities).toBe(2);
  });

  it('are renumbered by a cell that the stride depends on, and say who inherits each old one', () => {
    const resolver = new Resolver(buildWorld({ idStride: formula('templates.Stand.maxLevel * 4') }));
    const edit = (maxLevel) => patchRows(resolver.project, 'templates', [['Stand', { maxLevel }]]);
    expect(findRenumberings(resolver, edit(25))).toEqual([]);
    expect(findRenumberings(resolver, edit(50)).map(({ from, to, heir }) => [from, to, heir?.key])).toEqual([
      [101, 201, undefined],
      [102, 202, undefined],
      [201, 401, 'b1'],
      [202, 402, 'b2'],
      [203, 403, undefined],
    ]);
  });
});
