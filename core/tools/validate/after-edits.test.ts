import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { isError } from '#core/engine/checks/problem.ts';
import { setColumnFormula } from '#core/engine/edits/column-definitions.ts';
import { insertRows, moveRows, patchRowsAt, removeRowsAt } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { readWholeProject, writeProject } from '#core/engine/files/files.ts';
import { formula, rowsOf, withRows } from '#core/engine/project/project.ts';
import { addColumn, changeColumn, deleteColumn } from '#core/engine/references/schema-edits.ts';
import { buildCafe } from '#core/engine/references/testing/cafe.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listSystems } from '#core/engine/systems/catalog.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { compileSlot, compileTemplate } from '#core/game/economy/compile-slot.ts';
import { FUZZ_TIMES } from '#core/testing/fuzz.ts';
import { listRowsByFile } from '../pack/pack-rows.ts';
import { findProblems } from './find-problems.ts';

/** The cafe with few levels and one player, since playing is most of what a check costs. */
function buildSmallCafe() {
  let project = patchRowsAt(buildCafe(), 'templates', [[0, { maxLevel: 3 }]]);
  const dropped = {
    policies: ({ key }) => key !== 'active',
    visits: () => true,
    policyItems: () => true,
    modifiers: (_, at) => at > 0,
  };
  for (const [table, isDropped] of Object.entries(dropped))
    project = withRows(
      project,
      table,
      rowsOf(project, table).filter((row, at) => !isDropped(row, at)),
    );
  const added = {
    cities: { key: 'Port' },
    slots: { key: 'second', city: 'Port', template: 'Cafe' },
    modifiers: { key: 'loud', template: 'Cafe', condition: 'upgrade', upgrade: 'whistle', value: formula('1 + level') },
    gates: { key: 'shop', playerLevel: 2 },
  };
  for (const [table, row] of Object.entries(added)) project = insertRows(project, table, [row]);
  return readWholeProject(writeProject(project)).project;
}

const cafe = buildSmallCafe();

const TABLES = `dishes dishes perks stations upgrades combos overrides slots templates modifiers policies
  settings cities gates curves curveSegments notes`.split(/\s+/);
const FORMULAS = [
  'dishes.cake.price + 1',
  '1 / (2 - slotsCompleted)',
  '1 / (level - 2)',
  'sum(dishes.price)',
  'index + 1',
];
const choice = fc.record({
  table: fc.constantFrom(...TABLES),
  picks: fc.array(fc.noBias(fc.nat(999)), { minLength: 3, maxLength: 3 }),
  key: fc.constantFrom('tea', 'cake', 'pie', 'Cafe', 'Cafe_urn', 'Town', 'first', 'bad.key'),
  type: fc.constantFrom('number', 'text', 'reference', 'list'),
  value: fc.constantFrom(
    undefined,
    0,
    3,
    40,
    1e200,
    true,
    'tea',
    'pie',
    'Town',
    ['tea', 'pie'],
    ...FORMULAS.map(formula),
  ),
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
  system: (project, { at }) => switchSystem(project, listSystems()[0], at % 2 === 0),
};
const kind = fc.oneof(
  { weight: 8, arbitrary: fc.constantFrom(...Object.keys(EDITS), 'set', 'setNumber', 'undo') },
  { weight: 1, arbitrary: fc.constantFrom(...Object.keys(SCHEMA_EDITS)) },
);
const anyRun = fc.array(fc.tuple(kind, choice), { maxLength: 12, size: 'max' });
// Most of those soon break the game, so these keep it playable.
const tuningStep = choice.filter(({ table }) =>
  /^(dishes|stations|upgrades|templates|settings|cities|modifiers)$/.test(table),
);
const tuningRun = fc.array(fc.tuple(fc.constant('setNumber'), tuningStep), { minLength: 5, maxLength: 10 });
// Each edit is taken back, so that no error hides the next, and what was remembered of one must be forgotten.
const slipRun = fc
  .array(fc.tuple(kind, choice), { minLength: 5, maxLength: 5 })
  .map((steps) => steps.flatMap((step) => [step, ['undo', { ...step[1], picks: [0, 0, 0] }]]));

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
  // No file can give the settings a key or a second row.
  if (chosen.table === 'settings' && ['setKey', 'insert'].includes(name)) return project;
  const edited = catchFailure(() => (EDITS[name] ?? SCHEMA_EDITS[name])(project, { ...chosen, ...aim }));
  return edited instanceof Failure ? project : edited;
}

function observe(resolver) {
  const problems = findProblems(resolver);
  return [
    problems,
    catchFailure(() => compileTemplate(resolver, 'Cafe')),
    catchFailure(() => compileSlot(resolver, 'first')),
    // Without errors, packing must not fail.
    problems.some(isError) || listRowsByFile(resolver),
  ];
}

const observeAfresh = (project) => observe(new Resolver(readWholeProject(writeProject(project)).project));

test.each([
  ['any edits', anyRun, 80],
  ['slips that are undone', slipRun, 30],
  ['changes of numbers', tuningRun, 10],
])(
  'after %s, the problems, the economy and the pack are those of the project read afresh from its text',
  (_, runs, numRuns) => {
    const known = new Map();
    fc.assert(
      fc.property(runs, (run) => {
        const versions = [cafe];
        for (const step of run) {
          const edited = applyEdit(versions, step);
          if (edited !== versions.at(-1)) versions.push(edited);
        }
        const resolver = new Resolver(cafe);
        // The fresh checks come last: some of what the checks remember is shared, and those would wipe it.
        const followed = versions.map((project) => {
          resolver.update(project);
          return observe(resolver);
        });
        for (const project of versions) if (!known.has(project)) known.set(project, observeAfresh(project));
        expect(followed).toEqual(versions.map((project) => known.get(project)));
      }),
      { numRuns: numRuns * FUZZ_TIMES },
    );
  },
);

test('the project that the edits start from has no errors, so that every check runs on it', () => {
  expect(findProblems(new Resolver(cafe)).filter(isError)).toEqual([]);
});
