import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { packOf, SAMPLES } from '#core/tools/export/testing/packs.ts';
import { AWKWARD_TEXT, buildAwkwardProject, UNTRIED_OPERATIONS } from '#core/tools/loaders/testing/awkward-project.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';
import { compileGame } from '../support/loader-games.ts';

/** `questions` are `[TypeScript, C#, the answer]`. */
function checkGame(language, pack, questions) {
  const folder = mkdtempSync(join(tmpdir(), 'idlewright-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const pathOf = (file) => join(folder, 'pack', file);
  for (const { path, text } of pack.files) {
    mkdirSync(dirname(pathOf(path)), { recursive: true });
    writeFileSync(pathOf(path), text);
  }
  const asked = questions.map(([ts, cs]) => ({ ts, cs })[language]);
  const game = compileGame(language, folder, asked);
  const play = () => game(pathOf(''));
  expect(play()).toEqual([[], ...questions.map(([, , answer]) => answer)]);
  return { play, pathOf };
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

test.each(SAMPLES.flatMap((sample) => ['ts', 'cs'].map((language) => [language, sample])))(
  'the %s loader compiles, reads %s and matches its test vectors',
  (language, sample) => {
    const pack = packOf(readSample(sample), [language]);
    checkGame(language, pack, [['pack.release', 'pack.Release', pack.manifest.release], ...(QUESTIONS[sample] ?? [])]);
  },
);

test.each(['ts', 'cs'])(
  'the %s loader takes any names and text, follows releases and refuses a pack that is not its own',
  (language) => {
    expect(UNTRIED_OPERATIONS).toEqual([]);
    const shipped = parsePack(packOf(buildAwkwardProject()));
    const slots = [{ key: 'zero', city: 'Town', template: 'Stand' }, ...LEMONADE_STAND.slots];
    const { pack } = planRelease(packOf(buildAwkwardProject(slots), [language]), shipped);
    const { play, pathOf } = checkGame(language, pack, [
      [`pack.class.get('new').血量`, 'pack.Class["new"].血量', AWKWARD_TEXT],
      [`pack.class.get('new').constructor`, 'pack.Class["new"].ToString_2', AWKWARD_TEXT],
      [`pack.class.get('new').boss!.__proto__[0]!.mood`, 'pack.Class["new"].Boss.X__proto__[0].Mood', AWKWARD_TEXT],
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
    expect(play()).toEqual(['changed', path]);
    rmSync(pathOf(path));
    expect(play()).toEqual(['missing', path]);
    for (const [code, change] of [
      ['schema', { schema: '0' }],
      ['format', { formatVersion: 2 }],
      ['changed', { files: [] }],
    ]) {
      writeFileSync(pathOf('manifest.json'), JSON.stringify({ ...pack.manifest, ...change }));
      expect(play()).toEqual([code, 'manifest.json']);
    }
  },
);
