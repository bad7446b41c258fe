import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowsOf } from '#core/engine/project/project.ts';
import { mergeProjects } from './merge-projects.ts';

const projectOf = (rows) => ({ tables: new Map([['dishes', rows.map((row) => (row.key ? row : { key: row }))]]) });

function merge(base, ours, theirs, side = 'ours') {
  const { project, conflicts } = mergeProjects(projectOf(base), projectOf(ours), projectOf(theirs), () => side);
  const rows = rowsOf(project, 'dishes');
  return { rows, keys: rows.map(({ key }) => key).join(''), conflicts };
}

test('edits to different cells of one row both stay, and so does a cleared cell', () => {
  const tea = { key: 'tea', price: 1, tier: 0, name: 'Tea' };
  const merged = merge([tea], [{ ...tea, price: 2 }], [{ key: 'tea', price: 1, tier: 5 }]);
  expect(merged).toMatchObject({ conflicts: [] });
  expect(merged.rows).toStrictEqual([{ key: 'tea', price: 2, tier: 5 }]);
});

test.each([
  ['rows added on both sides', 'ab', 'axb', 'yabz', 'yaxbz'],
  ['a row removed on each side', 'abc', 'bc', 'ab', 'b'],
  ['our move and their new row', 'abc', 'cab', 'axbc', 'caxb'],
  ['their move and our new row', 'abc', 'axbc', 'cab', 'caxb'],
  ['a row added after one that the other side removed', 'abc', 'abxc', 'ac', 'axc'],
  ['rows that share a key', 'a', 'aa', 'ab', 'aab'],
])('%s merge with no conflict', (_, base, ours, theirs, keys) => {
  expect(merge([...base], [...ours], [...theirs])).toMatchObject({ keys, conflicts: [] });
});

test('one cell changed on both sides is a conflict, which holds both values and is settled as asked', () => {
  const sides = [1, 2, 3].map((price) => [{ key: 'tea', price }]);
  const conflicts = [{ address: 'dishes.tea.price', ours: 2, theirs: 3 }];
  expect(merge(...sides)).toMatchObject({ rows: [{ price: 2 }], conflicts });
  expect(merge(...sides, 'theirs')).toMatchObject({ rows: [{ price: 3 }], conflicts });
});

test('a row changed on one side and removed on the other is a conflict', () => {
  const edited = { key: 'a', price: 2 };
  const conflicts = [{ address: 'dishes.a', ours: edited, theirs: undefined }];
  expect(merge(['a'], [edited], [])).toEqual({ rows: [edited], keys: 'a', conflicts });
  expect(merge(['a'], [edited], [], 'theirs').rows).toEqual([]);
});

test('when only one side changed, or both alike, the merge is that side', () => {
  const rows = fc.array(fc.record({ key: fc.constantFrom(...'abcde'), price: fc.nat(2) }), { maxLength: 6 });
  fc.assert(
    fc.property(rows, rows, (base, changed) => {
      for (const sides of [
        [base, changed],
        [changed, base],
        [changed, changed],
      ]) {
        expect(merge(base, ...sides)).toMatchObject({ rows: changed, conflicts: [] });
      }
    }),
  );
});

test('the first settings of two sides are one row, though the base had none', () => {
  const withSettings = (cells?) => ({ tables: new Map(cells ? [['settings', [{ key: '', ...cells }]]] : []) });
  const { project, conflicts } = mergeProjects(
    withSettings(),
    withSettings({ tipRate: 0.1 }),
    withSettings({ idOffset: 5 }),
  );
  expect([project.tables.get('settings'), conflicts]).toEqual([[{ key: '', tipRate: 0.1, idOffset: 5 }], []]);
});
