import { expect, test } from 'vitest';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { tagNewRows } from '#core/engine/edits/tags.ts';
import { rowsOf, withRows } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { Game, loadPack, migrateProgress } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { packOf, readerOf } from '../export/testing/packs.ts';
import { listFileChanges } from '../pack/changes.ts';
import { printRows, sealPack } from '../pack/manifest.ts';
import { parsePack } from '../pack/open-pack.ts';
import { planRelease } from './plan-release.ts';
import { compareReleases } from './risk.ts';
import { listKeyRisks } from './saved-keys.ts';
import { parseShippedRecord, printShippedRecord } from './shipped-record.ts';
import { BY_KEY, wordByName } from './wording.ts';

const slot = (key, city = 'Town') => ({ key, city, template: 'Stand' });
const FIRST = buildProject({
  ...LEMONADE_STAND,
  cities: [{ key: 'Town' }, { key: 'Port' }],
  slots: [slot('a'), slot('b'), slot('c', 'Port')],
  upgrades: [{ key: 'staff', maxLevel: 5, cost: 10 }],
  items: [{ key: 'hat' }],
});
const putFirst = (project, key) => withRows(project, 'slots', [slot(key), ...rowsOf(project, 'slots')]);
const without = (project, table, key) => removeRows(project, table, (row) => row.key === key);

/** Releases each project against the one before, and gives the last. */
async function releaseAll(...projects) {
  let release = { pack: packOf(FIRST) };
  for (const project of projects) release = planRelease(packOf(project), parsePack(release.pack));
  return { risks: release.risks.map(({ message }) => message.en), pack: await loadPack(readerOf(release.pack)) };
}

const SAVE = {
  release: packOf(FIRST).manifest.release,
  ...{
    city: 'Town',
    slotId: 2,
    coins: 99,
    levels: { press: 20 },
    cookers: { press: 1 },
    upgrades: { staff: 4 },
    items: ['hat'],
  },
};

test('after a slot is inserted into a shipped city, an old save arrives at the same restaurant', async () => {
  const { risks, pack } = await releaseAll(putFirst(FIRST, 'new'));
  expect(risks).toEqual([
    'ID 1 meant a and now means new. Saves there move to ID 2.',
    'ID 2 meant b and now means a. Saves there move to ID 3.',
  ]);
  const game = Game.resume(pack, SAVE);
  expect(game.slot.key).toBe('b');
  expect(game.save()).toEqual({ ...SAVE, release: pack.release, slotId: 3 });
});

test('maps chain over releases, renames follow, and each applies once', async () => {
  const second = renameRow(putFirst(FIRST, 'x'), 'stations', 'press', 'juicer');
  const third = patchRows(renameRow(second, 'slots', 'b', 'bistro'), 'dishes', [['lemonade', { price: 7 }]]);
  const fourth = renameRow(putFirst(third, 'y'), 'stations', 'juicer', 'mixer');
  expect((await releaseAll(second, third)).risks).toEqual([]);
  const { pack } = await releaseAll(second, third, fourth);
  const once = migrateProgress(pack, { ...SAVE, gems: 3 });
  expect(once).toMatchObject({ slotId: 4, levels: { mixer: 20 }, gems: 3 });
  expect(migrateProgress(pack, once)).toEqual(once);
  expect(migrateProgress(pack, { ...SAVE, release: packOf(third).manifest.release, slotId: 3 }).slotId).toBe(4);
  expect(() => migrateProgress(pack, { ...SAVE, release: 'stranger' })).toThrow(/not exported against/);
});

test('a release that is rolled back and then changed again leaves every save in its restaurant', async () => {
  const { pack } = await releaseAll(putFirst(FIRST, 'x'), FIRST, putFirst(putFirst(FIRST, 'y'), 'z'));
  const fromSecond = { ...SAVE, release: packOf(putFirst(FIRST, 'x')).manifest.release, slotId: 3 };
  expect([SAVE, fromSecond].map((save) => Game.resume(pack, save).slot.key)).toEqual(['b', 'b']);
});

test('a player whose slot is gone starts the next one afresh', async () => {
  const { risks, pack } = await releaseAll(without(without(FIRST, 'slots', 'b'), 'items', 'hat'));
  expect(risks).toEqual([
    'ID 2 meant b and now means no slot. Saves there start afresh at ID 101.',
    'hat is gone from items, and a save may hold it.',
    'b is gone from slots, and a save may hold it.',
  ]);
  expect(Game.resume(pack, SAVE).save()).toMatchObject({ city: 'Port', coins: 0, levels: { press: 1 }, items: [] });
});

test('a lowered maximum is listed, even in one slot alone, and a save comes down to it', async () => {
  const override = { key: 'short', slot: 'b', address: 'templates.Stand.maxLevel', value: 10 };
  const { risks, pack } = await releaseAll(
    insertRows(patchRows(FIRST, 'upgrades', [['staff', { maxLevel: 2 }]]), 'overrides', [override]),
  );
  expect(risks).toEqual([
    'In slot b: stations.press.maxLevel falls from 25 to 10, and a save may hold more.',
    'upgrades.staff.maxLevel falls from 5 to 2, and a save may hold more.',
  ]);
  expect(Game.resume(pack, SAVE).save()).toMatchObject({ levels: { press: 10 }, upgrades: { staff: 2 } });
});

