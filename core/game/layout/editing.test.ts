import fc from 'fast-check';
import { expect, test } from 'vitest';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { findRow, formula, type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, listProblems } from '#core/testing/projects.ts';
import * as arranging from './arranging.ts';
import * as drawing from './drawing.ts';
import { measureLayout } from './measure.ts';
import { addressOfThing, listThings, type Plan, readPlan, THING_KINDS } from './plan.ts';
import { intersect, rectOf } from './rect.ts';
import { THING_TABLES } from './tables.ts';
import { BISTRO, sketchLayout } from './testing/sketch.ts';
import { traceTraffic } from './traffic.ts';
import { writePlan } from './write-plan.ts';

const bistro = buildProject(sketchLayout('A', BISTRO));
const planOf = (project: Project, key = 'A') => readPlan(new Resolver(project), key);
const redraw = (project: Project, change: (plan: Plan) => Plan, key = 'A') =>
  writePlan(project, planOf(project, key), change(planOf(project, key))).project;
const rect = (x: number, y: number, width = 1, height = 1) => ({ x, y, width, height });
const placesOf = (project: Project, kind: (typeof THING_KINDS)[number], key = 'A') =>
  listThings(planOf(project, key), kind).map(rectOf);
const table = new Set(['layoutTables.A_table1']);

test('a restaurant drawn from nothing is sound, and its rows are named after it', () => {
  const drawn = redraw(buildProject({ layouts: [{ key: 'A', width: 11, height: 6 }] }), (empty) => {
    const kitchen = drawing.addZone(empty, { name: 'Kitchen', kind: 'kitchen' });
    const dining = drawing.addZone(kitchen.plan, { name: 'Hall', kind: 'dining' });
    let plan = drawing.paintFloor(dining.plan, [rect(1, 1, 3, 4)], kitchen.zone);
    plan = drawing.encloseFloor(drawing.paintFloor(plan, [rect(5, 1, 5, 4)], dining.zone), 'wall');
    plan = drawing.placeDoor(drawing.placeDoor(plan, 'connector', rect(4, 2)), 'entrance', rect(6, 5));
    plan = drawing.placeCustomers(drawing.placeTable(plan, rect(7, 3), 2), 'spot', rect(8, 1));
    return drawing.addThings(plan, [{ kind: 'pad', ...rect(1, 1) }]);
  });
  expect(listProblems(drawn)).toEqual([]);
  expect(measureLayout(new Resolver(drawn), 'A').walkCells).toEqual([22 / 3]);
  expect(rowsOf(drawn, 'layoutSeats')).toEqual([
    { key: 'A_seat', layout: 'A', table: 'A_table', x: 6, y: 3 },
    { key: 'A_seat_2', layout: 'A', table: 'A_table', x: 8, y: 3 },
  ]);
});

test('a table moves with its seats, and a formula survives a move along the other axis', () => {
  const project = patchRows(bistro, 'layoutTables', [['A_table1', { x: formula('layout.width - 4'), cloth: 'red' }]]);
  const moved = redraw(project, (plan) => arranging.moveThings(plan, table, { x: 0, y: 1 }));
  expect(findRow(moved, 'layoutTables', 'A_table1')).toMatchObject({
    x: formula('layout.width - 4'),
    y: 4,
    cloth: 'red',
  });
  expect(placesOf(moved, 'seat')).toEqual([rect(6, 4), rect(8, 4)]);
  expect(rowsOf(moved, 'layoutWalls')).toBe(rowsOf(project, 'layoutWalls'));
});

test('a table turns about its middle, and anything is back after four turns', () => {
  const turned = redraw(bistro, (plan) => arranging.rotateThings(plan, table));
  expect(placesOf(turned, 'seat')).toEqual([rect(7, 2), rect(7, 4)]);
  const plan = planOf(bistro);
  const all = new Set(plan.things.map(addressOfThing));
  expect([1, 2, 3, 4].reduce((each) => arranging.rotateThings(each, all), plan)).toEqual(plan);
});

