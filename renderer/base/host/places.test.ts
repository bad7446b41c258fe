import { expect, test } from 'vitest';
import { isInProject, resolvePlace, writePlace } from './places.ts';

test.each([
  ['/studio/design', '/studio/design/build/pack', 'build/pack', true],
  ['/studio/design', '/studio/design-old/pack', '../design-old/pack', false],
  ['C:\\studio\\design', 'C:\\studio\\game\\Assets', '../game/Assets', false],
  ['C:\\studio\\design', 'D:\\builds', 'D:\\builds', false],
])('from %s, the folder %s is kept as %s and found again', (project, folder, written, isInside) => {
  expect(writePlace(project, folder)).toBe(written);
  expect(resolvePlace(project, written)).toBe(folder);
  expect(isInProject(project, folder)).toBe(isInside);
});

test.each(['pack/../../other', '..\\other', '/studio/design/../other', '../../../../..'])(
  '%s is outside the project',
  (written) => {
    expect(isInProject('/studio/design', resolvePlace('/studio/design', written))).toBe(false);
  },
);
