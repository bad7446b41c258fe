import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { verbatim } from '#core/base/text/text.ts';
import { setColumnFormula } from '../edits/column-definitions.ts';
import { record, redo, startHistory, undo } from '../edits/history.ts';
import { insertRows, moveRows, patchRowsAt } from '../edits/rows.ts';
import { switchSystem } from '../edits/systems.ts';
import { planSave, readWholeProject, writeProject } from '../files/files.ts';
import { formula, rowsOf } from '../project/project.ts';
import { SCALAR_TYPES } from '../schema/descriptor.ts';
import { listSystems } from '../systems/catalog.ts';
import { schemaOf } from '../systems/schema.ts';
import { deleteRows } from './delete-rows.ts';
import { duplicateRows } from './duplicate-rows.ts';
import { renameColumn, renameRowAt, renameTable } from './rename.ts';
import { addColumn, addTable, changeColumn, deleteColumn, deleteTable } from './schema-edits.ts';
import { buildCafe } from './testing/cafe.ts';
import { listNumbers } from './testing/numbers.ts';

const files = writeProject(buildCafe());
const stored = readWholeProject(files);

const NAMES = [
  'a',
  '茶',
  'price',
  'dish',
  'level',
  'walkSpeed',
  'dishes',
  'tea',
  'constructor',
  '__proto__',
  'x y',
  '7',
];
const choice = fc.record({
  picks: fc.array(fc.nat(), { minLength: 4, maxLength: 4 }),
  name: fc.constantFrom(...NAMES),
  type: fc.constantFrom(...SCALAR_TYPES, 'list'),
  value: fc.constantFrom(
    undefined,
    1.5,
    '2K',
    'tea',
    true,
    ['tea', 'cake'],
    formula('dishes.tea.spice'),
    formula('1 +'),
  ),
});

/** Turns random numbers into a table, a row and a column that the project has by now. */
function aim(project, { picks }) {
  const pick = (items, at) => items[picks[at] % items.length];
  const tables = [...schemaOf(project).tables.values()];
  const { name: table, columns } = pick(
    tables.filter(({ name }) => name !== 'project' && project.tables.has(name)),
    0,
  );
  const rows = rowsOf(project, table);
  const own = tables.flatMap((each) =>
    [...each.columns.values()].filter(({ custom }) => custom).map(({ name }) => [each.name, name]),
  );
  return {
    table,
    index: picks[1] % rows.length,
    other: picks[2] % rows.length,
    column: pick([...columns.keys()], 3) ?? 'stray',
    ownColumn: pick(own, 1) ?? ['dishes', 'price'],
    ownTable:
      pick(
        tables.filter(({ custom }) => custom),
        1,
      )?.name ?? 'dishes',
  };
}

const RENAMES = {
  row: (project, { table, index }, { name }) =>
    table === 'settings' ? project : renameRowAt(project, table, index, name),
  column: (project, { ownColumn }, { name }) => renameColumn(project, ...ownColumn, name),
  table: (project, { ownTable }, { name }) => renameTable(project, ownTable, name),
};
const EDITS = {
  ...RENAMES,
  set: (project, { table, index, column }, { value }) => patchRowsAt(project, table, [[index, { [column]: value }]]),
  insert: (project, { ownTable, index }, { name }) => insertRows(project, ownTable, [{ key: name }], index),
  move: (project, { table, index, other }) => moveRows(project, table, [index], other),
  remove: (project, { table, index }) => deleteRows(project, table, [index], { clears: index % 2 === 0 }),
  replace: (project, { table, index, other }) =>
    deleteRows(project, table, [index], { replacement: rowsOf(project, table)[other].key }),
  duplicate: (project, { table, index }) =>
    table === 'settings' ? project : duplicateRows(project, table, [index]).project,
  addTable: (project, _, { name }) => addTable(project, name),
  addColumn: (project, { table, other }, { name, type }) =>
    addColumn(project, other === 1 ? 'settings' : table, name, { type }),
  retype: (project, { ownColumn }, { type }) => changeColumn(project, ...ownColumn, { type, target: 'dishes' }),
  columnFormula: (project, { table, column }) => setColumnFormula(project, table, column, 'index + walkSpeed'),
  deleteColumn: (project, { ownColumn }) => deleteColumn(project, ...ownColumn),
  deleteTable: (project, { ownTable }) => deleteTable(project, ownTable),
  system: (project, { index }) => switchSystem(project, listSystems()[0], index % 2 === 0),
};

const runOf = (edits) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), choice), { maxLength: 20, size: 'max' });

function apply(project, [kind, chosen]) {
  const edited = catchFailure(() => EDITS[kind](project, aim(project, chosen), chosen));
  return edited instanceof Failure ? project : edited;
}

test('any run of edits, schema changes included, undone, restores the saved bytes', () => {
  fc.assert(
    fc.property(runOf(EDITS), (run) => {
      let history = startHistory(stored.project);
      for (const step of run) history = record(history, apply(history.project, step), { label: verbatim(step[0]) });
      const edited = history.project;
      while (history.past.length > 0) history = undo(history);
      expect(writeProject(history.project)).toEqual(files);
      expect(planSave(stored, history.project)).toMatchObject({ writes: new Map(), deletes: [] });
      while (history.future.length > 0) history = redo(history);
      expect(history.project).toEqual(edited);
    }),
    { numRuns: 60 },
  );
});

test('no run of renames changes a number, or makes an error', () => {
  const numbers = listNumbers(stored.project);
  fc.assert(
    fc.property(runOf(RENAMES), (run) => {
      expect(listNumbers(run.reduce(apply, stored.project))).toEqual(numbers);
    }),
    { numRuns: 30 },
  );
});
