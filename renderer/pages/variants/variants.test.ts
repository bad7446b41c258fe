import { beforeEach, expect, test } from 'vitest';
import { verbatim } from '#core/base/text/text.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { findRow } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { addVariant } from '#core/tools/variants/edits.ts';
import { baseOf } from '#core/tools/variants/view.ts';
import { cancelDraft, edit, pickVariant, redoEdit, showDraft, undoEdit } from '#renderer/base/state/editing.ts';
import { getProject, getResolver, getVariant, useProjectStore } from '#renderer/base/state/project.ts';
import { countUndoSteps, dialog, listToasts, openInMemory } from '#renderer/testing/window.ts';
import { promote } from './actions.ts';
import { askToLeaveVariant } from './picker.tsx';

const LABEL = verbatim('Edit');
const withPrice = (price) => (project) => patchRows(project, 'dishes', [['lemonade', { price }]]);
const getSaved = () => useProjectStore.getState().history.project;
/** The variant that is picked, the price that is shown, and the base's. */
const look = () => [
  getVariant(),
  getResolver().evaluate('dishes.lemonade.price'),
  findRow(getSaved(), 'dishes', 'lemonade').price,
];

beforeEach(async () => {
  const project = addVariant(buildProject(LEMONADE_STAND), 'B');
  openInMemory(project, { page: 'table', table: 'dishes' }, [{ variantGuards: [askToLeaveVariant] }]);
  pickVariant('B');
  await edit(LABEL, withPrice(8));
});

test('an edit goes to the picked variant, and undo and redo go back to that variant', () => {
  expect(look()).toEqual(['B', 8, 6]);
  pickVariant(undefined);
  expect(look()).toEqual([undefined, 6, 6]);
  undoEdit();
  expect(look()).toEqual(['B', 6, 6]);
  redoEdit();
  expect(look()).toEqual(['B', 8, 6]);
});

test('a gesture that is called off leaves the very project that was shown', () => {
  const shown = getProject();
  showDraft(withPrice(20));
  expect(look()).toEqual(['B', 20, 6]);
  cancelDraft();
  expect(getProject()).toBe(shown);
});

test('a new row is made only in the base, once the designer agrees, and without the variant’s values', async () => {
  const planned = insertRows(getProject(), 'dishes', [{ key: 'tea' }]);
  const refused = edit(LABEL, () => planned);
  await dialog.press('Cancel');
  expect([await refused, countUndoSteps(), ...look()]).toEqual([false, 1, 'B', 8, 6]);

  const agreed = edit(LABEL, () => planned);
  await dialog.press('Switch to the base and do it');
  expect([await agreed, ...look()]).toEqual([true, undefined, 6, 6]);
  expect(findRow(getSaved(), 'dishes', 'tea')).toBeDefined();
  expect(baseOf(getSaved())).toBe(getSaved());
});

test('an edit of a player goes to the base, and says so', async () => {
  await edit(LABEL, (project) => patchRows(project, 'policies', [['active', { tapsPerSecond: 5 }]]));
  expect([getVariant(), findRow(getSaved(), 'policies', 'active').tapsPerSecond]).toEqual(['B', 5]);
  expect(listToasts()).toEqual([expect.stringContaining('Changed for the base and every variant')]);
});

test('a change on disk goes to the base, under the variant', async () => {
  await edit(LABEL, withPrice(7), { from: 'version', isUnguarded: true });
  expect(look()).toEqual(['B', 8, 7]);
});

test('a variant stays picked when its key changes', async () => {
  await edit(LABEL, (project) => renameRow(project, 'variants', 'B', 'Dear'));
  expect(look()).toEqual(['Dear', 8, 6]);
});

test('promoting is one step, which one undo takes back', async () => {
  const before = getSaved();
  await promote('B');
  expect(look()).toEqual([undefined, 8, 8]);
  undoEdit();
  expect([getSaved(), ...look()]).toEqual([before, 'B', 8, 6]);
});

test('a variant that is pinned as the baseline still leads to its base once it has been kept in files', () => {
  const kept = readWholeProject(writeProject(getProject())).project;
  expect(findRow(baseOf(kept), 'dishes', 'lemonade').price).toBe(6);
});
