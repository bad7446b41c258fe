import { afterAll, beforeAll, expect, test } from 'vitest';
import { text } from '#core/base/text/text.ts';
import { warning } from '#core/engine/checks/problem.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { choices, column } from '#core/engine/schema/columns.ts';
import { defineTable } from '#core/engine/schema/descriptor.ts';
import { installSystems, listSystems } from '#core/engine/systems/catalog.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { packOf } from '#core/tools/export/testing/packs.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';

const words = ['Pets', '宠物'];
const pets = defineTable({
  name: 'pets',
  label: text(...words),
  description: text(...words),
  columns: { maxLevel: column('integer', words, words, { default: 5 }) },
});

const petSystem = {
  key: 'pets',
  label: text(...words),
  description: text(...words),
  tables: [pets],
  additions: [
    { table: 'dishes', columns: { pet: column('reference', words, words, { target: 'pets' }) } },
    { table: 'modifiers', choices: { condition: choices({ pet: words }) } },
    { table: 'markets', columns: { pet: column('text', words, words) } },
  ],
  functions: [{ name: 'paws', parameters: ['pets'], description: text(...words), call: (args) => 4 * args.number(0) }],
  checks: [(resolver) => (resolver.keys('pets').length === 1 ? [warning('pets', text('Lonely.', '孤单。'))] : [])],
  pack: {
    files: [{ name: 'vectors/pets', description: '', fields: [] }],
    listRows: (resolver) => [['vectors/pets', resolver.keys('pets').map((key) => ({ key }))]],
  },
  saves: { tables: ['pets'], maximums: [['pets', 'maxLevel']] },
};

const builtIn = listSystems();
beforeAll(() => installSystems([...builtIn, petSystem]));
afterAll(() => installSystems(builtIn));

const withPets = (...rows) => buildProject({ ...LEMONADE_STAND, pets: rows }, {}, ['tycoon', 'pets']);

test('one entry in the catalog brings a system’s tables, additions, functions, checks and pack files', () => {
  const project = patchRows(withPets({ key: 'cat', maxLevel: { formula: 'paws(2)' } }), 'dishes', [
    ['lemonade', { pet: 'cat' }],
  ]);
  const { tables } = schemaOf(project);
  expect(tables.get('modifiers').columns.get('condition').choices.at(-1).value).toBe('pet');
  expect(tables.has('markets')).toBe(false);
  expect(new Resolver(project).value(pets, 'cat', 'maxLevel')).toBe(8);
  expect(listProblems(project)).toContain('warning pets: Lonely.');
  const pack = packOf(project);
  expect(parsePack(pack).row('dishes', 'lemonade').pet).toBe('cat');
  expect(pack.manifest.files.map(({ name }) => name)).toContain('vectors/pets');
});

test('it brings its risks to saves', () => {
  const shipped = parsePack(packOf(withPets({ key: 'cat' }, { key: 'dog' })));
  const { risks } = planRelease(packOf(withPets({ key: 'cat', maxLevel: 3 })), shipped);
  expect(risks.map(({ kind, from }) => [kind, from])).toEqual([
    ['removedKey', 'dog'],
    ['loweredMaximum', 5],
  ]);
});

test('switched off, it leaves no trace in the problems or the pack', () => {
  const used = patchRows(withPets({ key: 'cat' }), 'dishes', [['lemonade', { pet: 'cat' }]]);
  const [off, never] = [switchSystem(used, petSystem, false), buildProject(LEMONADE_STAND)];
  expect(listProblems(off)).toEqual(listProblems(never));
  expect(packOf(off).manifest).toEqual(packOf(never).manifest);
});
