import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { checkVectors, Game, loadPack } from '#core/runtime/index.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { simulateCampaign } from './campaign.ts';
import { listLives, readLedger, readPerkLevels, totalCurrencies } from './ledger.ts';
import { buildWalletProject, STOP_SECONDS, walletGames } from './testing/wallet-game.ts';
import { playWalletInSteps } from './testing/wallet-reference.ts';

const play = (project, seed?) =>
  simulateCampaign(new Resolver(project), { policy: 'player', seconds: STOP_SECONDS, seed });
const near = (value, tolerance) => expect.toSatisfy((found) => Math.abs(found - value) <= tolerance);
const nearSeconds = (seconds) => near(seconds, 0.05);

test('on random small clickers with wallets and resets, the simulator agrees with the stepped reference', () => {
  fc.assert(
    fc.property(walletGames, (game) => {
      const expected = playWalletInSteps(game);
      const { slots, seconds, earned } = play(buildWalletProject(game));
      const { gems, dust, perk0, perk1 } = expected.has;
      const wares = readLedger(slots).filter(
        ({ kind, key, address }) => kind !== 'currency' && address === `${kind}s.${key}`,
      );
      expect(wares.map(({ key, seconds }) => [key, seconds])).toEqual(
        expected.acts
          .filter(({ act }) => act === 'ware')
          .map(({ subject, seconds }) => [subject, nearSeconds(seconds)]),
      );
      expect(listLives(slots).map(({ seconds, gained }) => [seconds, gained])).toEqual(
        expected.lives.map(({ seconds, gained }) => [nearSeconds(seconds), gained]),
      );
      expect([seconds, earned]).toEqual([nearSeconds(expected.seconds), near(expected.earned, earned * 1e-6)]);
      expect(readPerkLevels(slots)).toEqual({ perk0, perk1 });
      expect(totalCurrencies(slots)).toMatchObject({
        gems: { earned: expected.gained.gems, balance: gems },
        dust: { earned: expected.gained.dust, balance: dust },
      });
    }),
    { numRuns: 40 },
  );
});

test('for each currency, start + earned − spent = balance, and no balance is ever below 0', () => {
  fc.assert(
    fc.property(walletGames, fc.option(fc.nat(), { nil: undefined }), (game, seed) => {
      const { slots } = play(buildWalletProject(game), seed);
      const running = { gems: game.start, dust: 0 };
      for (const [key, { earned, spent, balance }] of Object.entries(totalCurrencies(slots)))
        expect(running[key] + earned - spent).toBeCloseTo(balance, 9);
      let least = 0;
      for (const { key, amount } of readLedger(slots).filter(({ kind }) => kind === 'currency')) {
        running[key] += amount;
        least = Math.min(least, running[key]);
      }
      expect(least).toBe(0);
    }),
    { numRuns: 30 },
  );
});

test('the runtime, on an exported pack and with the same acts, reaches the simulator’s wallets', async () => {
  await fc.assert(
    fc.asyncProperty(walletGames, async (design) => {
      const project = buildWalletProject(design);
      const pack = await loadPack(readerOf(packOf(project)));
      const game = Game.start(pack, { attention: { attended: true, tapsPerSecond: 1 }, meanVips: true });
      const { acts, seconds: end } = playWalletInSteps(design);
      let [now, isAway] = [0, false];
      for (const { seconds, act, subject } of [...acts, { seconds: end, act: 'stop' }]) {
        if (isAway) game.collectOffline(seconds - now);
        else game.advance(seconds - now);
        [now, isAway] = [seconds, act === 'leave'];
        // The reference comes to each moment a hair late, and so do its boosts.
        const isShort = () =>
          act === 'reset'
            ? game.resets[0].pay < Number(subject)
            : game.offers.some(({ kind, key, cost }) => kind === act && key === subject && cost > game.coins);
        for (let hairs = 0; hairs < 100 && isShort(); hairs++) game.advance(1e-5);
        if (act === 'day') {
          game.wallet.claimDay();
          game.wallet.watchAdverts(design.advertsPerDay);
          game.wallet.payDollars(design.dollarsPerDay);
        } else if (act === 'ware')
          expect(game.wallet.buy(game.wallet.offers.find(({ key }) => key === subject))).toBe(true);
        else if (act === 'reset') expect(game.reset('again')).toBe(Number(subject));
        else if (act === 'moveOn') expect(game.moveOn()).toBe(true);
        else if (subject) expect(game.buy({ kind: act, key: subject })).toBe(true);
      }
      const { balances, perks, items } = play(project).end.wallet.end;
      expect([game.wallet.balances, game.wallet.perks, game.wallet.items]).toEqual([balances, perks, items]);
      expect(checkVectors(pack)).toEqual([]);
    }),
    { numRuns: 12 },
  );
});
