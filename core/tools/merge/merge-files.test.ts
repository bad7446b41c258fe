import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND, listProblems, readSampleFiles } from '#core/testing/projects.ts';
import { mergeFiles } from './merge-files.ts';
import { listUnsettled, settleConflicts } from './unsettled.ts';

function merge(sides, path?) {
  const [base, ours, theirs] = sides.map((side, at) => ({
    name: `.merge_file_${at}`,
    text: typeof side === 'string' ? side : JSON.stringify(Array.isArray(side) ? { rows: side } : side),
  }));
  const { text = ours.text, conflicts } = mergeFiles(base, ours, theirs, path);
  return { text, json: JSON.parse(text), addresses: conflicts.map(({ address }) => address) };
}

const DISHES = 'tables/dishes.json';
const [LEMONADE] = LEMONADE_STAND.dishes;
const openWith = (path, text) => readWholeProject(writeProject(buildProject(LEMONADE_STAND)).set(path, text)).project;

test('a conflict keeps both values, is an error, and settles either way without a trace', () => {
  const sides = [[LEMONADE], [{ ...LEMONADE, price: 7 }], [{ ...LEMONADE, price: 8, cookSeconds: 3 }]];
  const { text, addresses } = merge(sides, `games/cafe/${DISHES}`);
  expect(addresses).toEqual(['dishes.lemonade.price']);
  const project = openWith(DISHES, text);
  expect(listProblems(project)).toContainEqual(
    expect.stringMatching(/^error dishes.lemonade.price: Merge conflict.* 7 .* 8/),
  );
  for (const [side, price] of [
    ['ours', 7],
    ['theirs', 8],
  ])
    expect(
      rowsOf(
        settleConflicts(project, () => side),
        'dishes',
      ),
    ).toStrictEqual([{ ...LEMONADE, price, cookSeconds: 3 }]);
});

test.each(['ours', 'theirs'])('a row that %s removed and the other changed stays until it is settled', (remover) => {
  const changed = [{ ...LEMONADE, price: 7 }];
  const { text } = merge(remover === 'ours' ? [[LEMONADE], [], changed] : [[LEMONADE], changed, []]);
  const settle = (side) =>
    rowsOf(
      settleConflicts(openWith(DISHES, text), () => side),
      'dishes',
    );
  expect(settle(remover)).toEqual([]);
  expect(settle(remover === 'ours' ? 'theirs' : 'ours')).toStrictEqual(changed);
});

test('an edit follows its row through the other side’s rename', () => {
  const renamed = { ...LEMONADE, key: 'soda', formerKeys: ['lemonade'] };
  const edited = { ...LEMONADE, price: 9 };
  for (const sides of [
    [[renamed], [edited]],
    [[edited], [renamed]],
  ])
    expect(merge([[LEMONADE], ...sides])).toMatchObject({ json: { rows: [{ ...renamed, price: 9 }] }, addresses: [] });
});

test('two names for one row are a conflict, and taking theirs repoints what uses it', () => {
  const base = { ...LEMONADE, key: 'old' };
  const { text, addresses } = merge(
    [[base], ...['lemonade', 'soda'].map((key) => [{ ...base, key, formerKeys: ['old'] }])],
    DISHES,
  );
  expect(addresses).toEqual(['dishes.lemonade.key']);
  expect(
    rowsOf(
      settleConflicts(openWith(DISHES, text), () => 'theirs'),
      'stations',
    ),
  ).toMatchObject([{ dish: 'soda' }]);
});

test('a rename to a key that the other side added keeps both rows and is reported', () => {
  const merged = merge(
    [[{ key: 'a' }], [{ key: 'b', formerKeys: ['a'] }], [{ key: 'a' }, { key: 'b', price: 1 }]],
    DISHES,
  );
  expect(merged).toMatchObject({ json: { rows: [{ key: 'b' }, { key: 'b_2', price: 1 }] }, addresses: ['dishes.b'] });
});

