import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchFailure } from '#core/base/text/failure.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject } from '#core/testing/projects.ts';
import { layFloor, walkFrom } from './floor.ts';
import { measureLayout } from './measure.ts';
import { readPlan } from './plan.ts';
import { BISTRO, sketchLayout } from './testing/sketch.ts';

const resolve = (picture: string[], settings = {}) => new Resolver(buildProject(sketchLayout('A', picture), settings));

test('carry time is there and back over the mean walk, and the seat limit adds spots and seats', () => {
  const measure = measureLayout(resolve(BISTRO, { walkSpeed: 4, counterSeconds: 2, diningSeconds: 10 }), 'A');
  expect(measure.walkCells).toEqual([22 / 3, 16 / 3]);
  expect(measure.carrySeconds).toEqual([11 / 3, 8 / 3]);
  expect(measure.seatLimit).toBeCloseTo(1 / 2 + 2 / 10, 12);
});

test('workers go round by the connector, even where no wall parts two zones', () => {
  const picture = ['#######', '#1kdSd#', '#kkddd#', '#k+ddd#', '###E###'];
  // From (1, 2): two steps to the connector, one into the dining room, and three to the spot.
  expect(measureLayout(resolve(picture), 'A').walkCells).toEqual([6]);
});

test('a measure follows its own layout and the settings, and is kept through other edits', () => {
  const other = sketchLayout('B', BISTRO);
  const rows = Object.entries(sketchLayout('A', BISTRO)).map(([table, own]) => [
    table,
    [...own, ...(other[table] ?? [])],
  ]);
  const resolver = new Resolver(buildProject(Object.fromEntries(rows)));
  const before = measureLayout(resolver, 'A');
  resolver.update(patchRows(resolver.project, 'layoutPads', [['B_pad1', { x: 3, y: 4 }]]));
  expect(measureLayout(resolver, 'A')).toBe(before);
  expect(measureLayout(resolver, 'B').walkCells[0]).toBe(19 / 3);
  resolver.update(patchRows(resolver.project, 'settings', [['', { walkSpeed: 2 }]]));
  expect(measureLayout(resolver, 'A').carrySeconds[0]).toBe(22 / 3);
});

test.each([
  ['no place for a customer', ['#####', '#1kk#', '##E##'], 'layouts.A'],
  ['a seat behind a wall', ['#########', '#1kS#doT#', '##E######'], 'layoutSeats.A_seat1'],
  ['a pad in a zone with no connector', ['######', '#1kdS#', '###E##'], 'layoutPads.A_pad1'],
])('a layout with %s fails at its address', (_, picture, address) => {
  expect(catchFailure(() => measureLayout(resolve(picture), 'A'))).toMatchObject({ place: { address } });
});

test('a bad cell fails the measure, and does not just drop its wall', () => {
  const resolver = resolve(BISTRO);
  resolver.update(patchRows(resolver.project, 'layoutWalls', [['A_wall2', { x: 'left' }]]));
  expect(catchFailure(() => measureLayout(resolver, 'A'))).toMatchObject({
    place: { address: 'layoutWalls.A_wall2.x' },
  });
});

/** Relaxes every pair of cells until nothing changes, reading only the picture. */
function searchNaively(picture: string[], start: number) {
  const cells = picture.flatMap((line, y) => [...line].map((sign, x) => ({ sign, x, y, steps: Infinity })));
  const free = cells.filter(({ sign }) => 'kd+'.includes(sign));
  Object.assign(cells[start] ?? {}, { steps: 0 });
  for (const _ of free) {
    for (const from of free) {
      for (const to of free) {
        const isNext = Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
        const mayPass = from.sign === to.sign || from.sign === '+' || to.sign === '+';
        if (isNext && mayPass) to.steps = Math.min(to.steps, from.steps + 1);
      }
    }
  }
  return cells.map(({ steps }) => (steps === Infinity ? -1 : steps));
}

test('path lengths equal a naive search on random plans', () => {
  const pictures = fc.integer({ min: 3, max: 7 }).chain((width) => {
    const line = fc.array(fc.constantFrom(...'kkkkkkddd++#T '), { minLength: width, maxLength: width });
    return fc.array(
      line.map((signs) => signs.join('')),
      { minLength: 3, maxLength: 7 },
    );
  });
  fc.assert(
    fc.property(pictures, fc.nat(), (picture, pick) => {
      const start = pick % picture.join('').length;
      const floor = layFloor(readPlan(resolve(picture), 'A'));
      expect([...walkFrom(floor, [start]).distances]).toEqual(searchNaively(picture, start));
    }),
    { numRuns: 200 },
  );
});
