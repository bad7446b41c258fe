import { mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSandbox, snapshot, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { createHost } from './host.ts';

function setUp() {
  const sandbox = createSandbox();
  const samplesFolder = writeFiles(sandbox.path('samples'), [['tiny/idlewright.json', 'sample']]);
  const start = () => {
    const host = createHost(realDisk, { ...sandbox.installation, samplesFolder });
    return async (name, input) => {
      const reply = await host.call(name, input);
      if (reply.failure) throw new Error(reply.failure.text.en);
      return reply.value;
    };
  };
  return { ...sandbox, start, call: start() };
}

test('a folder is out of reach until it is chosen, and stays chosen in later runs', async () => {
  const { call, start, path } = setUp();
  const folder = writeFiles(path('game'), [['idlewright.json', '{}']]);
  writeFiles(path('game2'), [['idlewright.json', '{}']]);
  const changes = [{ path: 'settings.json', text: '{}', stamp: null }];
  for (const name of ['openProject', 'readProject', 'saveProject', 'readPack', 'writePack']) {
    await expect(call(name, { folder, changes, files: [] })).rejects.toThrow(/not been chosen/);
  }
  await call('grantFolder', { folder });
  expect(await start()('saveProject', { folder, changes })).toMatchObject({ conflicts: [] });

  symlinkSync(path('game2'), path('game', 'link'), 'junction');
  for (const other of [path('game2'), `${folder}/../game2`, path('game', 'link')]) {
    await expect(call('openProject', { folder: other })).rejects.toThrow(/not been chosen/);
  }
});

test('each opening of a sample makes another copy, which heads the recent projects', async () => {
  const { call, path } = setUp();
  const { samples, projectsFolder } = await call('getAppInfo');
  const request = { parent: projectsFolder, name: 'Tiny', from: { sample: samples[0] } };
  await call('createProject', request);
  await expect(call('createProject', request)).rejects.toThrow(/not empty/);
  await expect(call('createProject', { ...request, name: '../up' })).rejects.toThrow(/cannot be a folder’s name/);
  await call('createProject', { ...request, numberIfTaken: true });
  expect(snapshot(path('projects'))).toEqual({ 'Tiny/idlewright.json': 'sample', 'Tiny 2/idlewright.json': 'sample' });
  expect(await call('listRecentProjects')).toMatchObject([{ name: 'Tiny 2', isProject: true }, { name: 'Tiny' }]);
  await call('forgetRecentProject', { folder: path('projects', 'Tiny 2') });
  expect(await call('listRecentProjects')).toMatchObject([{ name: 'Tiny' }]);
});

test('preferences outlast the run, and a damaged file of them stops nothing', async () => {
  const { call, start, path } = setUp();
  writeFiles(path('data'), [['preferences.json', '{"half']]);
  const set = (key, value) => call('setPreference', { key, value });
  await Promise.all([set('theme', 'dark'), set('sizes', [1, 2]), set('language', 'zh'), set('theme', null)]);
  expect(await start()('getPreferences')).toEqual({ sizes: [1, 2], language: 'zh' });
});

test('the folder browser lists visible folders in natural order, from the nearest that exists', async () => {
  const { call, path } = setUp();
  writeFiles(path('work'), [
    ['game 10/idlewright.json', ''],
    ['.git/HEAD', ''],
    ['file.txt', ''],
  ]);
  mkdirSync(path('work', 'game 9'));
  const { here, children, ancestors } = await call('listFolders', { folder: path('work', 'no', 'such') });
  expect([here.folder, ancestors.at(-1).folder]).toEqual([path('work'), path()]);
  expect(children).toMatchObject([
    { name: 'game 9', isProject: false },
    { name: 'game 10', isProject: true },
  ]);
});

test.each([
  ['constructor', {}],
  ['openProject', { folder: 7 }],
  ['chooseFolder', { title: 'Only Electron has dialogs' }],
])('refuses the call %s %j', async (name, input) => {
  await expect(setUp().call(name, input)).rejects.toThrow(/does not take/);
});
