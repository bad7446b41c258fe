import { expect, test } from 'vitest';
import { removeRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { objectToColumnName, objectToTableName } from '#core/engine/references/names.ts';
import { renameRow, renameTable } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listSystems } from '#core/engine/systems/catalog.ts';
import { walletsSystem } from '#core/game/wallet-system/system.ts';
import { Game } from '#core/runtime/game.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { packOf } from '#core/tools/export/testing/packs.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';

const LATER_TABLES = listSystems()
  .flatMap(({ tables, reservesNames }) => (reservesNames ? [] : tables.map(({ name }) => name)))
  .filter((name) => name !== 'settings');

/** A project with a table of its own, at which a column of its own points from a built-in one. */
const buildOwn = (...names) =>
  buildProject({
    ...LEMONADE_STAND,
    tables: names.map((key) => ({ key })),
    columns: [
      ...names.map((table) => ({ key: `${table}Amount`, table, name: 'amount', type: 'text' })),
      { key: 'itemCurrency', table: 'items', name: 'currency', type: 'reference', target: names[0] },
    ],
    ...Object.fromEntries(names.map((name) => [name, [{ key: 'gold', amount: 'plenty' }]])),
    items: [{ key: 'hat', currency: 'gold' }],
  });

test('a project keeps tables and columns of its own that have the names of a later system’s', () => {
  const project = buildOwn(...LATER_TABLES);
  expect(listProblems(project)).toEqual([]);
  const pack = parsePack(packOf(project));
  for (const name of LATER_TABLES) expect(pack.rows(name)).toEqual([{ key: 'gold', amount: 'plenty' }]);
  expect(Game.start(pack).save()).not.toHaveProperty('walletState');
  const renamed = renameRow(project, LATER_TABLES[0], 'gold', 'bullion');
  expect(new Resolver(renamed).cell('items', 'hat', 'currency').value).toBe('bullion');
});

test('a row that goes from such a table is a risk to saves, as from any of its own', () => {
  const project = buildOwn('perks', 'rewards');
  const { risks } = planRelease(packOf(removeRows(project, 'rewards', () => true)), parsePack(packOf(project)));
  expect(risks.map(({ address }) => address)).toEqual(['rewards']);
});

test('such names are free until the system is on', () => {
  const off = buildProject(LEMONADE_STAND);
  const refuse = (project) => [objectToTableName(project, 'Rewards'), objectToColumnName(project, 'items', 'cost')];
  expect(refuse(off)).toEqual([undefined, undefined]);
  expect(refuse(switchSystem(off, walletsSystem, true))).not.toContain(undefined);
  expect(objectToTableName(off, 'cosmetics')).toBeDefined();
});

test('the system stays off, and says why, until the table is renamed', () => {
  const project = switchSystem(
    removeRows(
      removeRows(buildOwn('rewards'), 'items', () => true),
      'columns',
      ({ table }) => table === 'items',
    ),
    walletsSystem,
    true,
  );
  expect(listProblems(project)).toEqual([expect.stringMatching(/^error tables.rewards.key: Wallets needs the name/)]);
  const renamed = renameTable(project, 'rewards', 'prizes');
  const resolver = new Resolver(renamed);
  expect(listProblems(renamed)).toEqual([]);
  expect([resolver.schema.systems.at(-1), resolver.keys('prizes'), resolver.keys('rewards')]).toEqual([
    walletsSystem,
    ['gold'],
    [],
  ]);
});
