import { describe, expect, it } from 'vitest';
import { defineColumn } from '#core/engine/edits/column-definitions.ts';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { addTable } from '#core/engine/references/schema-edits.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { isPlainClicker } from '../economy/plain-clicker.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { playTable } from './play-table.ts';
import { guessPlayedTable, guessRoles, listPlayableTables, readPlayedRows } from './roles.ts';

const FARMS = [
  { key: 'wheat', title: 'Wheat', income: formula('2 * boost'), cycle: 1, cost: 4 },
  { key: 'oat field', title: 'Oats', income: 60, cycle: 3, cost: 60 },
  { key: 'cost', title: 'Rye', income: 54, cycle: 6, cost: 720 },
];
const ROLES = { table: 'farms', name: 'title', price: 'income', time: 'cycle', cost: 'cost' };

function addOwn(start, table, names, rows) {
  const define = (project, name) => defineColumn(project, table, name, { type: name === 'title' ? 'text' : 'number' });
  return insertRows(names.reduce(define, addTable(start, table)), table, rows);
}
function farm(rows = FARMS, start = buildProject({})) {
  const boosted = patchRows(defineColumn(start, 'settings', 'boost', { type: 'number' }), 'settings', [
    ['', { boost: 1 }],
  ]);
  return addOwn(boosted, 'farms', ['title', 'costGrowth', 'cost', 'cycle', 'income'], rows);
}
const play = (project, roles = ROLES) => playTable(project, roles, 'en').project;
function read(project, table, ...columns) {
  const resolver = new Resolver(project);
  return resolver.keys(table).map((key) => columns.map((name) => resolver.cell(table, key, name).value).join(' '));
}
const readMenu = (project) => read(project, 'dishes', 'name', 'price', 'cookSeconds', 'unlockCost');

describe('guessing', () => {
  it('finds the table and its columns by their headings', () => {
    const resolver = new Resolver(farm(FARMS, addOwn(buildProject({}), 'levels', ['xp'], [{ key: '1', xp: 5 }])));
    expect(guessRoles(resolver, guessPlayedTable(resolver, listPlayableTables(resolver)))).toEqual({
      ...ROLES,
      growth: 'costGrowth',
      isClicker: true,
    });
  });

  it.each([
    [['price', 'revenue', 'paybackTime'], { price: 'revenue', cost: 'price' }],
    [['解锁费用', '售价', '制作时间'], { price: '售价', cost: '解锁费用', time: '制作时间' }],
    [['cost', 'gold'], { price: 'gold', cost: 'cost' }],
  ])('reads the headings %j', (names, roles) => {
    const resolver = new Resolver(addOwn(buildProject({}), 'shop', names, [{ key: 'a' }]));
    expect(guessRoles(resolver, resolver.schema.tables.get('shop'))).toEqual({ table: 'shop', ...roles });
  });
});

