import { describe, expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { checkVectors, Game, loadPack } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { buildPack } from '../export/build-pack.ts';
import { readerOf } from '../export/testing/packs.ts';
import { buildSidedProject } from '../export/testing/sided-project.ts';

const build = (options, project = buildSidedProject()) =>
  buildPack(new Resolver(project), ['ts', 'cs', 'lua'], options);
const findWords = ({ files }) => [...new Set(JSON.stringify(files).match(/(?<=only)(client|server|none)/gi))];

describe('a pack', () => {
  test.each([
    ['client', ['client']],
    ['server', ['server']],
    [undefined, ['client', 'server']],
  ])('for %s has no word of what is left out, in any file or path', (side, expected) => {
    expect(listProblems(buildSidedProject()).filter((problem) => problem.startsWith('error'))).toEqual([]);
    const words = findWords(build({ side })).map((word) => word.toLowerCase());
    expect([...new Set(words)].sort()).toEqual(expected);
  });

  test('has its own side’s translations and variant values', async () => {
    const pack = await loadPack(readerOf(build({ side: 'client' })), { language: 'zh', variant: 'trial' });
    const texts = [pack.row('dishes', 'lemonade').onlyClientNote, pack.settings.onlyClientNote];
    expect([pack.side, ...texts]).toEqual(['client', 'onlyClient 文本', 'onlyClient trial']);
  });

  test('has an override only where something that ships differs', async () => {
    const countRows = ({ manifest, files }) =>
      JSON.parse(files[manifest.files.findIndex(({ name }) => name === 'overrides')].text).rows[0].dishes.length;
    expect(['client', 'server'].map((side) => countRows(build({ side })))).toEqual([0, 1]);
  });

  test('has one release on both sides, so that the server takes the client’s save', async () => {
    const [client, server] = await Promise.all(['client', 'server'].map((side) => loadPack(readerOf(build({ side })))));
    expect([client.release, server.release]).toEqual(Array(2).fill(build({}).manifest.release));
    expect([...checkVectors(client), ...checkVectors(server)]).toEqual([]);
    const game = Game.start(client);
    game.advance(30);
    expect(Game.resume(server, game.save()).coins).toBe(game.coins);
  });

  test.each([{ files: [] }, { release: '0'.repeat(64) }])('for one side is refused with %o', async (change) => {
    const pack = build({ side: 'client' });
    const read = readerOf(pack, { 'manifest.json': JSON.stringify({ ...pack.manifest, ...change }) });
    await expect(loadPack(read)).rejects.toMatchObject({ code: 'changed' });
  });

  test('with stable names is the same release', async () => {
    const pack = build({ hasStableNames: true });
    expect(pack.files.map(({ path }) => path)).toEqual(expect.arrayContaining(['tables/dishes.json', 'settings.json']));
    expect((await loadPack(readerOf(pack))).release).toBe(build({}).manifest.release);
  });
});

describe('shipsTo', () => {
  const check = (tables, columns) =>
    listProblems(buildProject({ ...LEMONADE_STAND, tables, columns })).filter((line) => line.includes('shipsTo'));
  const link = (from, own, to) =>
    check(
      [
        { key: 'crates', shipsTo: from },
        { key: 'prizes', shipsTo: to },
      ],
      [{ key: 'c', table: 'crates', name: 'drop', type: 'list', item: 'reference', target: 'prizes', shipsTo: own }],
    );

  test.each([
    ['all', 'all', 'server', 'the client'],
    ['server', 'all', 'client', 'the server'],
    ['all', 'client', 'none', 'the client'],
    ['all', 'all', 'none', 'the client and the server'],
  ])('%s table, %s column, %s target: the reference is an error', (from, own, to, side) => {
    expect(link(from, own, to)).toEqual([
      expect.stringContaining(`error columns.c.shipsTo: crates › drop ships to ${side}, but prizes,`),
    ]);
  });

  test.each([
    ['server', 'all', 'server'],
    ['all', 'server', 'server'],
    ['none', 'all', 'none'],
    ['all', 'none', 'none'],
    ['client', 'all', 'all'],
  ])('%s table, %s column, %s target: the reference is sound', (from, own, to) => {
    expect(link(from, own, to)).toEqual([]);
  });

  test('warns of a column that reaches no side', () => {
    expect(link('client', 'server', 'all')).toEqual([expect.stringMatching(/^warning .* is in no pack/)]);
  });

  test('may leave out a built-in name, and nothing that the rules read', () => {
    const withhold = (name) => check([], [{ key: 'c', table: 'dishes', name, shipsTo: 'client' }]);
    expect(withhold('name')).toEqual([]);
    expect(withhold('price')).toEqual([expect.stringMatching(/^error .* is part of the game’s rules/)]);
  });
});
