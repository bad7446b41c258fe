import { describe, expect, test } from 'vitest';
import { parseAddress } from '#core/engine/project/address.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { checkVectors, Game, loadPack } from '#core/runtime/index.ts';
import { readRows } from '#core/runtime/pack.ts';
import { isContent } from '#core/runtime/pack-files.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { listEntries } from '../pack/manifest.ts';
import { parsePack } from '../pack/open-pack.ts';
import { planRelease } from '../release/plan-release.ts';
import { addVariant, promoteVariant, setVariantCells } from '../variants/edits.ts';
import { applyVariant } from '../variants/view.ts';
import { buildPack } from './build-pack.ts';
import { packOf, readerOf } from './testing/packs.ts';
import { buildSidedProject } from './testing/sided-project.ts';

const vary = (project, cells) =>
  setVariantCells(
    addVariant(project, 'B'),
    'B',
    Object.entries(cells).map(([address, value]) => [parseAddress(address), value]),
  );
const patchOf = (pack) => pack.files[listEntries(pack.manifest).findIndex(({ name }) => name === 'variants/B')].text;

const plain = buildProject(LEMONADE_STAND);
const project = vary(plain, { 'dishes.lemonade.cookSeconds': 1.5 });
const pack = packOf(project);

test('variants leave the release, the schema’s hash and the base’s data as they were', () => {
  const describeData = ({ manifest: { release, schema, files } }) => [
    release,
    schema,
    files.filter(({ name }) => name !== 'schema'),
  ];
  expect(describeData(pack)).toEqual(describeData(packOf(plain)));
  expect(packOf(applyVariant(project, 'B'))).toEqual(pack);
});

test('a patch holds only what differs, and what follows from it', () => {
  expect(JSON.parse(patchOf(pack)).changes).toEqual([
    { file: 'tables/dishes', key: 'lemonade', set: { cookSeconds: 1.5, valuePerSecond: 4 } },
  ]);
});

const overridden = buildProject({
  ...LEMONADE_STAND,
  slots: [...LEMONADE_STAND.slots, { key: 'second', city: 'Town', template: 'Stand' }],
  modifiers: [{ key: 'fame', template: 'Stand', stat: 'price', value: 2 }],
  overrides: [{ key: 'own', slot: 'second', address: 'modifiers.fame.value', value: 3 }],
});

test.each([
  [
    'a setting that every cost follows',
    readSample('night-market'),
    { 'settings.stationRatio': 9, 'settings.startCoins': 123 },
  ],
  [
    'rewards, perks and an event',
    readSample('live-kitchen'),
    {
      'rewards.starGems.amount': 2,
      'perks.quickHands.cost': { formula: '10 + level' },
      'modifiers.quickHands.stat': 'price',
      'rungs.tenStars.stars': 8,
    },
  ],
  ['an effect that goes', overridden, { 'overrides.own.value': 2 }],
  ['an override that moves to another slot', overridden, { 'overrides.own.slot': 'first' }],
])('a variant loads as the pack that promoting it would give: %s', async (_, base, cells) => {
  const varied = vary(base, cells);
  const [carrying, promoted] = [packOf(varied), packOf(promoteVariant(varied, 'B'))];
  const names = promoted.manifest.files.map(({ name }) => name).filter(isContent);
  const listContent = (loaded) => [loaded.settings, ...names.map((name) => readRows(loaded, name))];
  const expected = listContent(await loadPack(readerOf(promoted)));
  expect(listContent(await loadPack(readerOf(carrying), { variant: 'B' }))).toEqual(expected);
  expect(listContent(await loadPack(readerOf(carrying)))).not.toEqual(expected);
});

describe('a patch as text', () => {
  test('fits a pack that shipped before the variant was made, however the service lays it out', async () => {
    const patch = `\uFEFF${JSON.stringify(JSON.parse(patchOf(pack)), null, 4).replaceAll('\n', '\r\n')}`;
    const loaded = await loadPack(readerOf(packOf(plain)), { patch });
    expect([loaded.variant, loaded.variants, loaded.row('dishes', 'lemonade').cookSeconds]).toEqual(['B', [], 1.5]);
  });

  const text = patchOf(pack);
  test.each([
    [{ variant: 'b' }, /no variant "b". It has: B/],
    [{ variant: 'B', patch: text }, /not both/],
    [{ patch: text.slice(0, 100) }, /cut short/],
    [{ patch: 'null' }, /not the patch/],
    [{ patch: text.replace('"formatVersion":1', '"formatVersion":2') }, /format 2/],
    [{ patch: text.replace(pack.manifest.release, '0') }, /is for release 0/],
    [{ patch: text.replace('"changes"', '"side":"server","changes"') }, /for the server pack/],
    [{ patch: text.replace('1.5', '"1.5"') }, /"cookSeconds" a value of another type/],
    [{ patch: text.replace('"lemonade"', '"lemonaid"') }, /no such row/],
    [{ patch: text.replace('tables/dishes', 'tables/pies') }, /tables\/pies, which this pack lacks/],
  ])('is refused with the cause: %#', async (options, message) => {
    await expect(loadPack(readerOf(pack), options)).rejects.toMatchObject({
      code: 'variant',
      message: expect.stringMatching(message),
    });
  });

  test('that is empty means the base, as a service gives to the control group', async () => {
    for (const options of [{ patch: '' }, { variant: '' }, { variant: null }]) {
      const loaded = await loadPack(readerOf(pack), options);
      expect([loaded.variant, loaded.variants, checkVectors(loaded)]).toEqual([undefined, ['B'], []]);
    }
  });
});

test('what a side may not see is in none of its patches', () => {
  const words = ['onlyClient', 'onlyServer', 'onlyNone'];
  const cells = words.flatMap((word) =>
    [`dishes.lemonade.${word}Note`, `settings.${word}Note`].map((at) => [at, `${word} B`]),
  );
  const resolver = new Resolver(vary(buildSidedProject(), Object.fromEntries(cells)));
  const listSeen = (side) => words.filter((word) => patchOf(buildPack(resolver, [], { side })).includes(word));
  expect(['client', 'server', undefined].map(listSeen)).toEqual([['onlyClient'], ['onlyServer'], words.slice(0, 2)]);
});

test('a save goes from a variant to the base, and on into the release in which that variant won', async () => {
  const game = Game.start(await loadPack(readerOf(pack), { variant: 'B' }));
  game.advance(600);
  const save = { ...game.save(), levels: { press: 7 } };
  const next = planRelease(
    packOf(renameRow(promoteVariant(project, 'B'), 'stations', 'press', 'tap')),
    parsePack(pack),
  );
  const resume = async (sealed) => Game.resume(await loadPack(readerOf(sealed)), save).save();
  expect(await resume(pack)).toEqual(save);
  expect(next.risks).toEqual([]);
  expect(await resume(next.pack)).toMatchObject({ coins: save.coins, levels: { tap: 7 } });
});
