import { expect, test } from 'vitest';
import { createDice, playHistory } from '#core/testing/histories.ts';
import { createKeyMaker } from '../edits/keys.ts';
import { insertRows } from '../edits/rows.ts';
import { tagNewRows } from '../edits/tags.ts';
import { renameRow, renameTable } from '../references/rename.ts';
import { pairRows } from './identity.ts';
import { rowsOf } from './project.ts';

const start = {
  tables: new Map([
    ['tables', [{ key: 'tools' }]],
    ['tools', ['oven', 'staff', 'sign'].map((key) => ({ key, name: key }))],
  ]),
};

test('a row is known in every later version of a random history', () => {
  for (let seed = 0; seed < 80; seed++) {
    const dice = createDice(seed);
    const versions = [start];
    for (const author of ['a', 'b', 'c'])
      versions.push(playHistory(versions.at(-1), { table: 'tools', dice, steps: 5, author }));
    const tables = versions.map((version) => rowsOf(version, 'tools'));
    for (const [at, before] of tables.entries())
      for (const after of tables.slice(at))
        expect(
          pairRows(before, after).map((place) => place ?? -1),
          `seed ${seed}`,
        ).toEqual(after.map(({ name }) => before.findIndex((row) => row.name === name)));
  }
});

test('with no tags, a reused key, a swap and a return to the first key are told by the former keys', () => {
  const before = [{ key: 'a' }, { key: 'b' }];
  expect(pairRows(before, [{ key: 'a' }, { key: 'c', formerKeys: ['a'] }])).toEqual([undefined, 0]);
  const swapped = [
    { key: 'a', formerKeys: ['b'] },
    { key: 'b', formerKeys: ['a', 'spare'] },
  ];
  expect(pairRows(before, swapped)).toEqual([1, 0]);
  expect(pairRows(before, [{ key: 'a', formerKeys: ['c'] }])).toEqual([0]);
});

test('an untagged row under the first key of a renamed one is not taken for it, once that one is deleted', () => {
  const before = [{ key: 'waiters', formerKeys: ['staff'] }, { key: 'staff' }];
  expect(pairRows(before, [{ key: 'staff' }])).toEqual([1]);
  expect(pairRows(before, [{ key: 'crew', formerKeys: ['staff'] }])).toEqual([1]);
  expect(pairRows(before, [{ key: 'crew', formerKeys: ['staff', 'waiters'] }])).toEqual([0]);
});

test('a line that is copied by hand is a new row', () => {
  const row = { key: 'a', $id: 'a.1' };
  expect(pairRows([row], [{ ...row, key: 'b' }, row])).toEqual([undefined, 0]);
});

test('a key that was renamed away is not handed out, and is the only one that an import tags', () => {
  const renamed = renameRow(start, 'tools', 'staff', 'waiters');
  expect(createKeyMaker(renamed, 'tools')('staff')).toBe('staff_2');
  const imported = insertRows(renamed, 'tools', [{ key: 'staff' }, { key: 'fan' }]);
  expect(rowsOf(tagNewRows(renamed, imported, { entropy: 0.5, isByKey: true }), 'tools').slice(3)).toEqual([
    { key: 'staff', $id: 'staff.i00000' },
    { key: 'fan' },
  ]);
});

test('the rows of a renamed table are not new', () => {
  const renamed = renameTable(start, 'tools', 'gear');
  expect(tagNewRows(start, renamed, { entropy: 0.5 })).toBe(renamed);
});
