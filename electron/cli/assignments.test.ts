import { describe, expect, test } from 'vitest';
import { findRow } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { createSandbox, snapshot } from '../testing/sandbox.ts';
import { applyAssignments } from './assignments.ts';

const stand = buildProject(LEMONADE_STAND);

test('setting a key renames its row, and other addresses still use the old key', () => {
  const project = applyAssignments(stand, ['dishes.lemonade.key=1001', 'dishes.lemonade.price=7']);
  expect(findRow(project, 'dishes', '1001')).toMatchObject({ price: 7, formerKeys: ['lemonade'] });
  expect(findRow(project, 'stations', 'press').dish).toBe('1001');
});

test('a key that no address could hold is refused', () => {
  expect(() => applyAssignments(stand, ['dishes.lemonade.key=a.b'])).toThrow('cannot be a key');
});

test('a number is read in its cell’s unit, and a bare share keeps its meaning', () => {
  const project = buildProject({ targets: [{ key: 'quick' }, { key: 'rich' }] }, {}, ['tycoon', 'market']);
  const words = ['targets.quick.max=7m', 'targets.rich.max=7m', 'targets.rich.metric=earned', 'targets.rich.min="1K"'];
  const edited = applyAssignments(project, [...words, 'settings.tributeFee=0.15']);
  expect(findRow(edited, 'targets', 'quick').max).toBe(420);
  expect(findRow(edited, 'targets', 'rich')).toMatchObject({ max: 7e6, min: '1K' });
  expect(findRow(edited, 'settings', '').tributeFee).toBe(0.15);
});

describe('set --add', () => {
  test('adds the rows and settings that it names, each setting with the type of its value', async () => {
    const { addProject, runCli } = createSandbox();
    const game = addProject(stand);
    const added = ['dishes.tea', 'settings.base', 'settings.motto', 'settings.isHard'];
    const { code, json } = await runCli(
      ...['set', game, ...added.flatMap((address) => ['--add', address]), '--json'],
      ...['dishes.tea.price==base * 2', 'dishes.tea.cookSeconds=1m', 'dishes.tea.unlockCost=9'],
      ...['settings.base=1.5K', 'settings.motto=Drink up', 'settings.isHard==base > 9'],
    );
    expect([code, json.added, json.problems]).toEqual([0, added, []]);
    expect((await runCli('eval', game, 'dishes.tea.valuePerSecond', '--json')).json).toBe(50);
    expect((await runCli('eval', game, 'if(isHard, motto, "")', '--json')).json).toBe('Drink up');
  });

  test.each([
    [['dishes.tea.price=3'], 'tea'],
    [['--add', 'dishes.tea', 'dishes.tae.price=3'], 'tae'],
    [['--add', 'dishes.lemonade', 'dishes.lemonade.price=3'], 'already'],
    [['--add', 'dihses.tea', 'dishes.lemonade.price=3'], 'dihses'],
    [['--add', 'dishes.tea.price', 'dishes.tea.price=3'], '--add takes a row'],
    [['--add', 'settings.idStride', 'settings.idStride=3'], 'idStride'],
    [['--add', 'settings.bonus', 'dishes.lemonade.price=3'], 'settings.bonus=VALUE'],
  ])('%j is refused, and nothing is saved', async (words, said) => {
    const { addProject, runCli } = createSandbox();
    const game = addProject(stand);
    const before = snapshot(game);
    const { code, stderr } = await runCli('set', game, ...words);
    expect([code, stderr]).toEqual([2, expect.stringContaining(said)]);
    expect(snapshot(game)).toEqual(before);
  });
});

test('new gives a game that plays with --kind, an empty one without, and takes no sample beside it', async () => {
  const { path, runCli } = createSandbox();
  await runCli('new', path('farm'), '--kind', 'clicker');
  await runCli('new', path('empty'));
  const play = async (name) => (await runCli('simulate', path(name), '--minutes', '5')).code;
  expect([await play('farm'), await play('empty')]).toEqual([0, 1]);
  for (const words of [
    ['--kind', 'puzzle'],
    ['--kind', 'market', '--from', 'river-trade'],
  ])
    expect([(await runCli('new', path('bad'), ...words)).code, snapshot(path('bad'))]).toEqual([2, {}]);
});