test('a conflict that is still open survives another merge', () => {
  const open = merge([1, 2, 3].map((price) => [{ ...LEMONADE, price }])).text;
  const again = merge([[{ ...LEMONADE, price: 1 }], open, [{ ...LEMONADE, price: 4 }]]).text;
  expect(listUnsettled(openWith(DISHES, again))).toMatchObject([
    { ours: 2, theirs: 3 },
    { ours: 2, theirs: 4 },
  ]);
});

test('each side’s moves are kept', () => {
  const { json } = merge(['abcdef', 'bcadef', 'abcfde'].map((keys) => [...keys].map((key) => ({ key }))));
  expect(json.rows.map(({ key }) => key).join('')).toMatch(/^bc(af|fa)de$/);
});

test('the kind of file is told from its content, and an empty base means that both sides added it', () => {
  expect(merge(['', [{ key: 'a' }], [{ key: 'b' }]]).json.rows).toHaveLength(2);
  expect(
    merge([
      { a: 1, b: 1 },
      { a: 2, b: 2 },
      { a: 3, b: 1, c: 3 },
    ]),
  ).toMatchObject({ json: { b: 2, c: 3 }, addresses: ['settings.a'] });
  const main = { formatVersion: 1, name: 'A' };
  expect(merge([main, { ...main, name: 'B' }, { ...main, description: 'C' }]).json).toEqual({
    ...main,
    name: 'B',
    description: 'C',
  });
  expect(merge([{ rows: [] }, { rows: [], owner: 'x' }, { rows: [], $schema: 'y' }]).json).toEqual({
    rows: [],
    owner: 'x',
    $schema: 'y',
  });
});

test('tables drawn on both sides under one key are both kept, each with its own seat', () => {
  const draw = (x) => ({
    layoutTables: [{ key: 'table', x, y: 1 }],
    layoutSeats: [{ key: 'seat', x, y: 2, table: 'table' }],
  });
  const { json, addresses } = merge([{ layoutSeats: [] }, draw(1), draw(5)]);
  expect(addresses).toEqual([]);
  const seated = json.layoutSeats.map((seat) => [seat.x, json.layoutTables.find(({ key }) => key === seat.table).x]);
  expect(seated.sort()).toEqual([
    [1, 1],
    [5, 5],
  ]);
});

test('what cannot be merged is refused, naming the side or the field', () => {
  expect(() => merge([[], [], '{ "rows": ['])).toThrow(/their side/);
  expect(() => merge([[], '', []])).toThrow(/our side/);
  expect(() => merge([{ formatVersion: 1 }, { formatVersion: 1 }, { formatVersion: 99 }])).toThrow(/99/);
  expect(() => merge(['a', 'b', 'c'].map((owner) => ({ rows: [], owner })))).toThrow(/“owner”/);
});

test('each kind of file comes out of a merge byte for byte, with no path to go by', () => {
  const files = readSampleFiles('world-tour');
  for (const path of ['idlewright.json', 'settings.json', DISHES, 'tables/slots.json', 'layouts/ArcadeCafe.json']) {
    const text = files.get(path);
    const older = text.replace(/("key": "[^"]*"|"formatVersion": 1|^\{\n {2}"\w+": [\d.]+),/, '$1, "gone": 1,');
    expect(merge([older, older, text]).text).toBe(text);
  }
});

test('edits to different cells never conflict, and all of them arrive', () => {
  const cell = fc.constantFrom('base', 'ours', 'theirs');
  fc.assert(
    fc.property(fc.array(fc.record({ price: cell, tier: cell, name: cell }), { maxLength: 6 }), (owners) => {
      const rowsFor = (...sides) =>
        owners.map((row, at) => ({
          key: `row${at}`,
          ...Object.fromEntries(
            Object.entries(row).map(([column, owner]) => [column, sides.includes(owner) ? owner : 0]),
          ),
        }));
      expect(merge([rowsFor(), rowsFor('ours'), rowsFor('theirs')])).toMatchObject({
        json: { rows: rowsFor('ours', 'theirs') },
        addresses: [],
      });
    }),
  );
});

test('a designer’s column called formerNames is a column like any other', () => {
  const sides = ['Old', 'Mine', 'Theirs'].map((formerNames) => [{ ...LEMONADE, formerNames }]);
  expect(merge(sides, DISHES).addresses).toEqual(['dishes.lemonade.formerNames']);
});
