import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileSlot, compileTemplate } from '../economy/compile-slot.ts';
import { setColumnFormula } from '../edits/column-definitions.ts';
import { insertRows, moveRows, patchRowsAt, removeRowsAt } from '../edits/rows.ts';
import { switchSystem } from '../edits/systems.ts';
import { readWholeProject, writeProject } from '../project/files.ts';
import { formula, rowsOf } from '../project/project.ts';
import { addColumn, changeColumn, deleteColumn } from '../references/schema-edits.ts';
import { buildCafe } from '../references/testing/cafe.ts';
import { Resolver } from '../resolve/resolver.ts';
import { schemaOf } from '../schema/schema.ts';
import { SYSTEMS } from '../schema/systems.ts';
import { catchFailure, Failure } from '../text/failure.ts';
import { findProblems } from './find-problems.ts';

const cafe = readWholeProject(writeProject(buildCafe())).project;

const TABLES = 'dishes dishes perks stations upgrades combos overrides slots templates modifiers policies'.split(' ');
const choice = fc.record({
  table: fc.constantFrom(...TABLES),
  picks: fc.array(fc.nat(999), { minLength: 3, maxLength: 3 }),
  key: fc.constantFrom('tea', 'cake', 'pie', 'Cafe', 'Cafe_urn', 'bad.key'),
  type: fc.constantFrom('number', 'text', 'reference', 'list'),
  value: fc.constantFrom(undefined, 0, 3, 40, 1e200, 'tea', 'pie', ['tea', 'pie'], formula('dishes.cake.price + 1')),
});

// Rows come and go with no care for what refers to them, as in the source view or after a merge.
const EDITS = {
  set: (project, { table, at, column, value }) => patchRowsAt(project, table, [[at, { [column]: value }]]),
  setNumber: (project, { table, at, other, numeric }) => patchRowsAt(project, table, [[at, { [numeric]: other + 2 }]]),
  setKey: (project, { table, at, key }) => patchRowsAt(project, table, [[at, { key }]]),
  setStray: (project, { table, at, column, value }) => patchRowsAt(project, table, [[at, { [`${column}e`]: value }]]),
  insert: (project, { table, at, other, key }) =>
    insertRows(project, table, [{ ...rowsOf(project, table)[at], key }], other),
  remove: (project, { table, at }) => removeRowsAt(project, table, new Set([at])),
  move: (project, { table, at, other }) => moveRows(project, table, [at], other),
  undo: (project, { earlier }) => earlier ?? project,
};
const SCHEMA_EDITS = {
  addColumn: (project, { table, column, type }) => addColumn(project, table, `${column}e`, { type, target: 'dishes' }),
  retype: (project, { type, table }) => changeColumn(project, 'perks', 'dish', { type, target: table }),
  deleteColumn: (project) => deleteColumn(project, 'dishes', 'spice'),
  columnFormula: (project, { table, column }) => setColumnFormula(project, table, column, 'index + walkSpeed'),
  system: (project, { at }) => switchSystem(project, SYSTEMS[0], at % 2 === 0),
};
const kind = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...Object.keys(EDITS), 'set', 'setNumber', 'undo') },
  { weight: 1, arbitrary: fc.constantFrom(...Object.keys(SCHEMA_EDITS)) },
);
const anyRun = fc.array(fc.tuple(kind, choice), { maxLength: 12, size: 'max' });
// Most of those soon break the game, so these keep it playable.
const tuningStep = choice.filter(({ table }) => ['dishes', 'stations', 'upgrades', 'templates'].includes(table));
const tuningRun = fc.array(fc.tuple(fc.constant('setNumber'), tuningStep), { minLength: 5, maxLength: 10 });

function applyEdit(versions, [name, { picks, ...chosen }]) {
  const project = versions.at(-1);
  const count = rowsOf(project, chosen.table).length;
  const columns = [...(schemaOf(project).tables.get(chosen.table)?.columns.values() ?? [])];
  const pick = (among) => among[picks[2] % among.length]?.name ?? 'name';
  const aim = {
    at: picks[0] % count,
    other: picks[1] % (count + 1),
    column: pick(columns),
    numeric: pick(columns.filter(({ type }) => type === 'number' || type === 'rule')),
    earlier: versions.at(-2 - (picks[0] % 3)),
  };
  if (count === 0 && name !== 'undo') return project;
  const edited = catchFailure(() => (EDITS[name] ?? SCHEMA_EDITS[name])(project, { ...chosen, ...aim }));
  return edited instanceof Failure ? project : edited;
}

const observe = (resolver) => [
  findProblems(resolver),
  catchFailure(() => compileTemplate(resolver, 'Cafe')),
  catchFailure(() => compileSlot(resolver, 'first')),
];

test.each([
  ['any edits', anyRun, 15],
  ['changes of numbers', tuningRun, 5],
])('after %s, the problems and the economy are those of the project read afresh from its text', (_, runs, numRuns) => {
  fc.assert(
    fc.property(runs, (run) => {
      const versions = [cafe];
      for (const step of run) versions.push(applyEdit(versions, step));
      const resolver = new Resolver(cafe);
      // The fresh checks come last: some of what the checks remember is shared, and those would wipe it.
      const followed = versions.map((project) => {
        resolver.update(project);
        return observe(resolver);
      });
      const fresh = versions.map((project) => observe(new Resolver(readWholeProject(writeProject(project)).project)));
      expect(followed).toEqual(fresh);
    }),
    { numRuns },
  );
});
