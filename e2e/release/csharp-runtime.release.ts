import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createRandom } from '#core/base/math/random.ts';
import { insertRows, patchRows } from '#core/engine/edits/rows.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { renameRows } from '#core/engine/references/rename.ts';
import { buildFair, fairs } from '#core/game/events/testing/fair.ts';
import { clickers } from '#core/game/simulation/testing/clickers.ts';
import { buildGameProject, games } from '#core/game/simulation/testing/game.ts';
import { buildWalletProject, walletGames } from '#core/game/simulation/testing/wallet-game.ts';
import { readSample } from '#core/testing/projects.ts';
import { packOf, SAMPLES } from '#core/tools/export/testing/packs.ts';
import { generateCode } from '#core/tools/loaders/generate-code.ts';
import { CSHARP_COMPILERS, run, writeFiles } from '../support/loader-games.ts';
import { findDifference, RandomPlay } from '../support/random-play.ts';
import { ROOT, Workspace } from '../support/workspace.ts';

const PLATFORMS = ['cs', 'dotnet'];
const workspace = new Workspace();
afterAll(() => workspace.dispose());

const at = (...names) => join(workspace.folder, ...names);
const listScripts = (folder) =>
  readdirSync(folder, { recursive: true }).flatMap((name) => (name.endsWith('.cs') ? join(folder, name) : []));
const writePack = (name, project) => writeFiles(at(name), packOf(project).files);

async function exportProject(name, project, ...words) {
  for (const [path, text] of writeProject(project)) workspace.write(at(`${name}-project`, path), text);
  const { json } = await workspace.runCli('export', at(`${name}-project`), '--out', at(name), ...words, '--json');
  expect(json.error).toBeUndefined();
  return at(name);
}

/** Every key that a save can hold is changed, and so is every slot's ID. */
function renameAll(project) {
  const tables = 'stations upgrades items currencies perks chests drops rewards events rungs'.split(' ');
  return tables.reduce(
    (renamed, table) => renameRows(renamed, table, new Map(rowsOf(renamed, table).map(({ key }) => [key, `${key}2`]))),
    patchRows(project, 'settings', [['', { idStride: 50, idOffset: 7 }]]),
  );
}

