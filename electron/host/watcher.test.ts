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

test('a project is watched until the last tab that opened it closes it', async () => {
  const { watched, watcher } = setUp();
  for (const folder of ['a', 'a', 'b']) await watcher.open(folder);
  await watcher.close('a');
  expect([...watched]).toEqual(['a', 'b']);
  await watcher.close('a');
  expect([...watched]).toEqual(['b']);
});

test('only the latest eight projects stay watched, and none once the host stops', async () => {
  const { watched, watcher } = setUp();
  for (const folder of 'abcdefghij') await watcher.open(folder);
  expect([...watched].join('')).toBe('cdefghij');
  await watcher.closeAll();
  expect(watched.size).toBe(0);
});
