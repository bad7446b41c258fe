import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { compileGame } from '../support/loader-games.ts';
import { buildRelease, RELEASES, TODAY } from '../support/releases.ts';
import { ROOT, Workspace } from '../support/workspace.ts';

// What a release stored opens in today's build, and what was written against a release works with today's.

/** Calls as a studio's scripts make them, less the project and `--json`. */
const CALLS = {
  'world-tour': [
    'show slots',
    'eval cityMult(22)',
    'check',
    'simulate --policy casual',
    'simulate --slot 103 --trace --set settings.cityCostExponent=1.3',
    'simulate --policy casual --hours 200 --runs 3 --set settings.vipPaySeconds=8',
  ],
  'night-market': [
    'show dishes',
    'simulate --hours 4 --seed 7 --trace',
    'simulate --policy casual --hours 72',
    'simulate --hours 4 --compare',
  ],
  'river-trade': ['validate', 'show priceRules', 'market --scenario marketDay'],
};

/** Results that a release got wrong. A wait still running at the end was left out, and ties counted as being behind. */
const CORRECTED = { '1aa7d90': ['longestWait', 'timeAhead'] };

const without = (names, json) =>
  JSON.parse(JSON.stringify(json, (name, value) => (names.includes(name) ? undefined : value)));
const importRuntime = (build) => import(pathToFileURL(build.runtime).href);
const readFrom = (folder) => (path) => readFileSync(join(folder, path), 'utf8');

function playFor(game, seconds) {
  for (let second = 0; second < seconds; second++) {
    game.advance(1);
    const [cheapest] = game.offers.toSorted((a, b) => a.cost - b.cost);
    if (cheapest) game.buy(cheapest);
    else game.moveOn();
  }
  return game;
}

