import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { parseDuration, parseNumber } from '#core/base/text/parse-number.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { planSave, readProject, readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { formatAddress, parseAddress } from '#core/engine/project/address.ts';
import { parseJson } from '#core/engine/project/json-text.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { readTypedText } from '#core/engine/typing/typed-text.ts';
import { BISTRO, sketchLayout } from '#core/game/layout/testing/sketch.ts';
import { exportTiledMap } from '#core/game/tiled/export-map.ts';
import { importTiledMap } from '#core/game/tiled/import-map.ts';
import { readTiledMap } from '#core/game/tiled/read-map.ts';
import { ENCODINGS, encodeLayers } from '#core/game/tiled/testing/maps.ts';
import { convertTmx } from '#core/game/tiled/tmx.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { formatBlock, parseBlock } from '#core/tools/grid/clipboard-text.ts';
import { decodeText } from '#core/tools/host/decode-text.ts';
import { hashText } from '#core/tools/pack/manifest.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { verifyPack } from '#core/tools/pack/verify-pack.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { damage, fuzz, fuzzReader, noise } from './fuzz.ts';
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
  ['a tycoon game', writeProject(game), 50],
  ['the river trade', readSampleFiles('river-trade'), 4],
])('%s with a damaged file is refused by name, or opens, is checked and saves unchanged', (_, files, runs) => {
  let opened = 0;
  fuzz(damageOne(files), runs, ([path, text]) => {
    const stored = catchFailure(() => readProject(new Map([...files, [path, text]])));
    if (stored instanceof Failure) return expect(stored.place.file).toBe('idlewright.json');
    for (const [file, failure] of stored.damaged) expect(failure.place.file).toBe(file);
    exportProject(new Resolver(stored.project));
    expect([...planSave(stored, stored.project).writes.keys()]).toEqual([]);
    if (stored.damaged.size === 0) opened++;
  });
  expect(opened).toBeGreaterThan(0);
});

test('our JSON reader agrees with JavaScript’s, or names a line', () => {
  fuzzReader(damage('{"a": [1, -2.5e3, "x\\n"], "b": {"c": true}}'), 500, (text) => parseJson('a.json', text), {
    taken: (read, text) => expect(read).toEqual(JSON.parse(text)),
    refused: ({ place }) => expect(place.line).toBeGreaterThan(0),
  });
});

test('any bytes are text with plain line ends, or are refused', () => {
  const bytes = fc.oneof(
    fc.uint8Array({ maxLength: 12 }),
    noise.map((text) => Buffer.from(`${text}\r\n`)),
  );
  fuzzReader(bytes, 500, (some) => decodeText(some, 'a.json'), {
    taken: (text) => expect(text).not.toContain('\r'),
    refused: ({ place }) => expect(place.file).toBe('a.json'),
  });
});

test('a number or a duration is finite or refused, and an address reads back as written', () => {
  let numbers = 0;
  fuzz(noise, 2000, (text) => {
    if (parseNumber(text) !== undefined) numbers++;
    for (const value of [parseNumber(text), parseDuration(text)]) expect(Number.isFinite(value ?? 0)).toBe(true);
    for (const address of [text, `settings.${text}`, `dishes.${text}`])
      expect(formatAddress(parseAddress(address))).toBe(address);
  });
  expect(numbers).toBeGreaterThan(0);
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
  const tmj = JSON.stringify(convertTmx(tmx));
  const maps = [tmj, ...ENCODINGS.map((encoding) => encodeLayers(tmx, encoding))];
  const importMap = (text) => importTiledMap(game, readTiledMap(Buffer.from(text), 'a.tmx'));
  for (const text of maps) expect(rowsOf(importMap(text), 'layoutPads').length).toBeGreaterThanOrEqual(2);
  let imported = 0;
  fuzzReader(fc.oneof(...maps.map(damage)), 150, (text) => readTiledMap(Buffer.from(text), 'a.tmx'), {
    taken(map) {
      const project = catchFailure(() => importTiledMap(game, map));
      if (project instanceof Failure) return;
      const files = writeProject(project);
      const reopened = readWholeProject(files).project;
      expect(writeProject(reopened)).toEqual(files);
      findProblems(new Resolver(reopened));
      imported++;
    },
    refused: ({ place }) => expect(place.file).toBe('a.tmx'),
  });
  expect(imported).toBeGreaterThan(10);
});

test('no change to a file of a pack gets past its check', () => {
  const { files, manifest } = buildPack(new Resolver(game));
  const verify = (some) =>
    verifyPack({
      folder: 'pack',
      files: some.map((file) => ({ ...file, stamp: hashText(file.text) })),
      unreadable: [],
    });
  expect(verify(files).failures).toEqual([]);
  fuzz(damageOne(files.map(({ path, text }) => [path, text])), 200, ([damaged, text]) => {
    const changed = files.map((file) => (file.path === damaged ? { ...file, text } : file));
    const found = catchFailure(() => verify(changed));
    if (found instanceof Failure || found.failures.length > 0) return;
    const hashes = ({ files }) => files.map(({ sha256 }) => sha256);
    expect(hashes(found.manifest)).toEqual(hashes(manifest));
    if (damaged !== 'manifest.json') expect(changed).toEqual(files);
  });
});

test('a pack whose hashes were made to fit is still opened, or refused by name', () => {
  const { files, manifest } = buildPack(new Resolver(game));
  const open = ([path, text]) => parsePack({ manifest, files: [...files, { path, text }] });
  fuzzReader(damageOne(files.map(({ path, text }) => [path, text])), 100, open, {
    taken: (opened) => expect(opened.rows('slots').every(({ id }) => Number.isInteger(id))).toBe(true),
    refused: ({ place }, [path]) => expect(place.file).toBe(path),
  });
});
