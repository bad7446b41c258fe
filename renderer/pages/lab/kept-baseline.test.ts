import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findRow } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { host } from '#renderer/base/host/host.ts';
import { getProject, useProjectStore } from '#renderer/base/state/project.ts';
import { closeProject, openFolder } from '#renderer/parts/files/opening.tsx';
import { openOnDisk } from '#renderer/testing/on-disk.ts';
import { listToasts, mount } from '#renderer/testing/window.ts';
import { snapshot } from '../../../electron/testing/sandbox.ts';
import { BaselineKeeper, setBaseline } from './kept-baseline.ts';

const soon = (read) => expect.poll(read, { timeout: 30_000, interval: 5 });
const getBaseline = () => useProjectStore.getState().baseline;

async function pinAndClose(folder) {
  setBaseline(getProject());
  await soon(async () => (await host.call('readBaseline', { folder }))?.length).toBeGreaterThan(1);
  await closeProject();
}

test('a baseline comes back with its project, and shares the rows that have not changed', async () => {
  const { folder } = await openOnDisk(buildProject(LEMONADE_STAND));
  await pinAndClose(folder);
  await openFolder(folder);
  mount(BaselineKeeper);
  await soon(getBaseline).toBeDefined();
  expect(findRow(getBaseline(), 'dishes', 'lemonade')).toBe(findRow(getProject(), 'dishes', 'lemonade'));
  expect(listToasts()).toEqual([]);
});

test.each([
  ['is empty', ''],
  ['is cut short', '[{"path":"idlewright.json","te'],
  ['has another shape', '{"files":3}'],
  ['holds a broken project', '[{"path":"idlewright.json","text":"{"}]'],
])('a baseline file that %s is reported, and a new pin replaces it', async (_, text) => {
  const { folder, path } = await openOnDisk(buildProject(LEMONADE_STAND));
  await pinAndClose(folder);
  const file = Object.keys(snapshot(path('data'))).find((name) => name.endsWith('baseline.json'));
  writeFileSync(path('data', file), text);
  await openFolder(folder);
  mount(BaselineKeeper);
  await soon(listToasts).toEqual([expect.stringContaining('The baseline that you pinned cannot be read.')]);
  expect(getBaseline()).toBeUndefined();

  await pinAndClose(folder);
  await openFolder(folder);
  await soon(getBaseline).toBeDefined();
});
