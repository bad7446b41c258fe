import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { exportProject } from '../export/export-project.ts';

const listErrors = (project) => listProblems(project).filter((line) => line.startsWith('error'));

test.each([
  [
    'a player level with no value after the last slot',
    {},
    { playerLevel: formula('1/(1-slotsCompleted)') },
    'settings.playerLevel',
  ],
  [
    'the cost of an upgrade that no restaurant offers',
    { upgrades: [{ key: 'spare', template: 'Stand', station: 'press', maxLevel: 3, cost: formula('2 - level') }] },
    {},
    'upgrades.spare.cost',
  ],
  [
    'a bonus that no station reaches',
    { modifiers: [{ key: 'far', condition: 'stationLevel', level: 30, value: formula('1 / (30 - level)') }] },
    {},
    'modifiers.far.value',
  ],
])('the checks find what would stop an export: %s', (_, tables, settings, address) => {
  const project = buildProject({ ...LEMONADE_STAND, ...tables }, settings);
  expect(listErrors(project)).toEqual([expect.stringContaining(`error ${address}: `)]);
  expect(exportProject(new Resolver(project)).pack).toBeUndefined();
});

test('a table too large for a pack’s file is an error, and one just within the limit is none', () => {
  // Each row takes 30,000 bytes and about 30 more, and 64 MB is 67,108,864 bytes.
  const withRows = (length) =>
    buildProject({
      tables: [{ key: 'tales' }],
      columns: [{ key: 'tales_text', table: 'tales', name: 'text', type: 'text' }],
      tales: Array.from({ length }, (_, at) => ({ key: `t${at}`, text: 'a'.repeat(30_000) })),
    });
  expect(listErrors(withRows(2230))).toEqual([]);
  expect(listErrors(withRows(2240))).toEqual([
    expect.stringMatching(/^error tales: The pack’s file tables\/tales would take 65 MB, and a file may take 64 MB/),
  ]);
});

test.each([
  ['.', true],
  ['./Tables/', true],
  ['pack', false],
  ['pack/tables', false],
  ['/tables', false],
])('the pack folder %s is warned of: %s', (exportFolder, isWarned) => {
  const project = patchRows(buildProject(LEMONADE_STAND), 'project', [['', { exportFolder }]]);
  expect(listProblems(project).some((line) => line.startsWith('warning project.exportFolder'))).toBe(isWarned);
});