test('a door slides along its wall, and deleting it walls the opening up', () => {
  const door = new Set(['layoutConnectors.A_connector1']);
  const slid = redraw(bistro, (plan) => arranging.moveThings(plan, door, { x: 0, y: 2 }));
  expect(listProblems(slid)).toEqual([]);
  // From (1, 2), five steps to the door at (4, 4), then seven to the spot, and three and five to the seats.
  expect(measureLayout(new Resolver(slid), 'A').walkCells[0]).toBe((12 + 8 + 10) / 3);
  expect(
    placesOf(
      redraw(bistro, (plan) => arranging.deleteThings(plan, door)),
      'wall',
    ),
  ).toContainEqual(rect(4, 1, 1, 5));
});

/** The walls, doors and bare floor of a plan, with ! wherever two of a layer overlap. */
function picture(project: Project): string[] {
  const { things, width, height } = planOf(project);
  const signs = { wall: '#', connector: '+', entrance: 'E' };
  const signAt = (x: number, y: number) => {
    const here = things.filter((thing) => intersect(thing, rect(x, y)));
    const [built, floor] = [here.filter(({ kind }) => kind in signs), here.filter(({ kind }) => kind === 'area')];
    return built.length > 1 || floor.length > 1 ? '!' : (signs[built[0]?.kind] ?? floor[0]?.zone[2] ?? ' ');
  };
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => signAt(x, y)).join(''));
}
const pasteAt = (address: string, at) => (plan: Plan) =>
  arranging.pasteThings(plan, arranging.copyThings(plan, new Set([address])), at);
const rub = (where) => (plan: Plan) => arranging.erase(plan, where, THING_KINDS);
const move =
  (by, ...addresses: string[]) =>
  (plan: Plan) =>
    arranging.moveThings(plan, new Set(addresses), by);
const widen = (plan: Plan) => drawing.placeDoor(plan, 'entrance', rect(7, 5, 2));
const ENTRANCE = 'layoutEntrances.A_entrance1';

test.each([
  ['a pasted entrance opens the wall', [pasteAt(ENTRANCE, { x: 2, y: 5 })], 5, '##E###E####'],
  ['a pasted connector opens the wall', [pasteAt('layoutConnectors.A_connector1', { x: 4, y: 4 })], 4, '#kkk+ddddd#'],
  ['a door pasted on a door replaces it', [pasteAt(ENTRANCE, { x: 6, y: 5 })], 5, '######E####'],
  ['pasted floor replaces floor', [pasteAt('layoutAreas.A_area1', { x: 6, y: 1 })], 3, '#kkk#dkkkd#'],
  ['moved floor replaces floor', [move({ x: 5, y: 0 }, 'layoutAreas.A_area1')], 3, '#   #dkkkd#'],
  ['an erased entrance is walled up', [rub(rect(6, 5))], 5, '###########'],
  ['so is the erased part of a wide one', [widen, rub(rect(7, 5))], 5, '######E#E##'],
  ['and two side by side', [widen, rub(rect(6, 5, 3))], 5, '###########'],
  ['but not one that is erased with its wall', [rub(rect(5, 5, 3))], 5, '#####   ###'],
  [
    'an entrance that moves with a wall elsewhere opens its own',
    [move({ x: 2, y: 0 }, ENTRANCE, 'layoutWalls.A_wall1')],
    5,
    '########E##',
  ],
])('%s', (_, changes, y, line) => {
  expect(picture(changes.reduce((project, change) => redraw(project, change), bistro))[y]).toBe(line);
});

test('a paste selects its copies, and not the pieces of wall that it cut', () => {
  const [plan, at] = [planOf(bistro), { x: 2, y: 0 }];
  const clip = arranging.copyThings(plan, new Set([ENTRANCE]));
  const { project, added } = writePlan(bistro, plan, arranging.pasteThings(plan, clip, at));
  expect(added).toHaveLength(2);
  expect(arranging.listPasted(planOf(project), added, clip, at)).toEqual(['layoutEntrances.A_entrance']);
});