describe('playing a table', () => {
  it('makes a game with no problems, which follows the table and its constants', () => {
    const project = play(farm());
    expect(readMenu(project)).toEqual(['Wheat 2 1 4', 'Oats 60 3 60', 'Rye 54 6 720']);
    expect(read(project, 'stations', 'scale', 'openCost')).toEqual(['1 4', '1 60', '1 720']);
    expect(listProblems(project)).toEqual([]);
    const boosted = patchRows(project, 'settings', [['', { boost: 3 }]]);
    expect(readMenu(boosted)[0]).toBe('Wheat 6 1 4');
    const [before, after] = [project, boosted].map((each) =>
      simulateCampaign(new Resolver(each), { policy: 'active' }),
    );
    expect(after.seconds).not.toBe(before.seconds);
  });

  it('plays a column in the unit of its heading', () => {
    const labels = { cycle: 'Cook time (min)', income: '售价（万）', cost: 'Cost (coins)' };
    const label = (project, [name, words]) => defineColumn(project, 'farms', name, { label: words });
    const start = Object.entries(labels).reduce(label, farm());
    expect(readPlayedRows(new Resolver(start), ROLES).played[1]).toMatchObject({ price: 600_000, seconds: 180 });
    const project = play(start);
    expect(readMenu(project)[1]).toBe('Oats 600000 180 60');
    expect(play(project)).toBe(project);
  });

  it('switches restaurants on, and needs no time and no name', () => {
    const project = play(farm(FARMS, buildProject({}, {}, [])), { table: 'farms', price: 'income', cost: 'cost' });
    expect(readMenu(project)).toEqual(['wheat 2 1 4', 'oat field 60 1 60', 'cost 54 1 720']);
    expect(listProblems(project)).toEqual([]);
  });

  it('leaves out rows that cannot be played and says why, but lets the first be free', () => {
    const project = farm([
      { key: 'a', income: 1, cycle: 1 },
      { key: 'b', cycle: 1, cost: 1 },
      { key: 'c', income: 5, cycle: 0, cost: 1 },
      { key: 'd', income: 5, cycle: 1, cost: 'ask Ann' },
      { key: 'e', income: 5, cycle: 1, cost: 0 },
    ]);
    const { unplayed } = readPlayedRows(new Resolver(project), ROLES);
    expect(unplayed.map(({ name, reason }) => `${name}: ${reason.en.toLowerCase()}`)).toEqual([
      'b: income is blank',
      'c: cycle is not above 0',
      'd: cost is not a number',
      'e: cost is not above 0',
    ]);
    expect(readMenu(play(project))).toEqual(['a 1 1 0']);
    expect(listProblems(play(project))).toEqual(listProblems(project));
    expect(() => play(project, { ...ROLES, price: 'costGrowth' })).toThrow('No row');
  });

  it('changes nothing the second time, and then follows added, renamed and removed rows', () => {
    const first = play(farm());
    expect(play(first)).toBe(first);
    const pruned = removeRows(renameRow(first, 'farms', 'wheat', 'spelt'), 'farms', ({ key }) => key === 'oat field');
    const second = play(
      insertRows(pruned, 'farms', [{ key: 'corn', title: 'Corn', income: 900, cycle: 9, cost: 8000 }]),
    );
    expect(readMenu(second)).toEqual(['Wheat 2 1 4', 'Rye 54 6 720', 'Corn 900 9 8000']);
    expect(read(second, 'stations', 'dish')).toEqual(['Wheat', 'Rye', 'Corn']);
    expect(read(second, 'slots', 'id')).toEqual(['1']);
    expect(listProblems(second)).toEqual([]);
  });

  it('goes after a campaign, whose slots keep their IDs and their times', () => {
    const before = farm(FARMS, buildProject(LEMONADE_STAND));
    const after = play(before);
    expect(read(after, 'slots', 'id', 'template')).toEqual(['1 Stand', '101 farms']);
    expect(read(after, 'cities', 'mult')).toEqual(['1', '1']);
    const [was, is] = [before, after].map(
      (each) => simulateCampaign(new Resolver(each), { policy: 'active' }).slots[0],
    );
    expect(is.seconds).toBe(was.seconds);
    expect(listProblems(after).filter((problem) => !problem.startsWith('warning templates.'))).toEqual([]);
  });

  it.each([undefined, formula('blank()')])('keeps the dishes’ own costs where the first is free (%j)', (free) => {
    const project = insertRows(buildProject({}), 'dishes', [
      { key: 'tea', price: 3, cookSeconds: 2, unlockCost: free },
      { key: 'pie', price: 9, cookSeconds: 2, unlockCost: 40 },
    ]);
    const resolver = new Resolver(project);
    const played = play(project, guessRoles(resolver, listPlayableTables(resolver)[0]));
    expect(readMenu(played)).toEqual(['tea 3 2 0', 'pie 9 2 40']);
  });

  it('plays a sheet that came into the dishes themselves', () => {
    const start = defineColumn(buildProject({}), 'dishes', 'cost', { type: 'number' });
    const project = insertRows(start, 'dishes', [{ key: 'tea', price: 3, cookSeconds: 2, cost: 7 }]);
    const resolver = new Resolver(project);
    const played = play(project, guessRoles(resolver, listPlayableTables(resolver)[0]));
    expect(readMenu(played)).toEqual(['tea 3 2 7']);
    expect(listProblems(played)).toEqual([]);
  });
});

describe('a table of generators', () => {
  const rows = [
    { key: 'well', title: 'Well', cost: 4, growth: 1.07, cycle: 1, income: 1 },
    { key: 'rig', title: 'Rig', cost: 60, growth: 0.15, cycle: 3, income: 60, managerCost: 1000 },
  ];
  const columns = ['title', 'cost', 'growth', 'cycle', 'income', 'managerCost'];
  const guess = (project) => guessRoles(new Resolver(project), new Resolver(project).schema.tables.get('oil'));
  const oil = addOwn(buildProject({}, {}, []), 'oil', columns, rows);

  it('becomes an endless clicker whose costs, growth and managers follow it', () => {
    const project = patchRows(play(oil, guess(oil)), 'oil', [['rig', { managerCost: 2000 }]]);
    const { endless, template } = compileSlot(new Resolver(project), project.tables.get('slots')[0].key);
    expect([endless, isPlainClicker(project), listProblems(project)]).toEqual([true, true, []]);
    expect(template.stations.map(({ levelCosts }) => levelCosts[0])).toEqual([4 * 1.07, 60 * 1.15]);
    expect(template.upgrades.map(({ costs }) => costs)).toEqual([[2000]]);
  });

  it('is brought up to date, and loses the manager of a row that has gone', () => {
    const less = removeRows(play(oil, guess(oil)), 'oil', ({ key }) => key === 'rig');
    const project = play(less, guess(less));
    expect([read(project, 'stations', 'dish'), read(project, 'upgrades', 'name'), listProblems(project)]).toEqual([
      ['Well'],
      [],
      [],
    ]);
  });

  it('has no player who cannot start, when the first generator needs a manager', () => {
    const managed = patchRows(oil, 'oil', [['well', { managerCost: 100 }]]);
    expect(listProblems(play(managed, guess(managed)))).toEqual([]);
  });

  it('is played as a restaurant among restaurants, whose traffic must stay', () => {
    expect(guess(addOwn(buildProject(LEMONADE_STAND), 'oil', columns, rows)).isClicker).toBeUndefined();
  });
});
