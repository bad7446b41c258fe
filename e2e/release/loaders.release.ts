import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { isBuiltInTable, RESERVED_COLUMNS } from '#core/engine/systems/schema.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { packOf, SAMPLES } from '#core/tools/export/testing/packs.ts';
import { buildSidedProject } from '#core/tools/export/testing/sided-project.ts';
import { AWKWARD_TEXT, buildAwkwardProject, UNTRIED_OPERATIONS } from '#core/tools/loaders/testing/awkward-project.ts';
import { buildPets, CHANGES } from '#core/tools/loaders/testing/changed-packs.ts';
import { buildWorldlyProject } from '#core/tools/loaders/testing/worldly-project.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';
import { compileGame, PLATFORMS, writeFiles } from '../support/loader-games.ts';

/** Lua's expressions are TypeScript's, but for these. */
const toLua = (ts) =>
  ts
    .replaceAll('!', '')
    .replace(/(\S+)\.length/g, '#$1')
    .replace(/\[(\d+)\]/g, (_, at) => `[${Number(at) + 1}]`)
    .replace(/\.(get|inSlot|slotById|migrateSlotId|migrateKey)\(/g, ':$1(')
    .replace(/\.(end|[一-龥]+)(?=\W|$)/g, '["$1"]')
    .replace(/^(pack:migrateSlotId.*)\.id$/, '($1)')
    .replace('===', '==')
    .replace('undefined', 'nil');

function writePack(pack, name = 'pack') {
  const folder = mkdtempSync(join(tmpdir(), 'idlewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return writeFiles(join(folder, name), pack.files);
}

/** `questions` are `[TypeScript, C#, the answer]`. */
function checkGame(platform, pack, questions, options) {
  const folder = writePack(pack);
  const asked = questions.map(([ts, cs]) => ({ ts, cs, lua: toLua(ts) })[PLATFORMS[platform]]);
  const game = compileGame(platform, join(folder, '..'), asked, options);
  const play = (other, chosen) => game(other ? writePack(other) : folder, chosen);
  expect(play()).toEqual([[], ...questions.map(([, , answer]) => answer)]);
  return { play, pathOf: (file) => join(folder, file) };
}

const QUESTIONS = {
  'world-tour': [
    ['pack.slots.rows.length', 'pack.Slots.Count', 416],
    ['pack.slotById(103)!.city.key', 'pack.SlotById(103).City.Key', 'NewYork'],
    ['pack.slotById(5907)!.city.mult', 'pack.SlotById(5907).City.Mult', 41],
    ['pack.slotById(8) === undefined', 'pack.SlotById(8) == null', true],
  ],
  'night-market': [['pack.stations.rows[19]!.dish.price', 'pack.Stations[19].Dish.Price', 6600]],
  'river-trade': [
    [`pack.priceRules.get('food').sellAt(97)`, 'pack.PriceRules["food"].SellAt.Evaluate(97)', 68],
    [`pack.priceRules.get('food').buyAt(97)`, 'pack.PriceRules["food"].BuyAt.Evaluate(97)', 127],
    ['pack.settings.tributeRule(1000)', 'pack.Settings.TributeRule.Evaluate(1000)', 1300],
    [
      'pack.settings.tradeRule.gold(50, 120, 0, 1)',
      'pack.Settings.TradeRule.Gold.Evaluate(50, 120, 0, 1)',
      expect.closeTo(16.98333, 5),
    ],
    [`pack.traders.get('tradeCog').routes[0]!.key`, 'pack.Traders["tradeCog"].Routes[0].Key', 'river'],
  ],
};

describe.each(Object.entries(PLATFORMS))('on %s, the %s loader', (platform, language) => {
  // Lua 5.1 has no bit operations, and would spend most of a minute on the World Tour's hashes.
  test.each(SAMPLES.filter((sample) => platform !== 'lua5.1' || sample !== 'world-tour'))(
    'compiles, reads %s and matches its test vectors',
    (sample) => {
      const pack = packOf(readSample(sample), [language]);
      checkGame(platform, pack, [
        ['pack.release', 'pack.Release', pack.manifest.release],
        ...(QUESTIONS[sample] ?? []),
      ]);
    },
  );

  test('takes any names and text, follows releases and refuses a damaged pack', () => {
    expect(UNTRIED_OPERATIONS).toEqual([]);
    const shipped = parsePack(packOf(buildAwkwardProject()));
    const slots = [{ key: 'zero', city: 'Town', template: 'Stand' }, ...LEMONADE_STAND.slots];
    const { pack } = planRelease(packOf(buildAwkwardProject(slots), [language]), shipped);
    const { play, pathOf } = checkGame(platform, pack, [
      [`pack.class.get('new').血量`, 'pack.Class["new"].血量', AWKWARD_TEXT],
      [`pack.class.get('new').constructor`, 'pack.Class["new"].ToString_2', AWKWARD_TEXT],
      [`pack.class.get('new').boss!.__proto__[0]!.mood`, 'pack.Class["new"].Boss.X__proto__[0].Mood', AWKWARD_TEXT],
      [`pack.class.get('new').end`, 'pack.Class["new"].End', AWKWARD_TEXT],
      ['pack.system.rows.length + pack.end.rows.length', 'pack.System.Count + pack.End.Count', 0],
      [`pack.怪物.get('龙').born`, 'pack.怪物["龙"].Born', '2020-01-02T03:04:05+08:00'],
      [`pack.怪物.get('龙').gold === 1.2345678901234568e20`, 'pack.怪物["龙"].Gold == 1.2345678901234568e20', true],
      [`pack.class.get('new').bossKey`, 'pack.Class["new"].BossKey_2', null],
      [
        `pack.inSlot('first').stations.get('press').dish.price`,
        'pack.InSlot("first").Stations["press"].Dish.Price',
        10,
      ],
      [
        `pack.inSlot('first').inSlot('zero').dishes.get('lemonade').price`,
        'pack.InSlot("first").InSlot("zero").Dishes[0].Price',
        6,
      ],
      [
        `pack.migrateSlotId('${shipped.release}', 1).id`,
        `pack.MigrateSlotId("${shipped.release}", 1, out restarts)`,
        2,
      ],
      ['pack.migrateSlotId(pack.release, 1).id', 'pack.MigrateSlotId(pack.Release, 1, out restarts)', 1],
    ]);

    const { path } = pack.manifest.files.find(({ name }) => name === 'tables/dishes');
    writeFileSync(pathOf(path), readFileSync(pathOf(path)).subarray(0, 20));
    expect(play().slice(0, 2)).toEqual(['changed', path]);
    rmSync(pathOf(path));
    expect(play().slice(0, 2)).toEqual(['missing', path]);
    for (const [code, change] of [
      ['format', { formatVersion: 2 }],
      ['changed', { files: [] }],
      ['changed', { files: [null] }],
      ['changed', { extras: [{ name: 'languages/x', path: '../x', sha256: '' }] }],
    ]) {
      writeFileSync(pathOf('manifest.json'), JSON.stringify({ ...pack.manifest, ...change }));
      expect(play().slice(0, 2)).toEqual([code, 'manifest.json']);
    }
  });

  test('takes every word of its own source as the name of a table and of a column', () => {
    const { text } = packOf(buildPets(), [language]).files.find(({ path }) => path.startsWith('loaders/'));
    const code = text.replace(/^\s*(\/\/|\/?\*|--).*$/gm, '').replace(/"(\\.|[^"\\\n])*"/g, '');
    const words = [...new Set(code.match(/\b[a-z]\w*/gi).map((word) => word[0].toLowerCase() + word.slice(1)))];
    const tables = [...new Map(words.map((word) => [word.toLowerCase(), word])).values()].filter(
      (word) => !isBuiltInTable(word) && word !== 'every',
    );
    const columns = words.filter((name) => !RESERVED_COLUMNS.has(name));
    expect(tables.length).toBeGreaterThan(200);
    const project = buildProject({
      ...LEMONADE_STAND,
      tables: [...tables, 'every'].map((key) => ({ key })),
      columns: columns.map((name, at) => ({ key: `c${at}`, table: 'every', name, type: 'reference', target: 'every' })),
      every: [{ key: 'word', ...Object.fromEntries(columns.map((name) => [name, 'word'])) }],
    });
    checkGame(platform, packOf(project, [language]), [
      [`pack.every.get('word').string!.key`, 'pack.Every["word"].String.Key', 'word'],
    ]);
  });

  test('takes a later pack with additions, and names what would break it', () => {
    const { play } = checkGame(platform, packOf(buildPets(), [language]), [
      [`pack.pets.get('cat').home!.key`, 'pack.Pets["cat"].Home.Key', '1'],
    ]);
    for (const [what, , changes, reason] of CHANGES) {
      const file = reason?.match(/^[\w/]+/)[0];
      const answer = reason ? ['schema', file, `${file}: This loader cannot read the pack: ${reason}.`] : [[], '1'];
      expect(play(packOf(buildPets(...changes))), what).toEqual(answer);
    }
  });

  test('of the client takes its own pack and the whole, and refuses the server’s', () => {
    const build = (side) => buildPack(new Resolver(buildSidedProject()), [language], { side, hasStableNames: true });
    const [client, server, whole] = ['client', 'server', undefined].map(build);
    const { release } = whole.manifest;
    const { play, pathOf } = checkGame(platform, client, [
      ['pack.release', 'pack.Release', release],
      ['pack.settings.onlyClientNote', 'pack.Settings.OnlyClientNote', 'onlyClient text'],
    ]);
    expect(play(whole)).toEqual([[], release, 'onlyClient text']);
    expect(play(server)).toEqual(['schema', 'settings', expect.stringContaining('tables/onlyClient is gone')]);
    writeFileSync(pathOf('manifest.json'), JSON.stringify({ ...client.manifest, release: '0' }));
    expect(play().slice(0, 2)).toEqual(['changed', 'manifest.json']);
  });

  test('falls back from language to language, and applies a variant by its name or from its text', () => {
    const pack = packOf(buildWorldlyProject(), [language]);
    const { play, pathOf } = checkGame(
      platform,
      pack,
      [
        [`pack.dishes.get('lemonade').name`, 'pack.Dishes["lemonade"].Name', 'Lemonade'],
        ['pack.settings.motto', 'pack.Settings.Motto', 'Drink up'],
        [`pack.inSlot('first').dishes.get('lemonade').name`, 'pack.InSlot("first").Dishes[0].Name', 'Lemonade'],
        [`pack.inSlot('first').templates.get('Stand').name`, 'pack.InSlot("first").Templates[0].Name', 'Old stand'],
        [`pack.inSlot('first').dishes.get('lemonade').cookSeconds`, 'pack.InSlot("first").Dishes[0].CookSeconds', 2],
        ['pack.packInfo.language', 'pack.PackInfo.Language', null],
        ['pack.packInfo.variant', 'pack.PackInfo.Variant', null],
        ['pack.packInfo.languages', 'pack.PackInfo.Languages', ['en', 'en-GB', 'zh', 'zh-Hant']],
        ['pack.packInfo.variants', 'pack.PackInfo.Variants', ['slow']],
      ],
      { takesOptions: true },
    );
    const ask = (chosen) => play(undefined, chosen).slice(1, 8);
    expect(ask({ language: 'ZH_hant-TW' })).toEqual(['檸檬水', '干杯', '檸檬水', 'Old stand', 2, 'zh-Hant', null]);
    expect(ask({ language: 'en-GB' })).toEqual(['Squash', 'Drink up', 'Squash', 'Old stand', 2, 'en-GB', null]);
    expect(ask({ language: 'zhx' })).toEqual(['Lemonade', 'Drink up', 'Lemonade', 'Old stand', 2, null, null]);
    const slow = ['柠檬水', '干杯', '柠檬水', 'Old stand', 5, 'zh', 'slow'];
    expect(ask({ language: 'zh', variant: 'slow' })).toEqual(slow);

    const pathOfExtra = (name) => pack.manifest.extras.find((extra) => extra.name === name).path;
    const patch = JSON.parse(readFileSync(pathOf(pathOfExtra('variants/slow')), 'utf8'));
    const print = (change) => JSON.stringify({ ...patch, ...change }, null, 2);
    const changing = (...changes) => ({ patch: print({ changes }) });
    expect(ask({ language: 'zh', patch: print() })).toEqual(slow);
    const escaped = changing({ file: 'settings', set: { motto: '@' } }).patch.replace(
      '@',
      '\\u00e9\\u6c49\\ud83c\\udf54',
    );
    expect(ask({ patch: escaped })[1]).toBe('é汉🍔');
    const [file, fresh] = [
      'tables/dishes',
      { ...JSON.parse(pack.files.find(({ path }) => /dishes/.test(path)).text).rows[0] },
    ];
    const added = { file, key: 'tea', set: { ...fresh, key: 'tea' } };
    expect(ask(changing(added, { file, keys: ['lemonade'] }))[0]).toBe('Lemonade');
    for (const chosen of [
      { variant: 'Slow' },
      { variant: 'slow', patch: print() },
      { patch: print().slice(0, -9) },
      { patch: '[]' },
      ...[{ release: '0' }, { side: 'client' }, { formatVersion: 2 }].map((change) => ({ patch: print(change) })),
      changing(null),
      changing({ file: 'tables/gone', key: 'a', set: {} }),
      changing({ file, keys: ['tea'] }),
      changing({ file, key: 'tea', set: { price: 1 } }),
      changing({ file, key: 'lemonade' }),
      changing({ file, key: 'lemonade', set: { price: '90' } }),
      changing({ file, key: 'lemonade', set: { price: null } }),
    ])
      expect(play(undefined, chosen)[0], JSON.stringify(chosen)).toBe('variant');

    rmSync(pathOf(pathOfExtra('languages/zh-Hant')));
    expect(ask({ language: 'zh' })[0]).toBe('柠檬水');
    expect(play(undefined, { language: 'zh-Hant' }).slice(0, 2)).toEqual(['missing', pathOfExtra('languages/zh-Hant')]);
  });
});
