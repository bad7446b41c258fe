import { beforeEach, expect, test } from 'vitest';
import { verbatim } from '#core/base/text/text.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { buildProject } from '#core/testing/projects.ts';
import { edit, redoEdit, undoEdit } from './editing.ts';
import { getLocation, getWatched, moveTo, select, stayOnEdit } from './location.ts';
import { goToPage } from './navigation.ts';
import { showProject } from './project.ts';

const [TEA, BUN] = ['dishes.tea.price', 'dishes.bun.price'];
const setPrice = (key, options?) =>
  edit(verbatim('Price'), (project) => patchRows(project, 'dishes', [[key, { price: 12 }]]), options);

beforeEach(async () => {
  showProject('cafe', buildProject({ dishes: ['tea', 'bun', 'pie'].map((key) => ({ key, price: 1 })) }));
  moveTo({ page: 'table', table: 'dishes', selection: TEA });
  await setPrice('tea');
  stayOnEdit(() => select(BUN));
});

test('the previews stay on an edit while the cursor steps off it, until something is selected', () => {
  expect([getLocation().selection, getWatched()]).toEqual([BUN, TEA]);
  select(BUN);
  expect(getWatched()).toBe(BUN);
});

test('another page opens on what was edited', () => {
  goToPage('lab');
  expect(getWatched()).toBe(TEA);
});

test('the next edit takes the previews with it, and so do undo and redo', async () => {
  await setPrice('bun');
  expect(getWatched()).toBe(BUN);
  undoEdit();
  undoEdit();
  expect(getWatched()).toBe(TEA);
  redoEdit();
  redoEdit();
  expect(getWatched()).toBe(BUN);
});

test('a fill that leaves the active row alone shows the first row that it changed, and a knob moves nothing', async () => {
  await setPrice('pie');
  expect(getWatched()).toBe(TEA);
  undoEdit();
  select(BUN);
  await setPrice('pie', { table: 'dishes' });
  expect(getWatched()).toBe('dishes.pie.price');
});
