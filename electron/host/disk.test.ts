import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import * as fs from 'node:fs/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { createSandbox, snapshot, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { replaceFile } from './files.ts';
import { readProjectFolder } from './project-folder.ts';
import { listStagings } from './staging.ts';

// Node's answers on Windows are imitated here, over real files.
vi.mock('node:fs/promises', async (importReal) => ({ ...(await importReal()) }));
afterEach(() => vi.restoreAllMocks());

const refusal = (code) => Object.assign(new Error(code), { code });

test('in OneDrive, where all is listed as a link, a project opens, a lock is seen and a true link is still one', async () => {
  const { path } = createSandbox();
  const folder = writeFiles(path('game'), Object.entries({ 'idlewright.json': '{}', 'tables/dishes.json': '{}' }));
  const lock = '.idlewright-writing-00000000-1-ab';
  mkdirSync(path('game', lock));
  symlinkSync(path('game', 'tables'), path('game', 'shortcut'), 'junction');
  const { readdir } = fs;
  vi.spyOn(fs, 'readdir').mockImplementation(async (listed) =>
    (await readdir(listed)).map((name) => ({ name, isSymbolicLink: () => true })),
  );
  const { files } = await readProjectFolder(realDisk, folder);
  expect(files.map((file) => file.path)).toEqual(['idlewright.json', 'tables/dishes.json']);
  expect(await listStagings(realDisk, folder)).toEqual([{ name: lock, abandoned: false }]);
  expect(await realDisk.list(folder)).toContainEqual({ name: 'shortcut', kind: 'link' });
  expect(fs.readdir).toHaveBeenCalled();
});

test('a file is saved to a drive’s root, which cannot be made, but a folder that is refused is reported', async () => {
  const { path } = createSandbox();
  vi.spyOn(fs, 'mkdir').mockRejectedValue(refusal('EPERM'));
  await replaceFile(realDisk, path('all.csv'), 'rows');
  expect(snapshot(path())).toEqual({ 'all.csv': 'rows' });
  await expect(realDisk.makeFolder(path('new'))).rejects.toThrow('EPERM');
});

test('on Windows, renaming and removing wait out a brief lock, and no other fault', async () => {
  const { path } = createSandbox();
  writeFiles(path(), [['old', '']]);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  for (const name of ['rename', 'rm'])
    vi.spyOn(fs, name).mockRejectedValueOnce(refusal('EBUSY')).mockRejectedValueOnce(refusal('EPERM'));
  await realDisk.rename(path('old'), path('new'));
  expect(existsSync(path('new'))).toBe(true);
  await realDisk.remove(path('new'));
  expect(snapshot(path())).toEqual({});
  fs.rm.mockRejectedValueOnce(refusal('EIO'));
  await expect(realDisk.remove(path('new'))).rejects.toThrow('EIO');
});
