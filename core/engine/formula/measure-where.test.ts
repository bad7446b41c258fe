import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildProject } from '#core/testing/projects.ts';
import { insertRows, moveRows, patchRowsAt, removeRowsAt } from '../edits/rows.ts';
import { formula, rowsOf } from '../project/project.ts';
import { addColumn, addTable } from '../references/schema-edits.ts';
import { Resolver } from '../resolve/resolver.ts';
import { compare } from './compare.ts';
import { MEASURES, measureWhere } from './measure-where.ts';

const SPAN = { start: 0, end: 0 };
const add = (numbers) => numbers.reduce((a, b) => a + b, 0);
const numbersOf = (items) => items.filter((item) => typeof item === 'number');
const meets = (item, op, wanted) =>
  item === null && typeof wanted === 'number' ? op === '<>' : compare(op, item, wanted, SPAN);

// With numbers that count as equal though they differ, and sums that depend on their order.
const NUMBERS = [0, 1, 2, -1, 0.3, 0.1 + 0.2, 0.1, 1 + 2e-16, 2e15, 2e15 + 1, 2e15 + 1.5, 1e16, -1e16];
const scalar = fc.constantFrom(...NUMBERS, null, true, false, '', '1', 'a', 'B', 'b');
const columnOf = (item) => fc.array(item, { minLength: 40, maxLength: 40 });
const column = fc.oneof(
  columnOf(scalar),
  columnOf(fc.constantFrom(1, 2)),
  columnOf(fc.integer({ min: -3, max: 3 })),
  columnOf(fc.constantFrom(...NUMBERS)).map((items) => items.sort((a, b) => a - b)),
);

test('every measure is that of testing each row in turn, to the last bit', () => {
  const criterion = fc.tuple(fc.nat(1), fc.constantFrom('=', '=', '<>', '<', '<=', '>', '>='), scalar);
  const questions = fc.array(fc.array(criterion, { minLength: 1, maxLength: 3 }), { minLength: 30, maxLength: 30 });
  fc.assert(
    fc.property(column, fc.tuple(column, column), questions, (values, lists, asked) => {
      for (const question of asked) {
        const criteria = question.map(([at, op, wanted]) => ({
          list: lists[at],
          isEquality: op === '=',
          wanted,
          passes: (item) => meets(item, op, wanted),
        }));
        const kept = values.filter((_, row) => criteria.every(({ list, passes }) => passes(list[row])));
        const numbers = numbersOf(kept);
        expect(Object.values(MEASURES).map((measure) => measureWhere(measure, values, criteria))).toEqual([
          kept.length,
          numbers.length,
          add(numbers),
          Math.min(...numbers),
          Math.max(...numbers),
        ]);
      }
    }),
    { numRuns: 200 },
  );
});

test('a formula in every row reads each criterion a few times, however long the table', () => {
  const levels = Array.from({ length: 2000 }, (_, at) => at);
  let tests = 0;
  for (const wanted of levels) {
    const passes = (item) => ++tests > 0 && item <= wanted;
    measureWhere(MEASURES.sum, levels, [{ list: levels, isEquality: false, wanted, passes }]);
  }
  expect(tests).toBeLessThan(20 * levels.length);
});

const valuesOf = (rows) => rows.map(({ v }) => v);
const groupOf = (row, rows) => rows.filter(({ grp }) => grp === row.grp);
const BY_HAND = {
  'sumIf(t.grp, grp, t.v)': (row, rows) => add(valuesOf(groupOf(row, rows))),
  'averageIf(t.grp, grp, t.v)': (row, rows) => add(valuesOf(groupOf(row, rows))) / groupOf(row, rows).length,
  'countIf(t.n, ">" & n)': (row, rows) => rows.filter(({ n }) => n > row.n).length,
  'sumIfs(t.v, t.grp, grp, t.position, "<=" & position)': (row, rows) =>
    add(valuesOf(groupOf(row, rows.slice(0, rows.indexOf(row) + 1)))),
  'maxIfs(t.n, t.n, "<" & n)': (row, rows) => Math.max(0, ...rows.map(({ n }) => n).filter((n) => n < row.n)),
  'rank(v, t.v)': (row, rows) => 1 + rows.filter(({ v }) => v > row.v).length,
  'rank(v, t.v, true)': (row, rows) => 1 + rows.filter(({ v }) => v < row.v).length,
  'lookup(n - 0.5, t.n, t.v, -1)': (row, rows) =>
    rows.filter(({ n }) => n < row.n).sort((a, b) => b.n - a.n)[0]?.v ?? -1,
  'sumProduct(t.v, t.n) + count(t.v)': (_, rows) => add(rows.map(({ v, n }) => v * n)) + rows.length,
};

test('column formulas stay right as rows are edited, added, moved and removed', () => {
  let blank = addColumn(addTable(buildProject({}), 't'), 't', 'grp', { type: 'text' });
  for (const name of ['v', 'n']) blank = addColumn(blank, 't', name, { type: 'number' });
  for (const [at, source] of Object.keys(BY_HAND).entries())
    blank = addColumn(blank, 't', `f${at}`, { type: 'number', value: formula(source) });
  const cells = fc.record({ grp: fc.constantFrom('a', 'b'), v: fc.nat(99).map((tenths) => tenths / 10), n: fc.nat(9) });
  const edits = fc.array(fc.tuple(fc.nat(3), fc.nat(15), cells), { minLength: 4, maxLength: 6 });
  fc.assert(
    fc.property(fc.array(cells, { minLength: 24, maxLength: 30 }), edits, (start, steps) => {
      const resolver = new Resolver(
        insertRows(
          blank,
          't',
          start.map((row, at) => ({ key: `r${at}`, ...row })),
        ),
      );
      for (const [turn, [kind, at, row]] of steps.entries()) {
        const rows = rowsOf(resolver.project, 't');
        expect(
          rows.map((_, index) => Object.keys(BY_HAND).map((_, f) => resolver.cellAt('t', index, `f${f}`).value)),
        ).toEqual(rows.map((each) => Object.values(BY_HAND).map((work) => work(each, rows))));
        const edit = [
          (project) => patchRowsAt(project, 't', [[at, row]]),
          (project) => insertRows(project, 't', [{ key: `new${turn}`, ...row }]),
          (project) => moveRows(project, 't', [at], 0),
          (project) => removeRowsAt(project, 't', new Set([at])),
        ][kind];
        resolver.update(edit(resolver.project));
      }
    }),
    { numRuns: 20 },
  );
});
