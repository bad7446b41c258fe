import { expect, test } from 'vitest';
import { setColumnFormula } from '#core/engine/edits/column-definitions.ts';
import { insertRows, setCell } from '#core/engine/edits/rows.ts';
import { createProject } from '#core/engine/edits/systems.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { formula } from '#core/engine/project/project.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';

const stand = buildProject(LEMONADE_STAND);
const set = (address, value, project = stand) => setCell(project, parseAddress(address), value);

test('a new project and the smallest game have no problems', () => {
  expect([...listProblems(createProject('New')), ...listProblems(stand)]).toEqual([]);
});

test.each([
  ['dishes.lemonade.price', 'cheap', '“cheap” is not a number.'],
  ['dishes.lemonade.price', { amount: 1 }, '{"amount":1} is not a number.'],
  ['dishes.lemonade.price', 0, '0 must be more than 0.'],
  ['dishes.lemonade.price', 1e301, 'The amount overflows: it is beyond 1e300.'],
  ['dishes.lemonade.price', undefined, 'A value is needed here.'],
  ['templates.Stand.maxLevel', 2.5, '2.5 is not a whole number.'],
  ['settings.idOffset', 2 ** 53, '9.01aa is too large to hold exactly as an integer. Use a text column for long IDs.'],
  ['settings.trafficFactor', 1, '1 must be more than 1.'],
  ['stations.press.dish', 'lemonad', 'dishes has no row “lemonad”. Did you mean “lemonade”?'],
  ['slots.first.id', 9, 'This is worked out, so it cannot be set. Clear the cell.'],
  ['curveSegments.cityMultLate.from', 22, 'The curve has a gap from 21 to 22.'],
  ['curveSegments.cityMultLate.from', 20, 'This segment overlaps the one before it.'],
])('%s = %j is one error, at that cell', (address, value, message) => {
  expect(listProblems(set(address, value))).toEqual([`error ${address}: ${message}`]);
});

test('a duplicate key names both rows', () => {
  expect(listProblems(insertRows(stand, 'categories', [{ key: 'a' }, { key: 'b' }, { key: 'a' }]))).toEqual([
    'error categories.a.key: Rows 1 and 3 both have the key “a”.',
  ]);
});

test('a column formula that does not parse is one error, however many rows use it', () => {
  const project = setColumnFormula(
    insertRows(stand, 'categories', [{ key: 'a' }, { key: 'b' }]),
    'categories',
    'name',
    'key &',
  );
  expect(listProblems(project)).toEqual([
    'error columns.categories_name.value: The formula ends where a value should come.',
  ]);
});

test('a note waives a warning, but never an error', () => {
  const address = 'curveSegments.cityMultLate.value';
  const waive = (project) => insertRows(project, 'notes', [{ key: 'why', address, text: 'A breather.', waives: true }]);
  const falling = set(address, formula('x - 20'));
  expect(listProblems(falling)).toEqual([`warning ${address}: The curve falls from 3.1 to 2 at 22.`]);
  expect(listProblems(waive(falling))).toEqual([]);
  expect(listProblems(waive(set(address, 'steep')))).toHaveLength(1);
});

test('own columns are checked like built-in ones', () => {
  const project = buildProject({
    tables: [{ key: 'pets' }, { key: 'Dishes' }],
    columns: [
      { key: 'tag', table: 'pets', name: 'tag', type: 'integer', unique: true, max: 9 },
      { key: 'mood', table: 'pets', name: 'mood', type: 'enum', choices: ['calm', 'wild'], required: true },
    ],
    pets: [
      { key: 'cat', tag: 1, mood: 'sleepy' },
      { key: 'dog', tag: 1, mood: 'wild' },
      { key: 'owl', tag: 10 },
    ],
  });
  expect(listProblems(project)).toEqual([
    'error pets.dog.tag: 1 must be unique, but “cat” has it too.',
    'error pets.owl.tag: 10 is above the maximum of 9.',
    'error pets.cat.mood: “sleepy” is not one of: calm, wild.',
    'error pets.owl.mood: A value is needed here.',
    'error tables.Dishes.key: The name “Dishes” is taken.',
  ]);
});
