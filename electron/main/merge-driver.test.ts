import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { realDisk } from '../host/disk.ts';
import { createFakeElectron } from '../testing/fake-electron.ts';
import { createSandbox, writeFiles } from '../testing/sandbox.ts';
import { startApp } from './app.ts';

const table = (price, tier) => `{\n  "rows": [\n    { "key": "tea", "tier": ${tier}, "price": ${price} }\n  ]\n}\n`;

test.each([
  ['merges', table(1, 5), 0, table(2, 5)],
  ['keeps both sides of a conflict', table(3, 1), 1, expect.stringContaining('"theirs": 3')],
  ['leaves what it cannot read to git', '{', 2, table(2, 1)],
])('as git’s driver the app %s, with no window and while it is open already', async (_, theirs, code, text) => {
  const { path, installation } = createSandbox();
  writeFiles(path(), Object.entries({ O: table(1, 1), A: table(2, 1), B: theirs }));
  const electron = createFakeElectron();
  Object.assign(electron.app, { exit: vi.fn(), requestSingleInstanceLock: vi.fn(() => false) });
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  const argv = ['idlewright', '--merge-driver', '--', path('O'), path('A'), path('B'), 'tables/dishes.json'];
  await startApp(electron, { disk: realDisk, installation, argv });
  expect([electron.app.exit.mock.calls, readFileSync(path('A'), 'utf8')]).toEqual([[[code]], text]);
  expect(electron.app.requestSingleInstanceLock).not.toHaveBeenCalled();
  expect(electron.windows).toEqual([]);
});
