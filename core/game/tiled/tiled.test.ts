import { describe, expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { findRow, rowsOf } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, listProblems } from '#core/testing/projects.ts';
import { diffProjects } from '#core/tools/diff/diff-projects.ts';
import { measureLayout } from '../layout/measure.ts';
import { BISTRO, sketchLayout } from '../layout/testing/sketch.ts';
import { exportTiledMap } from './export-map.ts';
import { importTiledMap, listImportNotes } from './import-map.ts';
import { readTiledMap } from './read-map.ts';
import { buildAwkwardLayout, ENCODINGS, encodeLayers } from './testing/maps.ts';

const bistro = buildProject(sketchLayout('A', BISTRO));
const tmx = exportTiledMap(new Resolver(bistro), 'A');
const read = (text: string) => readTiledMap(Buffer.from(text), 'a.tmx');
const addObject = (layer: string, object: string) => tmx.replace(new RegExp(`name="${layer}".*`), `$&${object}`);

test.each(ENCODINGS)('with %s layers, a layout comes back byte for byte in a project that never had it', (encoding) => {
  const project = buildAwkwardLayout();
  const map = read(encodeLayers(exportTiledMap(new Resolver(project), 'A'), encoding));
  expect(writeProject(importTiledMap(buildProject({}), map))).toEqual(writeProject(project));
  expect(map.notes).toEqual([]);
});

test('imported under another key, a map is a second layout with rows of its own', () => {
  const both = importTiledMap(bistro, read(tmx), 'B');
  expect(listProblems(both)).toEqual([]);
  expect(findRow(both, 'layoutSeats', 'B_seat1')).toMatchObject({ layout: 'B', table: 'B_table1' });
  expect(measureLayout(new Resolver(both), 'B').walkCells).toEqual([22 / 3, 16 / 3]);
});

describe('a layout that was edited after its export', () => {
  test('is the very same project when neither side changed', () => {
    const project = buildAwkwardLayout();
    expect(importTiledMap(project, read(exportTiledMap(new Resolver(project), 'A')))).toBe(project);
  });

  test('keeps its new names, keys and own cells, and takes the map’s drawing', () => {
    let project = patchRows(bistro, 'layouts', [['A', { name: 'Corner' }]]);
    project = patchRows(project, 'layoutZones', [['A_dining', { name: 'Salon' }]]);
    project = patchRows(project, 'layoutTables', [['A_table1', { cloth: 'red' }]]);
    project = renameRow(renameRow(project, 'layouts', 'A', 'Z'), 'layoutZones', 'A_dining', 'salon');
    project = renameRow(project, 'layoutTables', 'A_table1', 'window');
    expect(importTiledMap(project, read(tmx))).toBe(project);

    const map = read(addObject('Pads', '<object id="90" x="32" y="128" width="32" height="32"/>'));
    expect(diffProjects(project, importTiledMap(project, map))).toMatchObject([
      { kind: 'added', to: { layout: 'Z', x: 1, y: 4 } },
    ]);
    expect(listImportNotes(project, map)).toEqual([]);
  });

  test('is said to lose what was drawn meanwhile', () => {
    const moved = patchRows(bistro, 'layoutPads', [['A_pad1', { y: 4 }]]);
    expect(listImportNotes(moved, read(tmx))[0].en).toContain('has changed since this map was exported');
    expect(listImportNotes(moved, read(tmx), 'B')).toEqual([]);
    expect(rowsOf(importTiledMap(moved, read(tmx)), 'layoutPads')).toEqual(rowsOf(bistro, 'layoutPads'));
  });
});

