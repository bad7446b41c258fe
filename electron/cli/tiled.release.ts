import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { exportTiledMap } from '#core/game/tiled/export-map.ts';
import { importTiledMap } from '#core/game/tiled/import-map.ts';
import { readTiledMap } from '#core/game/tiled/read-map.ts';
import { buildAwkwardLayout, ENCODINGS, encodeLayers } from '#core/game/tiled/testing/maps.ts';
import { buildProject, readSample } from '#core/testing/projects.ts';

const folder = mkdtempSync(join(tmpdir(), 'idlewright-tiled-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Has the real Tiled open a map and save it in each format in turn. */
function saveInTiled(tmx: string, ...extensions: string[]): Buffer {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', HOME: folder, XDG_RUNTIME_DIR: folder };
  let path = join(folder, 'exported.tmx');
  writeFileSync(path, tmx);
  for (const extension of extensions) {
    const saved = join(folder, `saved.${extension}`);
    execFileSync('tiled', ['--export-map', extension === 'tmj' ? 'json' : 'tmx', path, saved], { env, stdio: 'pipe' });
    path = saved;
  }
  return readFileSync(path);
}

const awkward = buildAwkwardLayout();
const exported = exportTiledMap(new Resolver(awkward), 'A');
const importAnew = (saved: Buffer) => writeProject(importTiledMap(buildProject({}), readTiledMap(saved, 'saved')));
const ROUTES = [['tmx'], ['tmj'], ['tmj', 'tmx']];

test.each(ENCODINGS.flatMap((encoding) => ROUTES.map((route) => [encoding, route] as const)))(
  'nothing is lost when Tiled saves %s layers as %j',
  (encoding, route) => {
    const saved = saveInTiled(encodeLayers(exported, encoding), ...route);
    if (encoding === 'zlib' || encoding === 'gzip') expect(saved.toString()).toContain(`"${encoding}"`);
    expect(saved.toString()).toContain('tiledversion');
    expect(importAnew(saved)).toEqual(writeProject(awkward));
  },
);

test.each(['tmx', 'tmj'])('nothing is lost when Tiled saves an infinite %s map, in chunks', (extension) => {
  const saved = saveInTiled(encodeLayers(exported, 'zlib').replace('infinite="0"', 'infinite="1"'), extension);
  expect(saved.toString()).toContain('chunk');
  expect(importAnew(saved)).toEqual(writeProject(awkward));
});

test('Tiled can read the pictures of the tiles, and keeps them in the map', () => {
  const countPictures = (tmx: string) => tmx.match(/iVBORw0KGgo/g)?.length;
  expect(countPictures(saveInTiled(exported, 'tmx').toString())).toBe(countPictures(exported));
});

test('every layout of the world tour comes back from Tiled unchanged', () => {
  const project = readSample('world-tour');
  const resolver = new Resolver(project);
  const imported = resolver.keys('layouts').reduce((edited, key, at) => {
    const saved = saveInTiled(exportTiledMap(resolver, key), at % 2 ? 'tmj' : 'tmx');
    return importTiledMap(edited, readTiledMap(saved, key));
  }, project);
  expect(writeProject(imported)).toEqual(writeProject(project));
});
