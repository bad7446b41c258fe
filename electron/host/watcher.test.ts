import { expect, test } from 'vitest';
import { createProjectWatcher } from './watcher.ts';

function setUp() {
  const watched = new Set();
  const disk = {
    async watch(folder) {
      watched.add(folder);
      return async () => watched.delete(folder);
    },
  };
  return { watched, watcher: createProjectWatcher(disk, () => {}) };
}

const read = async () => {};

test('a project is watched until the last window closes it, however often each has opened it', async () => {
  const { watched, watcher } = setUp();
  for (const [window, folder] of ['1a', '1a', '2a', '2b']) await watcher.open(window, folder, read);
  await watcher.close('2', 'a');
  expect([...watched]).toEqual(['a', 'b']);
  await watcher.close('1', 'a');
  expect([...watched]).toEqual(['b']);
  await watcher.closeAll();
  expect(watched.size).toBe(0);
});

test('a window that goes lets go of its project, and has it watched again if it comes back', async () => {
  const { watched, watcher } = setUp();
  for (const [window, folder] of ['1a', '2b']) await watcher.open(window, folder, read);
  await watcher.setPresent('1', false);
  expect([...watched]).toEqual(['b']);
  await watcher.setPresent('1', true);
  expect([...watched]).toEqual(['b', 'a']);
});

test('a folder is watched while it is read, and one that fails to open stays so only if it was open', async () => {
  const { watched, watcher } = setUp();
  expect(await watcher.open('1', 'a', async () => [...watched])).toEqual(['a']);
  for (const folder of 'ab')
    await expect(watcher.open('1', folder, () => Promise.reject(new Error('damaged')))).rejects.toThrow('damaged');
  expect([...watched]).toEqual(['a']);
});
