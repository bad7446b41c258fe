import { symlinkSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { setCell } from '#core/engine/edits/rows.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { buildProject } from '#core/testing/projects.ts';
import { describePack } from '#core/tools/pack/shape.ts';
import { createSandbox, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { createHost } from './host.ts';

const PNG = encode({ width: 1, height: 1, data: new Uint8Array(4) });

function start(paths, assetsFolder?) {
  const sandbox = createSandbox();
  const tables = {
    tables: [{ key: 'goods' }],
    columns: [
      { key: 'icon', table: 'goods', name: 'icon', type: 'file' },
      { key: 'sounds', table: 'goods', name: 'sounds', type: 'list', item: 'file' },
    ],
    goods: paths.map((path, at) => ({ key: `g${at}`, [Array.isArray(path) ? 'sounds' : 'icon']: path })),
  };
  const project = setCell(
    buildProject(tables, {}, []),
    { table: 'project', key: '', column: 'assetsFolder' },
    assetsFolder,
  );
  const folder = sandbox.addProject(project);
  writeFiles(folder, [
    ['art/icons/Tea.png', PNG],
    ['art/cafe\u0301.ogg', 'sound'],
    ['art/page.png', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    ['art/huge.png', Uint8Array.from(PNG).fill(127, 16, 24)],
  ]);
  writeFiles(sandbox.path('outside'), [['secret.png', PNG]]);
  symlinkSync(sandbox.path('outside'), sandbox.path('game', 'art', 'link'), 'junction');
  const check = async (...words) => {
    const { stdout } = await sandbox.runCli('validate', folder, ...words, '--json');
    return JSON.parse(stdout).problems.map(({ address, message }) => `${address}: ${message}`);
  };
  return { ...sandbox, project, folder, check };
}

test('a missing file is an error, and so is another letter case, a backslash or a way out of the folder', async () => {
  const paths = ['icons/Tea.png', 'icons/tea.png', 'ICONS/Tea.png', 'icons\\Tea.png', 'icons', '../idlewright.json'];
  const { check } = start(
    [...paths, 'link/secret.png', ['caf\u00e9.ogg', 'bar.ogg'], { formula: '"icons/" & key & ".png"' }],
    'art',
  );
  expect(await check()).toEqual(
    [
      /^goods.g1.icon: .* spelled “icons\/Tea.png” on disk/,
      /^goods.g2.icon: .* spelled “icons\/Tea.png” on disk/,
      /^goods.g3.icon: Write “icons\/Tea.png”/,
      /^goods.g4.icon: There is no file/,
      /^goods.g5.icon: .* not a path inside/,
      /^goods.g6.icon: There is no file/,
      /^goods.g8.icon: There is no file “icons\/g8.png”/,
      /^goods.g7.sounds: There is no file “bar.ogg”/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test.each(['../outside', 'art/link'])('the folder %s is read only if --assets names it', async (written) => {
  const { check, path, runCli, folder } = start(['secret.png'], written);
  expect(await check()).toEqual([expect.stringMatching(/^project.assetsFolder: .* outside the project/)]);
  expect(await check('--assets', path('outside'))).toEqual([]);
  const exportWith = async (...words) => (await runCli('export', folder, '--out', path('pack'), ...words)).code;
  expect([
    await exportWith(),
    await exportWith('--assets', path('outside')),
    await exportWith('--assets', path('no')),
  ]).toEqual([1, 0, 2]);
});

test('paths start in the project’s folder by default, and ship as text', async () => {
  const { check, project } = start(['art/icons/Tea.png']);
  expect(await check()).toEqual([]);
  expect(describePack(schemaOf(project)).find(({ name }) => name === 'tables/goods').fields).toMatchObject([
    { type: 'text', depth: 0 },
    { type: 'text', depth: 1 },
  ]);
});

test('the window gets only images, and only from the project or from a folder that was chosen', async () => {
  const { installation, folder, path } = start([]);
  const host = createHost(realDisk, installation);
  await host.requestProject(folder);
  const read = async (root, file, isChosen = false) => {
    const { value, failure } = await host.call('readImage', { folder, root, isChosen, path: file });
    return failure ? 'refused' : value?.type;
  };
  const art = path('game', 'art');
  expect(await read(art, 'icons/Tea.png')).toBe('image/png');
  for (const file of ['page.png', 'huge.png', 'link/secret.png', '../../outside/secret.png', '../idlewright.json'])
    expect(await read(art, file), file).toBeUndefined();
  expect(await read(path('outside'), 'secret.png', true)).toBe('refused');
  await host.call('grantFolder', { folder: path('outside') });
  expect(await read(path('outside'), 'secret.png', true)).toBe('image/png');
  // A folder that was chosen for something else is still not one that this project may name.
  for (const root of [path('outside'), path('game', 'art', 'link')])
    expect(await read(root, 'secret.png')).toBe('refused');
});
