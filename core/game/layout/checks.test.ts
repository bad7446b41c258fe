import { expect, test } from 'vitest';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { readWholeProject, writeProject } from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { readPlan } from './plan.ts';
import { findPlanProblems } from './plan-problems.ts';
import { BISTRO, sketchLayout } from './testing/sketch.ts';

const build = (picture: string[]) => buildProject(sketchLayout('A', picture));
const bistro = build(BISTRO);

/** Each problem as "severity address x,y,width,height…". */
function listDrawn(project: Project) {
  return findPlanProblems(readPlan(new Resolver(project), 'A')).map(({ severity, address, cells }) =>
    [severity, address, ...cells.map((rect) => Object.values(rect).join())].join(' '),
  );
}

test('a sound layout has no problems, and is one file that reads back the same', () => {
  expect(listProblems(bistro)).toEqual([]);
  const files = writeProject(bistro);
  expect([...files.keys()].filter((path) => /layout/.test(path)).sort()).toEqual([
    'layouts/A.json',
    'tables/layouts.json',
  ]);
  expect(files.get('layouts/A.json')).toContain('\n    { "key": "A_spot1", "x": 8, "y": 1 }\n');
  expect(readPlan(new Resolver(readWholeProject(files).project), 'A')).toEqual(readPlan(new Resolver(bistro), 'A'));
});

test.each([
  ['off the grid', 'layoutPads', 'A_pad1', { x: -1 }, 'error layoutPads.A_pad1 -1,1,1,1'],
  ['far off the grid', 'layoutSpots', 'A_spot1', { y: 2e15 }, 'error layoutSpots.A_spot1 8,2000000000000000,1,1'],
  ['on another', 'layoutSpots', 'A_spot1', { x: 3 }, 'error layoutSpots.A_spot1 3,1,1,1'],
  ['away from its table', 'layoutSeats', 'A_seat1', { y: 4 }, 'warning layoutSeats.A_seat1 6,4,1,1'],
])('a thing %s is flagged once, where it stands', (_, table, key, cells, problem) => {
  expect(listDrawn(patchRows(bistro, table, [[key, cells]]))).toEqual([problem]);
});

test('two zones may not share floor', () => {
  const area = { key: 'spill', layout: 'A', zone: 'A_dining', x: 3, y: 4, width: 3 };
  expect(listDrawn(insertRows(bistro, 'layoutAreas', [area]))).toEqual(['error layoutAreas.spill 3,4,1,1']);
});

test('each stretch of missing wall is one gap, whether floor meets the outside or the edge of the grid', () => {
  expect(listDrawn(build(['#  ###', '#1kkS#', '#kkkkk', '##E###']))).toEqual([
    'error layouts.A 1,0,2,1',
    'error layouts.A 5,2,1,1',
  ]);
});

test('walling off a table flags its seats and nothing else', () => {
  expect(listDrawn(build(['##########', '#1dS#doTo#', '#ddd#dddd#', '##E#######']))).toEqual([
    'error layoutSeats.A_seat1 6,1,1,1',
    'error layoutSeats.A_seat2 8,1,1,1',
  ]);
});

test('zones need a connector, and a connector needs two zones', () => {
  expect(listDrawn(patchRows(bistro, 'layoutConnectors', [['A_connector1', { x: 6, y: 1 }]]))).toEqual(
    expect.arrayContaining([
      'warning layoutConnectors.A_connector1 6,1,1,1',
      'error layoutZones.A_dining 5,1,5,4',
      'error layoutPads.A_pad1 1,1,1,1',
    ]),
  );
});

test('a layout needs an entrance and a place for a customer', () => {
  expect(listProblems(build(['####', '#1k#', '####']))).toEqual([
    'error layouts.A: The layout has no place for a customer. Add a customer spot or a seat.',
    'error layouts.A: The layout has no entrance.',
  ]);
});

test('a wall with a bad cell is reported there, and not again as a gap', () => {
  expect(listProblems(patchRows(bistro, 'layoutWalls', [['A_wall1', { width: 0 }]]))).toEqual([
    expect.stringContaining('error layoutWalls.A_wall1.width'),
  ]);
});

test('a slot whose template has more stations than its layout has pads is an error', () => {
  const game = buildProject({
    ...LEMONADE_STAND,
    ...sketchLayout('A', BISTRO),
    stations: ['press', 'jug'].map((key) => ({ key, template: 'Stand', dish: 'lemonade' })),
    slots: [{ key: 'first', city: 'Town', template: 'Stand', layout: 'A' }],
  });
  const listErrors = (project: Project) => listProblems(project).filter((problem) => problem.startsWith('error'));
  expect(listErrors(game)).toEqual([]);
  expect(listErrors(removeRows(game, 'layoutPads', ({ key }) => key === 'A_pad2'))).toEqual([
    'error slots.first.layout: The template “Stand” has 2 stations, but the layout “A” has 1 pad.',
  ]);
});
