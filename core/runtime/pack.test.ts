import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compileSlot } from '#core/game/economy/compile-slot.ts';
import { findEventOf } from '#core/game/progression/slot-view.ts';
import { buildProject, LEMONADE_STAND, readSample } from '#core/testing/projects.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { packOf, readerOf, SAMPLES } from '#core/tools/export/testing/packs.ts';
import { placeInEvent } from './event-rules.ts';
import { checkVectors, loadPack, Market } from './index.ts';
import { readRows } from './pack.ts';
import { sha256 } from './sha256.ts';
import { readSlotEconomy } from './slot-economy.ts';

test('the runtime hashes as Node does, at every length of padding', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 20 }), fc.nat(130), (text, length) => {
      const whole = text + 'a'.repeat(length);
      expect(sha256(whole)).toBe(createHash('sha256').update(whole).digest('hex'));
    }),
    { numRuns: 300 },
  );
});

test.each(SAMPLES)(
  'the pack of %s fits its JSON Schema, passes its vectors and holds each slot as simulated',
  async (sample) => {
    const resolver = new Resolver(readSample(sample));
    const sealed = buildPack(resolver);
    const { manifest, files } = sealed;
    const { schema, ...data } = Object.fromEntries(
      manifest.files.map(({ name }, at) => [name, JSON.parse(files[at].text)]),
    );
    const validator = z.fromJSONSchema(schema);
    expect(Object.keys(schema.properties).sort()).toEqual([...Object.keys(data), 'manifest'].sort());
    expect(validator.safeParse({ manifest, ...data }).error?.issues.slice(0, 3)).toBeUndefined();
    expect(validator.safeParse({ 'tables/curves': { rows: [{ key: 7 }] } }).success).toBe(false);

    const pack = await loadPack(readerOf(sealed));
    expect(checkVectors(pack)).toEqual([]);
    readRows(pack, 'vectors/rules')[1].value += 1;
    expect(checkVectors(pack)).toHaveLength(1);
    for (const { key } of pack.rows('slots')) {
      const { settings, ...simulated } = compileSlot(resolver, key);
      const packed = readSlotEconomy(pack, key);
      // An event's slot is simulated for a new player until one enters it.
      const played = findEventOf(resolver, key) ? placeInEvent(packed, { ...packed, slotId: 0 }) : packed;
      expect(played).toEqual({ ...simulated, settings: expect.objectContaining(settings) });
    }
  },
);

test('a changed, cut, missing or foreign file is refused by name', async () => {
  const sealed = packOf(buildProject(LEMONADE_STAND));
  const { path, text } = sealed.files.find((file) => file.path.startsWith('tables/dishes'));
  const manifestWith = (change) => JSON.stringify({ ...sealed.manifest, ...change });
  const outside = sealed.manifest.files.map((file) => ({ ...file, path: `../${file.path}` }));
  for (const [file, content, code] of [
    [path, text.replace('6', '7'), 'changed'],
    [path, text.slice(0, 30), 'changed'],
    [path, undefined, 'missing'],
    ['manifest.json', '<html>', 'format'],
    ['manifest.json', 'null', 'format'],
    ['manifest.json', manifestWith({ formatVersion: 2 }), 'format'],
    ['manifest.json', manifestWith({ files: sealed.manifest.files.slice(1) }), 'changed'],
    ['manifest.json', manifestWith({ files: outside }), 'changed'],
  ]) {
    await expect(loadPack(readerOf(sealed, { [file]: content }))).rejects.toMatchObject({ code, file });
  }
});

test('a game that loads while an export replaces the pack gets the new one whole', async () => {
  const [before, after] = [{}, { tipRate: 0.1 }].map((settings) => packOf(buildProject(LEMONADE_STAND, settings)));
  let reads = 0;
  const pack = await loadPack((path) => readerOf(reads++ < 3 ? before : after)(path));
  expect([pack.release, pack.settings.tipRate]).toEqual([after.manifest.release, 0.1]);
});

test('the river trade’s pack gives the market’s worked values', async () => {
  const pack = await loadPack(readerOf(packOf(readSample('river-trade'))));
  const market = new Market(pack);
  expect(market.prices('food')).toEqual({ sell: 70, base: 100, buy: 130 });
  expect(market.quote('food', 'sell', 2)).toEqual({ gold: 138, amount: 200, base: 94 });
  expect(market.trade('food', 'sell').gold).toBe(70);
  expect(market.prices('food')).toEqual({ sell: 68, base: 97, buy: 127 });
  market.trade('food', 'sell', 26);
  expect(new Market(pack, market.save()).prices('food')).toEqual({ sell: 14, base: 20, buy: 26 });
  expect(new Market(pack, { wood: 1e6 }).save()).toEqual({ food: 100, wood: 9999, stone: 130 });
  expect(() => market.prices('gold')).toThrow(/no price for "gold"/);

  expect(market.tributeCost(1000)).toBe(1300);
  const goldTo = (x, options) => market.tripGold('tradeCart', { x: 0, y: 0 }, { x, y: 0 }, options);
  expect(goldTo(4)).toBe(0.5);
  expect(goldTo(54)).toBeCloseTo(16.98333, 5);
  expect(goldTo(55, { ruleSet: 'conquerors', mapSize: 100 })).toBeCloseTo(2 * 0.8 * 50 * 0.23 + 0.5, 9);
  expect([
    market.accepts('market', 'tradeCart', 'enemy'),
    market.accepts('guildHall', 'tradeCart', 'enemy'),
    market.accepts('guildHall', 'tradeCart', 'allied'),
    market.accepts('dock', 'tradeCart', 'own'),
  ]).toEqual([true, false, true, false]);
});
