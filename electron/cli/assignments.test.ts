import { expect, test } from 'vitest';
import { findRow } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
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
