import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { verbatim } from '#core/base/text/text.ts';
import { isUnsaved } from '#core/engine/edits/history.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { findRow } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { host } from '#renderer/base/host/host.ts';
import { edit, undoEdit } from '#renderer/base/state/editing.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { getProject, useProjectStore } from '#renderer/base/state/project.ts';
import { openOnDisk } from '#renderer/testing/on-disk.ts';
import { dialog, listToasts } from '#renderer/testing/window.ts';
import { realDisk } from '../../../electron/host/disk.ts';
import { snapshot } from '../../../electron/testing/sandbox.ts';
import { checkDisk } from './disk-changes.ts';
import { restoreDraft, updateDraft } from './drafts.ts';
import { closeProject, openFolder } from './opening.tsx';
import { save } from './saving.tsx';

const setDish = (cells) => edit(verbatim('Dish'), (project) => patchRows(project, 'dishes', [['lemonade', cells]]));
const getDish = () => findRow(getProject(), 'dishes', 'lemonade');
const hasEdits = () => isUnsaved(useProjectStore.getState().history);

/** The lemonade stand, whose dish costs 6 and cooks in 2 s. `beforeWrite` may throw, as a disk can. */
async function openStand(beforeWrite = () => {}) {
  const rename = async (from, to) => {
    await beforeWrite();
    return realDisk.rename(from, to);
  };
  const opened = await openOnDisk(buildProject(LEMONADE_STAND), { ...realDisk, rename });
  const file = join(opened.folder, 'tables', 'dishes.json');
  const readDish = () => JSON.parse(readFileSync(file, 'utf8')).rows[0];
  const writeDish = (cells) => writeFileSync(file, JSON.stringify({ rows: [{ ...readDish(), ...cells }] }));
  return { ...opened, readDish, writeDish };
}

test('a save writes only the file that changed, and undoing past it is unsaved again', async () => {
  const { folder, readDish } = await openStand();
  const before = snapshot(folder);
  await setDish({ price: 9 });
  expect([await save(), hasEdits(), readDish().price]).toEqual([true, false, 9]);
  expect(snapshot(folder)).toEqual({ ...before, 'tables/dishes.json': expect.any(String) });
  undoEdit();
  expect(hasEdits()).toBe(true);
  await save();
  expect(snapshot(folder)).toEqual(before);
});

test('an edit made while the files are being written stays unsaved', async () => {
  let isSaving = false;
  const { readDish } = await openStand(() => isSaving && setDish({ price: 11 }));
  await setDish({ price: 9 });
  isSaving = true;
  await save();
  expect([readDish().price, getDish().price, hasEdits()]).toEqual([9, 11, true]);
});

test('a save keeps what someone else wrote to another cell of the row', async () => {
  const { readDish, writeDish } = await openStand();
  await setDish({ price: 9 });
  writeDish({ cookSeconds: 5 });
  expect(await save()).toBe(true);
  for (const dish of [readDish(), getDish()]) expect(dish).toMatchObject({ price: 9, cookSeconds: 5 });
});

test('a change on disk comes in as a step that can be undone', async () => {
  const { writeDish } = await openStand();
  writeDish({ price: 7 });
  await checkDisk();
  expect([getDish().price, hasEdits()]).toEqual([7, false]);
  undoEdit();
  expect([getDish().price, hasEdits()]).toEqual([6, true]);
});

test('a clash waits, and nothing is written until the designer has settled it', async () => {
  const { readDish, writeDish } = await openStand();
  await setDish({ price: 9 });
  writeDish({ price: 7 });
  await checkDisk();
  expect([useFiles.getState().conflicts, dialog.isOpen()]).toEqual([1, false]);
  const [isSaved] = await Promise.all([save(), dialog.press('Cancel')]);
  expect([isSaved, readDish().price, getDish().price]).toEqual([false, 7, 9]);
  await Promise.all([save(), dialog.press('Keep these')]);
  expect([readDish().price, hasEdits(), useFiles.getState().conflicts]).toEqual([9, false, 0]);
});

test('a full disk keeps the edits, and the next try saves them', async () => {
  let isFull = false;
  const { readDish } = await openStand(() => {
    if (isFull) throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
  await setDish({ price: 9 });
  isFull = true;
  const saving = save();
  await expect.poll(dialog.isOpen, { timeout: 30_000 }).toBe(true);
  expect([readDish().price, hasEdits()]).toEqual([6, true]);
  isFull = false;
  await dialog.press('Try again');
  expect([await saving, readDish().price]).toEqual([true, 9]);
});

test.each([
  ['Save', true, 9, 0],
  ['Don’t save', true, 6, 0],
  ['Cancel', false, 6, 1],
])('closing with unsaved edits asks, and obeys “%s”', async (answer, closes, price, drafts) => {
  const { folder, readDish } = await openStand();
  await setDish({ price: 9 });
  await updateDraft();
  const [isClosed] = await Promise.all([closeProject(), dialog.press(answer)]);
  expect([isClosed, readDish().price]).toEqual([closes, price]);
  expect(useProjectStore.getState().folder).toBe(closes ? undefined : folder);
  expect(await host.call('listDrafts', { folder })).toHaveLength(drafts);
});

test('edits stay open when the next project cannot be read', async () => {
  const { path } = await openStand();
  await setDish({ price: 9 });
  await Promise.all([openFolder(path('projects', 'missing')), dialog.press('Don’t save')]);
  expect(listToasts()).toEqual([expect.stringContaining('missing')]);
  expect([getDish().price, hasEdits()]).toEqual([9, true]);
});

test('the edits that a crashed window left are merged with what was saved since', async () => {
  const { folder, writeDish } = await openStand();
  await setDish({ price: 9 });
  await updateDraft();
  const [{ files }] = await host.call('listDrafts', { folder });
  await host.call('keepDraft', { folder, id: crypto.randomUUID(), files });
  await Promise.all([closeProject(), dialog.press('Don’t save')]);
  writeDish({ cookSeconds: 5 });
  await openFolder(folder);
  expect(getDish().price).toBe(6);
  await restoreDraft(useFiles.getState().drafts[0]);
  expect(getDish()).toMatchObject({ price: 9, cookSeconds: 5 });
  expect([hasEdits(), useFiles.getState().drafts]).toEqual([true, []]);
});