test('a mirrored layout measures the same, and renumbering swaps the carry times', () => {
  const mirrored = redraw(bistro, (plan) => arranging.renumberPad(arranging.mirrorPlan(plan, 'x'), 'A_pad2', 1));
  expect(placesOf(mirrored, 'pad')).toEqual([rect(7, 1), rect(9, 1)]);
  expect(measureLayout(new Resolver(mirrored), 'A').walkCells).toEqual([16 / 3, 22 / 3]);
});

test('shrinking the grid drops nothing, and growing it again mends everything', () => {
  const resize = (project: Project, width: number) =>
    redraw(project, (plan) => arranging.resizePlan(plan, { width, height: 6 }, { x: 1, y: 0 }));
  const shrunk = resize(bistro, 8);
  expect(listProblems(shrunk).join()).toContain('layoutPads.A_pad1: Pad 1 at (-2, 1) is out of bounds');
  expect(planOf(resize(shrunk, 11))).toEqual(planOf(bistro));
});

test('everything pasted into another layout makes a restaurant of its own', () => {
  const plan = planOf(bistro);
  const clip = arranging.copyThings(plan, new Set(plan.things.map(addressOfThing)), () => ({ from: 'A' }));
  const own = Object.values(THING_TABLES).map(({ name }) => ({ key: name, table: name, name: 'from', type: 'text' }));
  const project = insertRows(insertRows(bistro, 'columns', own), 'layouts', [{ key: 'B', width: 20, height: 20 }]);
  const pasted = redraw(project, (empty) => arranging.pasteThings(empty, clip, { x: 2, y: 3 }), 'B');
  expect(listProblems(pasted)).toEqual([]);
  expect(findRow(pasted, 'layoutSeats', 'B_seat')).toEqual({
    key: 'B_seat',
    layout: 'B',
    table: 'B_table',
    x: 8,
    y: 6,
    from: 'A',
  });
});

test('the eraser takes what stands on the floor first, then the floor, and a zone goes with its last cell', () => {
  const clear = (project: Project) => redraw(project, rub(rect(1, 1, 3, 4)));
  expect([placesOf(clear(bistro), 'pad'), placesOf(clear(bistro), 'area').length]).toEqual([[], 2]);
  expect(planOf(clear(clear(bistro))).zones.map(({ key }) => key)).toEqual(['A_dining']);
});

test('after any strokes, each cell has the wall that was painted on it last, and only that', () => {
  const side = fc.integer({ min: 1, max: 4 });
  const stroke = fc.record({
    x: fc.nat(4),
    y: fc.nat(4),
    width: side,
    height: side,
    wall: fc.constantFrom('wall', 'hedge'),
  });
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 8 }), (strokes) => {
      const empty = buildProject({ layouts: [{ key: 'A', width: 8, height: 8 }] });
      const { things } = planOf(
        strokes.reduce(
          (project, each) => redraw(project, (plan) => drawing.paintWalls(plan, [each], each.wall)),
          empty,
        ),
      );
      for (let cell = 0; cell < 64; cell++) {
        const covers = ({ x, y, width, height }) =>
          cell % 8 >= x && cell % 8 < x + width && cell >> 3 >= y && cell >> 3 < y + height;
        expect(things.filter(covers).map(({ wall }) => wall)).toEqual(
          strokes
            .filter(covers)
            .slice(-1)
            .map(({ wall }) => wall),
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('every trip passes the only connector, and trips add up to the walks', () => {
  const { trips } = traceTraffic(planOf(bistro));
  expect(trips[2 * 11 + 4]).toBe(6);
  // A walk of n steps touches n + 1 cells.
  expect(trips.reduce((sum, count) => sum + count)).toBe(22 + 16 + 6);
});
