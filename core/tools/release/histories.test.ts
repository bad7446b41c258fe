import { expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { Game, loadPack, migrateProgress } from '#core/runtime/index.ts';
import { FUZZ_TIMES } from '#core/testing/fuzz.ts';
import { createDice, playHistory } from '#core/testing/histories.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { packOf, readerOf } from '../export/testing/packs.ts';
import { parsePack } from '../pack/open-pack.ts';
import { planRelease } from './plan-release.ts';
import { parseShippedRecord, printShippedRecord } from './shipped-record.ts';

const CELLS = {
  upgrades: { template: 'Stand', maxLevel: 20, cost: 1 },
  items: {},
  slots: { city: 'Town', template: 'Stand' },
};
const START = buildProject({
  ...LEMONADE_STAND,
  templates: [{ key: 'Stand' }, { key: 'Van' }],
  ...Object.fromEntries(
    Object.entries(CELLS).map(([table, cells]) => [
      table,
      ['oven', 'staff', 'sign'].map((key) => ({ key, name: `first ${key}`, ...cells })),
    ]),
  ),
});

const moveAway = (project, { key, template }) =>
  patchRows(project, 'upgrades', [[key, { template: template === 'Van' ? 'Stand' : 'Van' }]]);

/** Five releases, each made against the pack before it and against the record of that pack. */
async function releaseAtRandom(seed) {
  const dice = createDice(seed);
  const releases = [{ project: START, sealed: packOf(START), risks: [] }];
  for (const author of ['b', 'c', 'd', 'e']) {
    let { project, sealed } = releases.at(-1);
    for (const [table, cells] of Object.entries(CELLS)) {
      const edits = table === 'upgrades' ? [moveAway] : [];
      project = playHistory(project, { table, cells, dice, author, edits, steps: table === 'slots' ? dice(2) : 3 });
    }
    const [built, shipped] = [packOf(project), parsePack(sealed)];
    const release = planRelease(built, shipped);
    expect(planRelease(built, parseShippedRecord(printShippedRecord(shipped)))).toEqual(release);
    releases.push({ project, sealed: release.pack, risks: release.risks });
  }
  return Promise.all(releases.map(async (release) => ({ ...release, pack: await loadPack(readerOf(release.sealed)) })));
}

/** A save as names, which no history changes, and so the hidden tags of its rows. */
function readNames(pack, { slotId, upgrades, items }) {
  const bought = Object.entries(upgrades).filter(([, level]) => level > 0);
  return {
    slot: pack.rows('slots').find(({ id }) => id === slotId).name,
    levels: Object.fromEntries(bought.map(([key, level]) => [pack.row('upgrades', key).name, level])),
    items: items.map((key) => pack.row('items', key).name),
  };
}

function playEverything(pack, dice) {
  const slots = pack.rows('slots');
  return Game.resume(pack, {
    ...Game.start(pack, { slotId: slots[dice(slots.length)].id }).save(),
    upgrades: Object.fromEntries(pack.rows('upgrades').map(({ key }, at) => [key, at + 1])),
    items: pack.rows('items').map(({ key }) => key),
  }).save();
}

test.each([...Array(10 * FUZZ_TIMES).keys()])(
  'along chain %i every saved level stays on its row or is reported, and skipping releases changes nothing',
  async (seed) => {
    const releases = await releaseAtRandom(seed);
    for (const [first, { pack: firstPack }] of releases.entries()) {
      const original = playEverything(firstPack, createDice(seed + first));
      let [played, carried] = [original, original];
      for (let at = first + 1; at < releases.length; at++) {
        const [before, { project, pack, risks }] = [releases[at - 1], releases[at]];
        const find = (version, table, name) => rowsOf(version, table).find((row) => row.name === name);
        const isReported = (table, name) =>
          risks.some(
            ({ address, from }) => address.startsWith(table) && from === find(before.project, table, name).key,
          );
        const had = readNames(before.pack, played);
        played = Game.resume(pack, played).save();
        const has = readNames(pack, played);

        const hasSlot = find(project, 'slots', had.slot) !== undefined;
        expect(hasSlot ? has.slot === had.slot : isReported('slots', had.slot)).toBe(true);
        const kept = Object.entries(had.levels).filter(
          ([name]) => find(project, 'upgrades', name)?.template === 'Stand',
        );
        expect(has.levels).toEqual(hasSlot ? Object.fromEntries(kept) : {});
        for (const name of Object.keys(had.levels))
          if (hasSlot) expect(isReported('upgrades', name)).toBe(!(name in has.levels));
        expect(has.items).toEqual(had.items.filter((name) => find(project, 'items', name)));
        for (const name of had.items) expect(isReported('items', name)).toBe(!has.items.includes(name));

        carried = migrateProgress(pack, carried);
        expect(Game.resume(pack, original).save()).toEqual(played);
        expect(migrateProgress(pack, original)).toEqual(carried);
      }
    }
  },
);