describe.each(RELEASES)('the release %s', (commit) => {
  const workspace = new Workspace();
  const path = (...names) => join(workspace.folder, ...names);
  const released = buildRelease(commit);
  afterAll(() => workspace.dispose());

  function run(build, ...words) {
    workspace.cli = build.cli;
    return workspace.runCli(...words);
  }
  async function succeed(build, ...words) {
    const { code, json } = await run(build, ...words, '--json');
    expect({ code, error: json.error }).toEqual({ code: 0 });
    return json;
  }

  test('has no command or option that is gone', async () => {
    const listWords = async (build, pattern, ...words) => (await run(build, ...words, '--help')).stdout.match(pattern);
    const commands = await listWords(released, /(?<=^ {2})(?!help)[a-z][a-z-]+/gm);
    expect(commands.length).toBeGreaterThan(15);
    for (const command of commands) {
      const options = /(?<=^ {2}(-\w, )?)--[a-z-]+/gm;
      const [before, today] = [await listWords(released, options, command), await listWords(TODAY, options, command)];
      expect(today, command).toEqual(expect.arrayContaining(before));
    }
  });

  test('has no name in its runtime that is gone', async () => {
    const listNames = (runtime) =>
      Object.entries(runtime).flatMap(([name, value]) =>
        [value, value.prototype ?? {}].flatMap(Object.getOwnPropertyNames).map((member) => `${name}.${member}`),
      );
    const before = listNames(await importRuntime(released));
    expect(before).toContain('Game.advance');
    expect(listNames(await importRuntime(TODAY))).toEqual(expect.arrayContaining(before));
  });

  describe.each(Object.keys(CALLS))('%s', (sample) => {
    const [project, oldPack, newPack] = [path(sample, 'project'), path(sample, 'pack'), path(sample, 'today')];
    beforeAll(async () => {
      cpSync(join(released.root, 'content', sample), project, { recursive: true });
      await succeed(released, 'export', project, '--out', oldPack, '--lang', 'ts,cs');
      await succeed(TODAY, 'export', project, '--out', newPack, '--lang', 'ts,cs');
    });

    test('exports the same data, byte for byte', () => {
      const listData = (folder) => {
        const { files, schema, release } = JSON.parse(readFrom(folder)('manifest.json'));
        return { schema, release, files: files.filter(({ path }) => !path.startsWith('loaders/')) };
      };
      expect(listData(newPack)).toEqual(listData(oldPack));
    });

    test.each(CALLS[sample])('%s gives all that it gave', async (call) => {
      const [command, ...rest] = call.split(' ');
      const [before, today] = await Promise.all(
        [released, TODAY].map((build) => succeed(build, command, project, ...rest)),
      );
      expect([today]).toMatchObject([without(CORRECTED[commit], before)]);
    });

    test('its pack is whole, and a release against it has no risks', async () => {
      await succeed(TODAY, 'verify', oldPack);
      const next = await succeed(TODAY, 'export', project, '--out', path(sample, 'next'), '--against', oldPack);
      expect(next.risks).toEqual([]);
    });

    test('it verifies today’s folder, and exports over it', async () => {
      cpSync(newPack, path(sample, 'mixed'), { recursive: true });
      await succeed(released, 'verify', path(sample, 'mixed'));
      await succeed(released, 'export', project, '--out', path(sample, 'mixed'));
    });

    test('its workbook comes back with no change', async () => {
      const file = path(sample, 'all.xlsx');
      await succeed(released, 'sheets', project, '--out', file);
      const { changes, conflicts, sheets } = await succeed(TODAY, 'import', project, file, '--dry-run');
      expect({ changes, conflicts }).toEqual({ changes: [], conflicts: [] });
      expect(sheets.length).toBeGreaterThanOrEqual(readdirSync(join(project, 'tables')).length);
    });

    test('each runtime loads the other’s pack, and matches its test vectors', async () => {
      for (const [build, folder] of [
        [released, newPack],
        [TODAY, oldPack],
      ]) {
        const { loadPack, checkVectors } = await importRuntime(build);
        expect(checkVectors(await loadPack(readFrom(folder)))).toEqual([]);
      }
    });

    test('its runtime and loader take no notice of the languages that the sample has today', async () => {
      const translated = path(sample, 'translated');
      const { release, extras } = await succeed(TODAY, 'export', join(ROOT, 'content', sample), '--out', translated);
      expect(extras.map(({ name }) => name)).toContain('languages/zh');
      expect((await (await importRuntime(released)).loadPack(readFrom(translated))).release).toBe(release);
      expect(compileGame('ts', path(sample), ['pack.release'])(translated)).toEqual([[], release]);
    });

    test.each(['ts', 'cs'])('a game built with its %s loader reads today’s pack', (language) => {
      const play = compileGame(language, path(sample), [{ ts: 'pack.release', cs: 'pack.Release' }[language]]);
      expect(play(newPack)).toEqual([[], JSON.parse(readFrom(newPack)('manifest.json')).release]);
    });
  });

  test('an edit that waited in its workbook still meets the project’s own', async () => {
    const [project, file] = [path('late'), path('late.xlsx')];
    await succeed(released, 'new', project, '--from', 'night-market');
    const [{ key }] = await succeed(released, 'show', project, 'dishes');
    await succeed(released, 'sheets', project, '--out', file);
    await succeed(TODAY, 'set', project, `dishes.${key}.price=7`);
    expect((await succeed(TODAY, 'import', project, file)).changes).toEqual([]);
    expect(await succeed(TODAY, 'eval', project, `dishes.${key}.price`)).toBe(7);
  });

  test.each([
    ['its own', released],
    ['today’s', TODAY],
  ])('a save goes on in today’s next release, in %s runtime', async (whose, build) => {
    const [project, shipped, next] = ['project', 'shipped', 'next'].map((name) => path('saves', whose, name));
    cpSync(join(released.root, 'content', 'world-tour'), project, { recursive: true });
    await succeed(released, 'export', project, '--out', shipped);
    const old = await importRuntime(released);
    const attention = { attended: true, tapsPerSecond: 2 };
    const shippedPack = await old.loadPack(readFrom(shipped));
    const save = JSON.parse(JSON.stringify(playFor(old.Game.start(shippedPack, { attention }), 900).save()));
    const expected = old.Game.resume(shippedPack, save, { attention });
    const [station] = expected.stations;

    await succeed(TODAY, 'set', project, 'settings.idOffset=1000', `stations.${station.key}.key=renamed`);
    await succeed(TODAY, 'export', project, '--out', next, '--against', shipped, '--accept');
    const { Game, loadPack } = await importRuntime(build);
    const game = Game.resume(await loadPack(readFrom(next)), save, { attention });
    expect([expected.slot.id > 1, station.level > 1]).toEqual([true, true]);
    const view = { ...station, key: 'renamed', ...(build === TODAY && { isAutomated: true }) };
    expect([game.slot.id, game.stations[0]]).toEqual([expected.slot.id + 1000, view]);
    expect(playFor(game, 120).coins).toBe(playFor(expected, 120).coins);
  });

  test('its runtime and loaders, and today’s, follow a key that passed to another row', async () => {
    const at = (...names) => path('reuse', ...names);
    const project = at('project');
    cpSync(join(released.root, 'content', 'night-market'), project, { recursive: true });
    const { release } = await succeed(released, 'export', project, '--out', at('old', 'pack'), '--lang', 'ts,cs');
    await succeed(TODAY, 'ship', project, at('old', 'pack'));
    const file = join(project, 'tables/upgrades.json');
    const { rows } = JSON.parse(readFileSync(file, 'utf8'));
    const tagged = rows.map((row) => (row.key === 'tipJar' ? { ...row, $id: 'tipJar.abc123' } : row));
    workspace.write(file, { rows: tagged });
    await succeed(TODAY, 'set', project, 'upgrades.staff.key=waiters');
    const next = at('new', 'pack');
    await succeed(TODAY, 'export', project, '--out', next, '--lang', 'ts,cs', '--accept');
    const steps = readdirSync(next).find((name) => name.startsWith('migrations'));
    expect(readFrom(next)(steps)).toContain('tipJar.abc123');

    const old = await importRuntime(released);
    const started = old.Game.start(await old.loadPack(readFrom(at('old', 'pack')))).save();
    for (const [name, build] of Object.entries({ old: released, new: TODAY })) {
      const { Game, loadPack } = await importRuntime(build);
      const game = Game.resume(await loadPack(readFrom(next)), { ...started, upgrades: { staff: 7, tipJar: 2 } });
      expect(Object.entries(game.save().upgrades).filter(([, level]) => level > 0)).toEqual([['waiters', 7]]);
      for (const [language, method] of Object.entries({ ts: 'migrateKey', cs: 'MigrateKey' })) {
        const questions = ['staff', 'tipJar'].map((key) => `pack.${method}("${release}", "upgrades", "${key}")`);
        expect(compileGame(language, at(name), questions)(next)).toEqual([[], 'waiters', 'tipJar.gone1']);
      }
    }
  });
});