describe('the C# runtime gives what the TypeScript one does', () => {
  const plays = new Map<string, RandomPlay>();
  async function play(name, seed, folder, moves, slotId = null) {
    const played = new RandomPlay(seed);
    plays.set(`${name}, seed ${seed}`, played);
    await played.load(folder);
    played.play(moves, slotId);
    return played;
  }

  async function playSamples() {
    for (const sample of SAMPLES) {
      const folder = writePack(sample, readSample(sample));
      for (const seed of [1, 2]) await play(sample, seed, folder, 500);
    }
    // These have overrides, and gear that comes with a slot or a level.
    for (const slotId of [106, 1501, 5907]) await play('world-tour', slotId, at('world-tour'), 100, slotId);
  }

  async function playSmallGames() {
    const kinds = [
      [games, buildGameProject],
      [clickers, buildGameProject],
      [walletGames, buildWalletProject],
      [fairs, buildFair],
    ];
    for (const [kind, [arbitrary, build]] of kinds.entries())
      for (const [seed, game] of fc.sample(arbitrary, { seed: 5, numRuns: 12 }).entries())
        await play(`small game ${kind}`, seed, writePack(`small-${kind}-${seed}`, build(game)), 120);
  }

  async function playThroughUpdates() {
    const kitchen = readSample('live-kitchen');
    const cut = [
      ['perks', 'copperPan'],
      ['rungs', 'tenStars'],
      ['slots', 'SanDiego_TacoTruck'],
      ['slots', 'Harbour_HotDogStand'],
    ].reduce(
      (project, [table, key]) =>
        deleteRows(project, table, [rowsOf(project, table).findIndex((row) => row.key === key)], {
          takesDependents: true,
        }),
      patchRows(patchRows(kitchen, 'perks', [['secretRecipes', { maxLevel: 2 }]]), 'gates', [
        ['perks', { slot: 'SanDiego_HotDogStand' }],
        ['adverts', { slot: 'SanDiego_HotDogStand' }],
      ]),
    );
    const next = renameAll(insertRows(cut, 'currencies', [{ key: 'stamps', start: 3 }]));
    const folder = await exportProject('update', next, '--against', at('live-kitchen'), '--accept');
    for (let seed = 10; seed < 22; seed++) {
      const played = await play('update', seed, at('live-kitchen'), 20 * seed - 150);
      played.take('', 'clock', 40.5 * 86_400);
      played.play(30);
      const save = { ...played.campaign.save(), ownField: { kept: true } };
      await played.load(folder);
      const damages = [
        { release: 'other' },
        { coins: -1 },
        { levels: { a: 0.5 } },
        { walletState: {} },
        { eventState: { a: {} } },
      ];
      for (const damage of [{}, ...damages]) played.take('', 'migrate', { ...save, ...damage });
      played.take('', 'resume', null);
      played.take('', 'look');
      played.play(40);
    }
  }

  function roundNumbers() {
    const played = new RandomPlay(0);
    const random = createRandom(3);
    plays.set('rounding', played);
    for (let count = 0; count < 5000; count++) {
      const op = played.pick(['round', 'roundUp', 'roundDown', 'roundSig', 'floor', 'ceiling', 'mround']);
      // Few digits and a little noise, which is where a rounding can tip.
      const value =
        played.pick([-0.1, 0.1, 1.1]) * 5 * Math.floor(random() * 2000) * 10 ** Math.floor(random() * 32 - 14);
      const by = op.startsWith('round') ? Math.floor(random() * 12) - 4 : played.pick([0.05, 0.1, 1, 25]);
      played.take('', 'rule', { inputs: [], expression: { op, args: [value, by] } });
    }
  }

  beforeAll(async () => {
    await playSamples();
    await playSmallGames();
    await playThroughUpdates();
    roundNumbers();
    writeFileSync(
      at('scripts.json'),
      JSON.stringify({ scripts: [...plays.values()].map(({ isRandom, steps }) => ({ isRandom, steps })) }),
    );
  });

  test('in plays that come to every system', () => {
    const results = [...plays.values()].flatMap((played) => played.results);
    const tables = new Set(results.flatMap((result) => result?.changes?.map(({ table }) => table) ?? []));
    expect([...tables].sort()).toEqual(['chests', 'drops', 'items', 'perks', 'resets', 'rewards']);
    expect(results.some((result) => result?.isCityComplete)).toBe(true);
    expect(results.some((result) => result?.[0]?.rungs?.length > 1)).toBe(true);
    expect(
      results.some((result) => result?.ownField && Object.values(result.eventState).some(({ play }) => play)),
    ).toBe(true);
    expect(results.filter((result) => typeof result === 'string').length / results.length).toBeLessThan(0.05);
  });

  test.each(PLATFORMS)('on %s, where Advance allocates nothing', (platform) => {
    // A loader that is made for no table takes any pack.
    const code = writeFiles(at(`replay-${platform}`), generateCode(['cs'], []));
    const sources = [join(ROOT, 'e2e/support/csharp/replay.cs'), ...listScripts(code)];
    run(...CSHARP_COMPILERS[platform](code, sources), at('scripts.json'), join(code, 'results.json'));
    const { results, bytes, measured } = JSON.parse(readFileSync(join(code, 'results.json'), 'utf8'));
    const differences = [...plays].flatMap(([name, played], script) => {
      for (const [step, expected] of played.results.entries()) {
        const difference = findDifference(expected, results[script][step]);
        if (difference)
          return `${name}, step ${step} ${JSON.stringify(played.steps[step]).slice(0, 200)}: ${difference.slice(0, 300)}`;
      }
      return [];
    });
    expect(differences).toEqual([]);
    expect([measured > 1000, bytes]).toEqual([true, 0]);
  });
});

test('a console game plays Live Kitchen in Chinese through an update, with the simulator’s figures', async () => {
  const kitchen = patchRows(readSample('live-kitchen'), 'policies', [['free', { buyer: 'cheapest' }]]);
  const first = await exportProject('first', kitchen, '--for', 'client', '--lang', 'cs', '--code', at('code'));
  const second = await exportProject('second', renameAll(kitchen), '--for', 'client', '--against', first, '--accept');
  const simulate = async (...words) =>
    (await workspace.runCli('simulate', at('second-project'), '--policy', 'free', ...words, '--json')).json;
  const { slots, wallets, perks } = await simulate('--hours', String(9 * 24 - 1));
  const { rungs } = await simulate('--event', 'harbourWeekend2');
  const finished = slots.filter(({ isComplete }) => isComplete);
  expect([finished.length > 8, rungs.length > 1]).toEqual([true, true]);

  for (const platform of PLATFORMS) {
    const sources = [join(ROOT, 'examples/play-live-kitchen.cs'), ...listScripts(at('code'))];
    const lines = run(
      ...CSHARP_COMPILERS[platform](writeFiles(at(platform), [{ path: 'empty', text: '' }]), sources),
      first,
      second,
    )
      .trim()
      .split('\n')
      .map((line) => line.split('\t'));
    const read = (kind) => lines.filter(([each]) => each === kind).map(([, , number]) => Number(number));
    const near = (numbers) => numbers.map((number) => expect.closeTo(number, 2));
    expect(lines[0].slice(0, 2)).toEqual(['slot', expect.stringMatching(/^\p{Script=Han}+$/u)]);
    expect(read('update')).toEqual([6 * 86_400]);
    expect(read('slot')).toEqual(near(finished.map(({ seconds }) => seconds)));
    expect(read('rung')).toEqual(near(rungs.map(({ seconds }) => seconds)));
    expect(read('balance')).toEqual(Object.values(wallets).map(({ balance }) => balance));
    expect(read('perk')).toEqual(Object.values(perks));
  }
});
