import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { parseDuration, parseNumber } from '#core/base/text/parse-number.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { planSave, readProject, readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { formatAddress, parseAddress } from '#core/engine/project/address.ts';
import { parseJson } from '#core/engine/project/json-text.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readTypedText } from '#core/engine/typing/typed-text.ts';
import { BISTRO, sketchLayout } from '#core/game/layout/testing/sketch.ts';
import { exportTiledMap } from '#core/game/tiled/export-map.ts';
import { importTiledMap } from '#core/game/tiled/import-map.ts';
import { readTiledMap } from '#core/game/tiled/read-map.ts';
import { ENCODINGS, encodeLayers } from '#core/game/tiled/testing/maps.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { formatBlock, parseBlock } from '#core/tools/grid/clipboard-text.ts';
import { decodeText } from '#core/tools/host/decode-text.ts';
import { hashText } from '#core/tools/pack/manifest.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { verifyPack } from '#core/tools/pack/verify-pack.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { damage, fuzz, noise } from './fuzz.ts';
import { buildProject, LEMONADE_STAND, readSampleFiles } from './projects.ts';

// A reader may refuse with a `Failure`, which `catchFailure` returns. It throws anything else, and so fails the test.
const game = buildProject({
  ...LEMONADE_STAND,
  ...sketchLayout('A', BISTRO),
  slots: [{ key: 'first', city: 'Town', template: 'Stand', layout: 'A' }],
  overrides: [{ key: 'dear', slot: 'first', address: 'dishes.lemonade.price', value: 9 }],
  columns: [{ key: 'heat', table: 'dishes', name: 'heat', type: 'enum', choices: ['mild', 'hot'], value: 'hot' }],
});
const damageOne = (files: Iterable<[string, string]>) =>
  fc.oneof(...[...files].map(([path, text]) => fc.tuple(fc.constant(path), damage(text))));

test.each([
  ['a tycoon game', writeProject(game), 120],
  ['the river trade', readSampleFiles('river-trade'), 12],
])('%s with a damaged file is refused by name, or opens, is checked and saves unchanged', (_, files, runs) => {
  fuzz(damageOne(files), runs, ([path, text]) => {
    const stored = catchFailure(() => readProject(new Map([...files, [path, text]])));
    if (stored instanceof Failure) return expect(stored.place.file).toBe('idlewright.json');
    for (const [file, failure] of stored.damaged) expect(failure.place.file).toBe(file);
    exportProject(new Resolver(stored.project));
    expect([...planSave(stored, stored.project).writes.keys()]).toEqual([]);
  });
});

test('our JSON reader agrees with JavaScript’s, or names a line', () => {
  fuzz(damage('{"a": [1, -2.5e3, "x\\n"], "b": {"c": true}}'), 500, (text) => {
    const read = catchFailure(() => parseJson('a.json', text));
    if (read instanceof Failure) expect(read.place.line).toBeGreaterThan(0);
    else expect(read).toEqual(JSON.parse(text));
  });
});

test('any bytes are text with plain line ends, or are refused', () => {
  fuzz(fc.uint8Array({ maxLength: 12 }), 500, (bytes) => {
    const text = catchFailure(() => decodeText(bytes, 'a.json'));
    if (!(text instanceof Failure)) expect(text).not.toContain('\r');
  });
});

test('a number or a duration is finite or refused, and an address reads back as written', () => {
  fuzz(noise, 2000, (text) => {
    for (const value of [parseNumber(text), parseDuration(text)]) expect(Number.isFinite(value ?? 0)).toBe(true);
    for (const address of [text, `settings.${text}`, `dishes.${text}`])
      expect(formatAddress(parseAddress(address))).toBe(address);
  });
});

test('whatever is typed into a cell of any type can be saved and opened again', () => {
  const types = ['number', 'integer', 'rule', 'boolean', 'enum', 'reference', 'raw', 'list', 'text', 'address'];
  const nested = fc.nat(60).map((depth) => '['.repeat(depth) + ']'.repeat(depth));
  const small = buildProject(LEMONADE_STAND);
  fuzz(fc.tuple(fc.constantFrom(...types), fc.oneof(noise, damage('[1, {"a": 2}]'), nested)), 150, ([type, typed]) => {
    const price = readTypedText({ type, item: 'number' }, typed);
    const files = writeProject(patchRows(small, 'dishes', [['lemonade', { price }]]));
    expect(writeProject(readWholeProject(files).project)).toEqual(files);
  });
});

test('any clipboard is a rectangle of cells, which survives being copied again', () => {
  fuzz(fc.oneof(noise, damage('a\t"b\n""c"""\t1\r\n"d\t\t2\r\n')), 1000, (text) => {
    const block = parseBlock(text.replaceAll('\uFEFF', ''));
    expect(new Set(block.map((line) => line.length)).size).toBe(1);
    expect(parseBlock(formatBlock(block))).toEqual(block);
  });
});

test('a damaged Tiled map is refused by name, or becomes a layout that can be checked and saved', () => {
  const tmx = exportTiledMap(new Resolver(game), 'A');
  const layer = { type: 'tilelayer', name: 'Zones', width: 2, height: 1, data: [1, 0] };
  const objects = { type: 'objectgroup', name: 'Pads', objects: [{ id: 1, x: 0, y: 0, width: 32, height: 32 }] };
  const tmj = JSON.stringify({
    width: 2,
    height: 1,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [],
    layers: [layer, objects],
  });
  const maps = [tmj, ...ENCODINGS.map((encoding) => encodeLayers(tmx, encoding))];
  fuzz(fc.oneof(...maps.map(damage)), 150, (text) => {
    const map = catchFailure(() => readTiledMap(Buffer.from(text), 'a.tmx'));
    if (map instanceof Failure) return expect(map.place.file).toBe('a.tmx');
    const project = catchFailure(() => importTiledMap(game, map));
    if (project instanceof Failure) return;
    findProblems(new Resolver(readWholeProject(writeProject(project)).project));
  });
});

test('no change to a file of a pack gets past its check', () => {
  const { files, manifest } = buildPack(new Resolver(game));
  fuzz(damageOne(files.map(({ path, text }) => [path, text])), 200, ([damaged, text]) => {
    const changed = files.map((file) => (file.path === damaged ? { ...file, text } : file));
    const stamped = changed.map((file) => ({ ...file, stamp: hashText(file.text) }));
    const found = catchFailure(() => verifyPack({ folder: 'pack', files: stamped, unreadable: [] }));
    if (found instanceof Failure || found.failures.length > 0) return;
    const hashes = ({ files }) => files.map(({ sha256 }) => sha256);
    expect(hashes(found.manifest)).toEqual(hashes(manifest));
    if (damaged !== 'manifest.json') expect(changed).toEqual(files);
  });
});

test('a pack whose hashes were made to fit is still opened, or refused by name', () => {
  const { files, manifest } = buildPack(new Resolver(game));
  fuzz(damageOne(files.map(({ path, text }) => [path, text])), 100, ([path, text]) => {
    const opened = catchFailure(() => parsePack({ manifest, files: [...files, { path, text }] }));
    if (opened instanceof Failure) expect(opened.place.file).toBe(path);
    else expect(opened.rows('slots').every(({ id }) => Number.isInteger(id))).toBe(true);
  });
});
