import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRowFinder } from './row-finder.ts';

const pool = Array.from({ length: 12 }, (_, at) => ({ key: `r${at}`, isWanted: at % 3 === 0 }));

test('it finds what a full search finds, whatever lists came before', () => {
  fc.assert(
    fc.property(fc.array(fc.array(fc.constantFrom(...pool), { maxLength: 6 }), { maxLength: 20 }), (lists) => {
      const find = createRowFinder();
      for (const rows of lists) {
        const expected = rows.flatMap(({ isWanted }, at) => (isWanted ? at : []));
        expect(find(rows, (row, at) => row === rows[at] && row.isWanted)).toEqual(expected);
      }
    }),
  );
});

test('it tests only the rows that are new', () => {
  const find = createRowFinder();
  const tested = [];
  const passes = (row) => tested.push(row.key) > 0 && row.isWanted;
  find(pool, passes);
  tested.length = 0;
  expect(find(pool.toSpliced(4, 0, { key: 'new', isWanted: true }), passes)).toEqual([0, 3, 4, 7, 10]);
  expect(tested).toEqual(['new']);
});
