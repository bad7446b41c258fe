import { expect, test } from 'vitest';
import { loadPack } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { Session } from './session.ts';

const TWO_STANDS = {
  ...LEMONADE_STAND,
  templates: [{ key: 'Stand', maxLevel: 2, startCoins: 0 }],
  slots: ['first', 'second'].map((key) => ({ key, city: 'Town', template: 'Stand' })),
  gates: [{ key: 'shop', slot: 'second' }],
};

const load = (changes = {}) =>
  loadPack(readerOf(packOf(buildProject({ ...TWO_STANDS, ...changes }, { attendedBonus: 1 }))));

/** The stand sells a lemonade for 6 every 2 s. */
const openStand = async () => new Session(await load());

test.each([0, 1, 10])('at %i× the clock and the takings run that much faster', async (speed) => {
  const session = await openStand();
  session.speed = speed;
  session.tick(2);
  expect(session.seconds).toBeCloseTo(2 * speed);
  expect(session.game.coins).toBeCloseTo(6 * speed);
});

test('a tap counts as being there for two seconds by the wall clock, at any speed', async () => {
  const session = await openStand();
  session.speed = 100;
  session.tap();
  session.tick(1.5);
  expect(session.game.attention).toEqual({ attended: true, tapsPerSecond: 0.5 });
  session.tick(1);
  expect(session.game.attention).toEqual({ attended: false, tapsPerSecond: 0 });
});

test('the clock waits until the earnings of an absence are collected', async () => {
  const session = await openStand();
  session.awaySeconds = 600;
  session.tick(5);
  expect([session.seconds, session.game.coins]).toEqual([0, 0]);
  session.collect();
  expect(session.game.coins).toBeGreaterThan(0);
  session.tick(5);
  expect(session.seconds).toBeCloseTo(5);
});

test('an edit takes effect in mid-play, and keeps the coins and the clock', async () => {
  const session = await openStand();
  session.tick(2);
  session.reload(await load({ dishes: [{ ...LEMONADE_STAND.dishes[0], price: 60 }] }));
  session.tick(2);
  expect(session.seconds).toBeCloseTo(4);
  expect(session.game.coins).toBeCloseTo(6 + 60);
});

test('play starts again when its restaurant is deleted', async () => {
  const session = await openStand();
  session.tick(2);
  session.reload(await load({ slots: TWO_STANDS.slots.slice(1) }));
  expect([session.game.slot.key, session.seconds, session.game.coins]).toEqual(['second', 0, 0]);
});

test('only a finished restaurant can be left, and leaving it names the gates that open', async () => {
  const session = await openStand();
  expect([session.moveOn(), session.game.slot.key]).toEqual([[], 'first']);
  session.tick(600);
  expect(session.buy({ kind: 'level', key: 'press' })).toBe(true);
  expect([session.moveOn(), session.game.slot.key, session.seconds]).toEqual([['shop'], 'second', 0]);
});
