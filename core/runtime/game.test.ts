import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compilePlayer } from '#core/game/simulation/player.ts';
import { buildGameProject, games } from '#core/game/simulation/testing/game.ts';
import { playInFixedSteps } from '#core/game/simulation/testing/reference.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { Game, loadPack } from './index.ts';

const load = (project) => loadPack(readerOf(packOf(project)));
const STEPS_A_SECOND = 100;

test('played on an exported pack with the simulator’s purchases, it has the times and income of the fixed-step reference', async () => {
  await fc.assert(
    fc.asyncProperty(games, async (design) => {
      const project = buildGameProject(design);
      const resolver = new Resolver(project);
      const { attended, tapsPerSecond, firstDay } = compilePlayer(resolver, 'player');
      const game = Game.start(await load(project), {
        attention: { attended, tapsPerSecond },
        meanVips: true,
        items: firstDay[0].items,
      });
      const expected = playInFixedSteps(design);
      let steps = 0;
      for (const [at, purchase] of traceSlot(resolver, 'first', 'player').purchases.entries()) {
        const { cost } = game.offers.find(({ kind, key }) => kind === purchase.kind && key === purchase.key);
        while (game.coins < cost) {
          const isLeaving =
            design.visitSeconds !== null && steps % (600 * STEPS_A_SECOND) === design.visitSeconds * STEPS_A_SECOND;
          if (isLeaving) game.collectOffline(600 - design.visitSeconds);
          else game.advance(1 / STEPS_A_SECOND);
          steps += isLeaving ? (600 - design.visitSeconds) * STEPS_A_SECOND : 1;
        }
        expect(game.buy(purchase)).toBe(true);
        expect(Math.abs(steps / STEPS_A_SECOND - expected.purchases[at].seconds)).toBeLessThan(
          0.001 * expected.seconds + 0.02,
        );
      }
      expect(game.isSlotComplete).toBe(true);
      expect(Math.abs(game.flow.income / expected.income - 1)).toBeLessThan(0.001);
    }),
    { numRuns: 15 },
  );
});

const slot = (key, city) => ({ key, city, template: 'Stand' });
const TWO_CITIES = {
  ...LEMONADE_STAND,
  templates: [{ key: 'Stand', maxLevel: 2, startCoins: 5 }],
  cities: [{ key: 'Town' }, { key: 'Port' }],
  slots: [slot('a', 'Town'), slot('b', 'Town'), slot('c', 'Port')],
  gates: [
    { key: 'shop', slot: 'c' },
    { key: 'quests', playerLevel: 2 },
    { key: 'credits', playerLevel: 4 },
  ],
};
const LEVEL = { kind: 'level', key: 'press' };

test('slots and cities complete, gates open, and coins stay behind', async () => {
  const game = Game.start(await load(buildProject(TWO_CITIES)));
  expect([game.buy(LEVEL), game.buy({ kind: 'open', key: 'nothing' }), game.moveOn(), game.coins]).toEqual([
    false,
    false,
    false,
    5,
  ]);
  const stops = [];
  do {
    expect(game.coins).toBe(5);
    game.advance(1000);
    game.buy(LEVEL);
    const open = ['shop', 'quests', 'credits'].filter((gate) => game.isUnlocked(gate));
    stops.push([game.slot.id, game.stations[0].isMaxed, game.isCityComplete, ...open]);
  } while (game.moveOn());
  expect(stops).toEqual([
    [1, true, false],
    [2, true, true, 'quests'],
    [101, true, true, 'shop', 'quests', 'credits'],
  ]);
});

test('tips, VIPs and time away pay by the rules, and a save brings everything back', async () => {
  const pack = await load(
    buildProject(TWO_CITIES, { attendedBonus: 1.5, tipRate: 0.1, vipPaySeconds: 8, maxCookers: 2 }),
  );
  const game = Game.start(pack, { attention: { attended: true, tapsPerSecond: 0.25 } });
  // A lemonade of 6 every 2 seconds, half of them with a tip.
  expect(game.advance(100)).toBeCloseTo(300 + 15, 9);
  expect([game.serveVip(), game.vipGapSeconds(0.5)]).toEqual([24, 120]);
  expect(game.offlineEarnings(10 * 3600)).toEqual({ paid: 2 * 8 * 3600, dropped: 2 * 2 * 3600 });
  expect(() => game.advance(Number.NaN)).toThrow(RangeError);

  expect(game.buy({ kind: 'cooker', key: 'press' })).toBe(true);
  const save = JSON.parse(JSON.stringify(game.save()));
  expect(save).toMatchObject({ city: 'Town', slotId: 1, levels: { press: 1 }, cookers: { press: 2 } });
  expect(Game.resume(pack, save).save()).toEqual(save);
  expect(() => Game.resume(pack, { ...save, levels: { press: '9' } })).toThrow(/bad "levels"/);
});

test('a manifest that an editor has saved with a byte order mark still loads', async () => {
  const read = readerOf(packOf(buildProject(TWO_CITIES)));
  const marked = await loadPack((path) => (path === 'manifest.json' ? `\uFEFF${read(path)}` : read(path)));
  expect(marked.release).toBe((await loadPack(read)).release);
});

test('an item added to the list that a game started with counts from the next purchase, and is saved', async () => {
  const modifiers = [{ key: 'luck', stat: 'price', value: 2, condition: 'item', item: 'cat' }];
  const pack = await load(buildProject({ ...TWO_CITIES, items: [{ key: 'cat' }], modifiers }, { maxCookers: 2 }));
  const items = [];
  const game = Game.start(pack, { items });
  items.push('cat');
  game.coins = 1e6;
  expect(game.buy({ kind: 'cooker', key: 'press' })).toBe(true);
  expect(Game.resume(pack, game.save()).stations).toEqual(game.stations);
  expect(game.stations[0].price).toBe(2 * Game.start(pack).stations[0].price);
});
