import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import Babel from '@babel/standalone';
import { expect, onTestFinished, test } from 'vitest';
import * as runtime from '#core/runtime/index.ts';
import { readSample } from '#core/testing/projects.ts';
import { packOf, SAMPLES } from '#core/tools/export/testing/packs.ts';
import { AWKWARD_TEXT, buildAwkwardProject } from '#core/tools/loaders/testing/awkward-project.ts';
import { buildWorldlyProject } from '#core/tools/loaders/testing/worldly-project.ts';
import { run, writeFiles } from '../support/loader-games.ts';

// A mini game's host has the language and nothing more. Cocos builds in Babel's loose mode, which takes whatever is
// spread for an array.

const RUNTIME = join(import.meta.dirname, '../../core/runtime');
const SOURCES = readdirSync(RUNTIME)
  .filter((name) => /^[\w-]+\.ts$/.test(name))
  .map((path) => ({ path, text: readFileSync(join(RUNTIME, path), 'utf8') }));

function compileLoosely({ path, text }) {
  const presets = [['env', { loose: true, modules: 'commonjs' }], 'typescript'];
  return `(function (exports, require) {${Babel.transform(text, { filename: path, presets }).code}\n})`;
}

/** Gives a function that runs `game(exports, read)` where there is only ECMAScript, and passes nothing in but text. */
function buildBareHost(sources, entry) {
  const context = createContext();
  const modules = sources.map((source) => `${JSON.stringify(basename(source.path))}: ${compileLoosely(source)}`);
  runInContext(
    `delete globalThis.console, delete globalThis.Intl, delete globalThis.WebAssembly;
    const modules = { ${modules.join(',\n')} }, loaded = {};
    const require = (path) => {
      const name = path.replace('./', '');
      if (!loaded[name]) modules[name]((loaded[name] = {}), require);
      return loaded[name];
    };`,
    context,
  );
  return async (game, { files }) => {
    const texts = JSON.stringify(Object.fromEntries(files.map(({ path, text }) => [path, text])));
    const read = `((texts) => (path) => texts[path])(JSON.parse(${JSON.stringify(texts)}))`;
    return JSON.parse(await runInContext(`(${game})(require('${entry}'), ${read}).then(JSON.stringify)`, context));
  };
}

/** Plays whatever a pack has, and notes every getter on the way, so that a new one is tried without being named here. */
async function playPack({ loadPack, checkVectors, Game, Market }, read) {
  const base = await loadPack(read);
  const pack = await loadPack(read, { language: base.languages.at(-1), variant: base.variants[0] });
  const notes = [checkVectors(base), pack.language, pack.variant, pack.rows('dishes').slice(0, 3)];
  const note = (holder) => {
    for (const [name, { get }] of Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(holder))))
      if (get) notes.push([name, JSON.stringify(holder[name])]);
  };
  const buyCheapest = (shop) => {
    const [offer] = shop.offers.slice().sort((a, b) => a.cost - b.cost);
    return offer && shop.buy(offer);
  };
  if (pack.rows('priceRules').length > 0) {
    const market = new Market(pack);
    for (const { resource } of pack.rows('priceRules')) notes.push(market.trade(resource, 'buy', 3));
    notes.push(new Market(pack, market.save()).save());
  }
  if (pack.rows('slots').length === 0) return notes;
  const options = { attention: { attended: true, tapsPerSecond: 2 } };
  let game = Game.start(pack, options);
  for (let hour = 0; hour < 9 * 24; hour += 6) {
    const events = game.updateEvents(hour * 3600);
    for (const each of [game, ...events.flatMap((event) => event.game ?? [])]) {
      notes.push(each.collectOffline(5 * 3600), each.serveVip());
      for (let step = 0; step < 20; step++) {
        each.advance(180);
        for (let bought = 0; bought < 40 && buyCheapest(each); bought++);
        each.moveOn();
      }
      note(each);
    }
    if (pack.rows('currencies').length > 0) {
      notes.push(game.wallet.claimDay(), game.wallet.watchAdverts(), buyCheapest(game.wallet));
      note(game.wallet);
    }
    if (hour === 8 * 24) notes.push(game.resets.map(({ key }) => game.reset(key)));
    notes.push(game.save());
    game = Game.resume(pack, JSON.parse(JSON.stringify(game.save())), options);
  }
  return notes;
}