describe('edits made in Tiled', () => {
  test('painted tiles change only the rectangles that they touch, flipped or not', () => {
    // Tile 10 is the spare terrace, and the top bit flips it.
    const edited = importTiledMap(
      bistro,
      read(tmx.replace('0,4,4,4,0,5,5,5,5,5,0', `0,4,4,4,0,5,5,5,5,${2 ** 31 + 10},0`)),
    );
    expect(rowsOf(edited, 'layoutWalls')).toEqual(rowsOf(bistro, 'layoutWalls'));
    expect(rowsOf(edited, 'layoutAreas').map(({ layout, ...cells }) => cells)).toEqual([
      { key: 'A_area1', zone: 'A_kitchen', x: 1, y: 1, width: 3, height: 4 },
      { key: 'A_area2', zone: 'A_dining', x: 5, y: 1, width: 4 },
      { key: 'A_area', zone: 'A_dining', x: 5, y: 2, width: 5, height: 3 },
      { key: 'A_area_2', zone: 'A_terrace', x: 9, y: 1 },
    ]);
  });

  test('a copied pad comes last, and a turned one lies the other way', () => {
    const copy = `<object id="90" type="pad" x="96" y="96" width="64" height="32" rotation="90"><properties>
      <property name="Key " value="A_pad1"/><property name="number" type="int" value="1"/></properties></object>`;
    expect(rowsOf(importTiledMap(bistro, read(addObject('Pads', copy))), 'layoutPads')).toEqual([
      ...rowsOf(bistro, 'layoutPads'),
      { key: 'A_pad', layout: 'A', x: 2, y: 3, height: 2 },
    ]);
  });

  test('a plain rectangle is of its layer’s kind, snaps to a cell and joins the table beside it', () => {
    const map = read(
      addObject('Seats', '<object id="90" x="229" y="125.5" width="28" height="30"/><object id="91" class="plant"/>'),
    );
    expect(findRow(importTiledMap(bistro, map), 'layoutSeats', 'A_seat')).toMatchObject({
      x: 7,
      y: 4,
      table: 'A_table1',
    });
    expect(map.notes.map(({ en }) => en)).toEqual([
      expect.stringContaining('Left out 1 object on the layer “Seats”'),
      'Moved 1 object to the nearest cells.',
    ]);
  });

  test('deleting a table leaves its seats as stools', () => {
    const edited = importTiledMap(bistro, read(tmx.replace(/<object id="\d+" type="table".*?<\/object>/s, '')));
    expect([rowsOf(edited, 'layoutTables'), listProblems(edited)]).toEqual([[], []]);
    expect(rowsOf(edited, 'layoutSeats')).toHaveLength(2);
  });
});

const other = { orientation: 'isometric', width: 9, height: 9, tilewidth: 8, tileheight: 8, layers: [] };

test.each([
  ['a picture', 'GIF89a', 'a.tmx: This is not a Tiled map'],
  ['a tileset', '<tileset name="x"/>', 'not a Tiled map'],
  ['a cut-off file', tmx.slice(0, -20), /broken at line \d+/],
  ['broken JSON', '{"layers": [', /a\.tmx.*line 1/],
  [
    'another game’s map',
    JSON.stringify(other),
    'lacks an orthogonal grid (it is isometric), a tile layer named “Floor”, a tile layer named “Walls”, an object layer, the tileset “Idlewright”, the map property “idlewright”.',
  ],
  ['a renamed layer', tmx.replace('name="Walls"', 'name="Mauern"'), 'It lacks a tile layer named “Walls”.'],
  ['a huge map', tmx.replace('width="11"', 'width="100000"'), '100000 × 6 tiles'],
  ['a short layer', tmx.replace('0,4,4,4,', ''), '“Floor” is damaged: it should hold 66 tiles'],
  ['a short packed layer', encodeLayers(tmx.replace('0,4,4,4,', ''), 'gzip'), '“Floor” is damaged'],
  ['a long packed layer', encodeLayers(tmx.replace('0,4,', '0,4,'.repeat(9999)), 'zlib'), '“Floor” is damaged'],
  ['Zstandard', encodeLayers(tmx, 'zlib').replace('"zlib"', '"zstd"'), 'compressed with zstd'],
  [
    'a wall on the floor layer',
    tmx.replace('0,4,4,4,', '0,4,1,4,'),
    'tile at (2, 1) does not belong on the layer “Floor”',
  ],
  ['a slanted table', addObject('Tables', '<object id="90" width="32" height="32" rotation="30"/>'), 'Object 90'],
  ['a mangled record', tmx.replace('&#34;rows&#34;', 'rows'), 'has been changed'],
  ['a newer record', tmx.replace('version&#34;:1', 'version&#34;:2'), 'A newer Idlewright'],
])('%s is refused with the reason', (_, text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

test('a map cannot pull in another file through an entity', () => {
  const declared = tmx.replace('<map', '<!DOCTYPE map [<!ENTITY other SYSTEM "package.json">]><map');
  expect(() => read(declared.replace('name="Walls"', 'name="&other;"'))).toThrow(/broken at line \d+/);
});
