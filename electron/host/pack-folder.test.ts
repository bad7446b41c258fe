import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sealPack } from '#core/tools/pack/manifest.ts';
import { createSandbox, faultyDisk, snapshot, writeFiles } from '../testing/sandbox.ts';
import { realDisk } from './disk.ts';
import { writePackFolder } from './pack-folder.ts';

const packOf = (texts) => sealPack({ systems: [], schema: '0'.repeat(64) }, new Map(Object.entries(texts))).files;
const asSnapshot = (files) => ({
  '.gitattributes': '# The studio’s own',
  ...Object.fromEntries(files.map(({ path, text }) => [path, text])),
});

const OLD_TEXTS = { settings: 'same', 'tables/a': 'old a', 'tables/gone': 'gone' };
const NEW_TEXTS = { settings: 'same', 'tables/a': 'new a', 'tables/b': 'new b' };
const [OLD, NEW] = [packOf(OLD_TEXTS), packOf(NEW_TEXTS)];

const setUp = (files) => writeFiles(createSandbox().path('pack'), Object.entries(files));

function readAsAGame(folder) {
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  return Object.fromEntries(JSON.parse(read('manifest.json')).files.map(({ name, path }) => [name, read(path)]));
}

test('a game finds a whole pack at whichever step an export dies, and the next export clears up', async () => {
  for (let last = 0, hasFinished = false; !hasFinished; last++) {
    const folder = setUp(asSnapshot(OLD));
    let writes = 0;
    await writePackFolder(
      faultyDisk(() => writes++ >= last && 'EIO'),
      folder,
      NEW,
    ).catch(() => {});
    hasFinished = writes <= last;
    expect([OLD_TEXTS, NEW_TEXTS]).toContainEqual(readAsAGame(folder));
    await writePackFolder(realDisk, folder, NEW);
    expect(snapshot(folder)).toEqual(asSnapshot(NEW));
  }
});

test('an export that cannot replace the manifest leaves the last pack exactly as it was', async () => {
  const folder = setUp(asSnapshot(OLD));
  const locked = faultyDisk((_, paths) => paths[1]?.endsWith('manifest.json') && 'EBUSY');
  await expect(writePackFolder(locked, folder, NEW)).rejects.toThrow(/locked/);
  expect(snapshot(folder)).toEqual(asSnapshot(OLD));
});

test('export removes only what it wrote and nobody has changed, and rewrites nothing that is the same', async () => {
  const [, replaced, gone] = OLD.map(({ path }) => path);
  const theirs = { [`${replaced}.meta`]: 'guid', 'notes.json': 'mine', [gone]: 'edited by hand' };
  const folder = setUp({ ...asSnapshot(OLD), ...theirs });
  const { written, removed } = await writePackFolder(realDisk, folder, NEW);
  expect(snapshot(folder)).toEqual({ ...asSnapshot(NEW), ...theirs });
  expect({ written, removed }).toEqual({ written: NEW.slice(1).map(({ path }) => path), removed: [replaced] });
  expect(await writePackFolder(realDisk, folder, NEW)).toEqual({ written: [], removed: [] });
});

test.each([
  ['another program’s manifest', { 'manifest.json': '{"dependencies": {}}' }],
  ['a file in the way', { [NEW[1].path]: 'mine' }],
  ['a newer format', { 'manifest.json': OLD.at(-1).text.replace('"formatVersion": 1', '"formatVersion": 2') }],
  ['a manifest that lists a file outside', { 'manifest.json': OLD.at(-1).text.replace('"path": "', '"path": "../') }],
])('export refuses a folder with %s, and touches nothing', async (_, files) => {
  const folder = setUp(files);
  const outside = join(writeFiles(join(folder, '..'), [[OLD[0].path, OLD[0].text]]), OLD[0].path);
  await expect(writePackFolder(realDisk, folder, NEW)).rejects.toThrow(/did not write this file/);
  expect(snapshot(folder)).toEqual(files);
  expect(existsSync(outside)).toBe(true);
});

test('tables with the longest Chinese names get a file each, and a name that fits is kept whole', async () => {
  const names = ['菜'.repeat(79), `${'菜'.repeat(79)}甲`, `${'菜'.repeat(79)}乙`].map((name) => `tables/${name}`);
  const texts = Object.fromEntries(names.map((name) => [name, 'same']));
  const folder = setUp({});
  const { written } = await writePackFolder(realDisk, folder, packOf(texts));
  expect(readAsAGame(folder)).toEqual(texts);
  expect(new Set(written).size).toBe(4);
  expect(written[0].split('.')[0]).toBe(names[0]);
});