const playBare = buildBareHost(SOURCES, 'index.ts');
test.each(SAMPLES)('built loosely and in a bare context, the runtime plays %s as it does here', async (sample) => {
  const pack = packOf(readSample(sample));
  const here = await playPack(runtime, (path) => pack.files.find((file) => file.path === path).text);
  expect([here[0], here.length > 5]).toEqual([[], true]);
  expect(await playBare(playPack, pack)).toEqual(JSON.parse(JSON.stringify(here)));
});

function askLoader(project, game) {
  const pack = packOf(project, ['ts']);
  const loader = pack.files.find(({ path }) => path === 'loaders/pack.ts');
  return buildBareHost([loader], 'pack.ts')(game, pack);
}

test('built so, the loader keeps any name and text, and its errors are PackErrors', async () => {
  const answers = await askLoader(buildAwkwardProject(), async ({ loadPack, PackError }, read) => {
    const pack = await loadPack(read);
    const { 血量, boss } = pack.class.get('new');
    const error = await loadPack(() => '{}').catch((thrown) => thrown);
    const own = Object.getOwnPropertyDescriptor(pack.class.get('new'), '__proto__').value;
    const { price } = pack.inSlot('first').dishes.get('lemonade');
    return [血量, own, boss.key, price, error instanceof PackError && error.code];
  });
  expect(answers).toEqual([AWKWARD_TEXT, AWKWARD_TEXT, '龙', 10, 'format']);
});

test('built so, the loader applies a variant and a language', async () => {
  const answers = await askLoader(buildWorldlyProject(), async ({ loadPack }, read) => {
    const { dishes, settings } = await loadPack(read, { language: 'zh-Hant', variant: 'slow' });
    return [dishes.rows[0].name, dishes.rows[0].cookSeconds, settings.motto];
  });
  expect(answers).toEqual(['檸檬水', 5, '干杯']);
});

/** The same source, on the same lines, with a demand on the type checker wherever loose mode assumes an array. */
function demandArrays({ path, text }) {
  const edits = [];
  const demand = ({ start, end }) => edits.push([start, '(('], [end, ') satisfies readonly unknown[])']);
  const visitor = {
    SpreadElement: ({ node, parent }) => void (parent.type !== 'ObjectExpression' && demand(node.argument)),
    VariableDeclarator: ({ node }) => void (node.id.type === 'ArrayPattern' && node.init && demand(node.init)),
  };
  Babel.transform(text, { code: false, parserOpts: { plugins: ['typescript'] }, plugins: [() => ({ visitor })] });
  const insert = (source, [at, words]) => source.slice(0, at) + words + source.slice(at);
  return { path, text: edits.sort((a, b) => b[0] - a[0]).reduce(insert, text) };
}

test('on no path, played or not, is anything spread but an array, or a global declared', () => {
  const loader = packOf(buildWorldlyProject(), ['ts']).files.find(({ path }) => path === 'loaders/pack.ts');
  const control = { path: 'control.ts', text: 'export const keys = [...new Map().keys()];' };
  const sources = [...SOURCES, loader, control];
  expect(sources.filter(({ text }) => /^declare |globalThis/m.test(text)).map(({ path }) => path)).toEqual([]);

  const folder = mkdtempSync(join(tmpdir(), 'idlewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const config = { extends: join(RUNTIME, '../../tsconfig.json'), files: sources.map(({ path }) => path) };
  writeFiles(folder, [...sources.map(demandArrays), { path: 'tsconfig.json', text: JSON.stringify(config) }]);
  let report = '';
  try {
    run('npm', 'exec', '--no', '--', 'tsc', '-p', folder);
  } catch ({ message }) {
    report = message;
  }
  expect(report.match(/[\w-]+\.ts\(\d+(?=.*readonly unknown\[\])/g)).toEqual(['control.ts(1']);
});