test('the changes since the last export name files and rows', () => {
  const [last, next] = [FIRST, putFirst(without(FIRST, 'slots', 'c'), 'x')].map((each) => parsePack(packOf(each)));
  const changes = listFileChanges(last, next).filter(
    ({ name, status }) => name.startsWith('tables/') && status !== 'same',
  );
  expect(changes).toEqual([
    { name: 'tables/slots', status: 'changed', added: ['x'], changed: ['a', 'b'], removed: ['c'] },
  ]);
});

const OVEN = insertRows(FIRST, 'upgrades', [{ key: 'oven', maxLevel: 5, cost: 10 }]);
const rename = (project, ...keys) =>
  keys.reduce((edited, [from, to]) => renameRow(edited, 'upgrades', from, to), project);
const addStaff = (project) =>
  tagNewRows(project, insertRows(project, 'upgrades', [{ key: 'staff', maxLevel: 5, cost: 3 }]), { entropy: 0.5 });
const NO_OVEN = without(OVEN, 'upgrades', 'oven');

test.each([
  ['renamed and its key reused', [addStaff(rename(OVEN, ['staff', 'waiters']))], { waiters: 4, staff: 0, oven: 2 }, 0],
  ['swapped', [rename(OVEN, ['staff', 'x'], ['oven', 'staff'], ['x', 'oven'])], { oven: 4, staff: 2 }, 0],
  ['renamed onto a key that went earlier', [NO_OVEN, rename(NO_OVEN, ['staff', 'oven'])], { oven: 4 }, 0],
  ['deleted and its key reused', [addStaff(without(OVEN, 'upgrades', 'staff'))], { staff: 0, oven: 2 }, 1],
])('levels never reach another row when an upgrade is %s', async (_, projects, upgrades, riskCount) => {
  const { pack, risks } = await releaseAll(OVEN, ...projects);
  const save = { ...SAVE, release: packOf(OVEN).manifest.release, upgrades: { staff: 4, oven: 2 } };
  expect([Game.resume(pack, save).save().upgrades, risks.length]).toEqual([upgrades, riskCount]);
});

test('a station or an upgrade that leaves a template is a risk, and one that joins them all is none', async () => {
  const van = insertRows(FIRST, 'templates', [{ key: 'Van' }]);
  const move = (table, key, template) => patchRows(van, table, [[key, { template }]]);
  expect((await releaseAll(move('upgrades', 'staff', 'Van'))).risks).toEqual([
    'staff was in every template and is now only in Van. Saves elsewhere lose its levels.',
  ]);
  expect((await releaseAll(move('upgrades', 'staff', 'Van'), van)).risks).toEqual([]);
  const second = (template) => insertRows(van, 'stations', [{ ...rowsOf(van, 'stations')[0], key: 'jug', template }]);
  expect((await releaseAll(second('Stand'), second('Van'))).risks).toEqual([
    'jug moves from the template Stand to Van, and saves lose its levels.',
  ]);
});

test('the record gives the window names for what is gone, and maximums of single slots', () => {
  const override = { key: 'long', slot: 'b', address: 'templates.Stand.maxLevel', value: 30 };
  const named = patchRows(insertRows(FIRST, 'overrides', [override]), 'items', [['hat', { name: 'Top hat' }]]);
  const record = parseShippedRecord(printShippedRecord(parsePack(packOf(named))));
  const next = patchRows(without(FIRST, 'items', 'hat'), 'slots', [['b', { name: 'Bistro' }]]);
  expect(planRelease(packOf(next), record, wordByName(schemaOf(next))).risks.map(({ message }) => message.en)).toEqual([
    expect.stringMatching(/^Top hat is gone from Shop items/),
    expect.stringMatching(/^In slot Bistro · Town: lemonade · Stand › Maximum level falls from 30 to 25/),
  ]);
});

test('a record with Windows line ends is read, and one that is mixed, cut or too new is refused', () => {
  const text = printShippedRecord(parsePack(packOf(FIRST)));
  expect(parseShippedRecord(text.replaceAll('\n', '\r\n')).release).toBe(SAVE.release);
  for (const damaged of [text.replace('"hat"', '"cap"'), text.slice(0, 99), `<<<<<<< ours\n${text}`, 'null'])
    expect(() => parseShippedRecord(damaged)).toThrow(/damaged, or mixes/);
  expect(() => parseShippedRecord('{"formatVersion": 2}')).toThrow(/newer/);
});

test('tags ship beside the content, and change neither the release nor a row', async () => {
  const tagged = packOf(patchRows(FIRST, 'items', [['hat', { $id: 'hat.1' }]]));
  expect(tagged.manifest.release).toBe(SAVE.release);
  expect((await loadPack(readerOf(tagged))).row('items', 'hat')).not.toHaveProperty('$id');
  expect(parsePack(tagged).row('items', 'hat').$id).toBe('hat.1');
});

test('a resource’s reused key is a risk, because saved prices name no release', () => {
  const market = (resources) =>
    parsePack(sealPack(packOf(FIRST).manifest, new Map([['tables/resources', printRows(resources)]])));
  const comparison = compareReleases(
    market([{ key: 'wood' }]),
    market([{ key: 'oak', formerKeys: ['wood'] }, { key: 'wood' }]),
    BY_KEY,
  );
  expect(listKeyRisks(comparison, 'resources')).toMatchObject([{ kind: 'reusedKey', address: 'resources.wood' }]);
});
