import { expect, test } from 'vitest';
import { removeRows, setCell } from '#core/engine/edits/rows.ts';
import { formula } from '#core/engine/project/project.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { buildStall, DAILY_GEMS, HOUR, ROOT_RESET, ROUTE } from '#core/game/wallet-system/testing/stall.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';
import { checkVectors, Game, loadPack } from './index.ts';
import { readRows } from './pack.ts';

const load = (project) => loadPack(readerOf(packOf(project)));
const SIGN = { kind: 'perk', key: 'sign' };
const SHOP = {
  ...DAILY_GEMS,
  currencies: [{ key: 'gems', start: 100 }],
  items: [{ key: 'rush', durationSeconds: 30, currency: 'gems', cost: 1 }],
  chests: [{ key: 'box', currency: 'gems', cost: 10, pity: 2 }],
  drops: [
    { key: 'some', chest: 'box', weight: 9, currency: 'gems', amount: formula('playerLevel') },
    { key: 'prize', chest: 'box', rare: true, perk: 'sign' },
  ],
  modifiers: [...DAILY_GEMS.modifiers, { key: 'rushed', condition: 'item', item: 'rush', value: 3 }],
  wishes: [{ key: 'wish', policy: 'player', perk: 'sign' }],
};

test('a game that claims each day and buys when it can earns 849,600 coins in 119 h', async () => {
  const game = Game.start(await load(buildStall(DAILY_GEMS)));
  for (const hours of [24, 24, 24, 24, 23]) {
    game.wallet.claimDay();
    game.wallet.buy(SIGN);
    game.advance(hours * HOUR);
  }
  expect([game.coins, game.wallet.balances, game.wallet.perks]).toEqual([849_600, { gems: 0 }, { sign: 2 }]);
  expect(game.wallet.offers).toEqual([]);
});

test('chests draw with the game’s random numbers, keep their pity through a save, and tell of each change', async () => {
  const pack = await load(buildStall(SHOP));
  const heard = [];
  const options = {
    random: () => 0,
    onWalletChange: ({ table, row, amount }) => heard.push(`${table}.${row} ${amount}`),
  };
  const game = Game.start(pack, options);
  const box = game.wallet.offers.find(({ kind }) => kind === 'chest');
  game.wallet.buy(box);
  game.wallet.buy(box);
  expect(heard.splice(0).slice(3)).toEqual(['chests.box -10', 'chests.box 1', 'drops.some 1']);
  const resumed = Game.resume(pack, JSON.parse(JSON.stringify(game.save())), options);
  resumed.wallet.buy(box);
  expect([heard.at(-1), resumed.flow.income, resumed.wallet.balances.gems]).toEqual(['drops.prize 1', 2, 72]);
});

test('a boost that is bought runs out in the game, or while the player is away', async () => {
  const game = Game.start(await load(buildStall(SHOP)));
  game.wallet.buy({ kind: 'item', key: 'rush' });
  expect(game.advance(10)).toBe(30);
  expect(game.offlineEarnings(100).paid).toBe(20 * 3 + 80);
  expect(game.advance(100)).toBe(20 * 3 + 80);
  game.wallet.buy({ kind: 'item', key: 'rush' });
  expect([game.collectOffline(100), game.flow.income, game.wallet.boosts]).toEqual([30 * 3 + 70, 1, {}]);
});

test('a slot pays once, though the game is saved and resumed while it is complete', async () => {
  const pack = await load(buildStall({ ...ROUTE, rewards: [{ key: 'done', currency: 'gems', amount: 5 }] }));
  const game = Game.start(pack);
  game.advance(100);
  game.buy(game.offers[0]);
  const resumed = Game.resume(pack, game.save());
  resumed.moveOn();
  expect(resumed.wallet.balances).toEqual({ gems: 5 });
});

test('resets pay 10, 10 and 20 after 10,000, 15,000 and 40,000 s, through saves', async () => {
  const pack = await load(buildStall(ROOT_RESET));
  let game = Game.start(pack);
  expect(game.reset('retire')).toBe(0);
  const paid = [10_000, 15_000, 40_000].map((seconds) => {
    game.advance(seconds);
    game = Game.resume(pack, game.save());
    return [game.resets[0].pay, game.reset('retire'), game.coins];
  });
  expect(paid).toEqual([10, 10, 20].map((pay) => [pay, pay, 0]));
});

test('a save follows a renamed currency, and a release tells of a lost chest and a lowered perk', async () => {
  const before = buildStall(SHOP);
  const game = Game.start(await load(before));
  game.wallet.buy(SIGN);
  game.wallet.buy(SIGN);
  let after = renameRow(before, 'currencies', 'gems', 'jewels');
  after = setCell(after, { table: 'perks', key: 'sign', column: 'maxLevel' }, 1);
  after = ['drops', 'chests'].reduce((project, table) => removeRows(project, table, () => true), after);
  const { pack, risks } = planRelease(packOf(after), parsePack(packOf(before)));
  expect(risks.map(({ kind, address }) => `${kind} ${address}`)).toEqual([
    'removedKey chests',
    'loweredMaximum perks.sign.maxLevel',
  ]);
  const { wallet } = Game.resume(await loadPack(readerOf(pack)), game.save());
  expect([wallet.balances, wallet.perks]).toEqual([{ jewels: 50 }, { sign: 1 }]);
});

test('a reward may go from a release at no risk', () => {
  const before = buildStall(SHOP);
  const after = removeRows(before, 'rewards', () => true);
  expect(planRelease(packOf(after), parsePack(packOf(before))).risks).toEqual([]);
});

test('a save from before wallets starts one, and a damaged wallet is refused', async () => {
  const [old, next] = [packOf(buildProject(LEMONADE_STAND)), packOf(buildStall(SHOP))];
  const save = Game.start(await loadPack(readerOf(old))).save();
  expect(save).not.toHaveProperty('walletState');
  const pack = await loadPack(readerOf(planRelease(next, parsePack(old)).pack));
  const game = Game.resume(pack, save);
  expect(game.wallet.balances).toEqual({ gems: 100 });
  const good = game.save();
  for (const walletState of [
    null,
    { ...good.walletState, balances: { gems: -1 } },
    { ...good.walletState, perks: { sign: 0.5 } },
  ])
    expect(() => Game.resume(pack, { ...good, walletState })).toThrow(expect.objectContaining({ code: 'save' }));
});

test('the pack has no wishes, and its vectors hold the runtime to the rules', async () => {
  const pack = await load(buildStall({ ...SHOP, resets: ROOT_RESET.resets }, {}, { resetRatio: 1 }));
  expect([pack.rows('wishes'), pack.row('perks', 'sign').cost]).toEqual([[], [25, 25]]);
  expect(checkVectors(pack)).toEqual([]);
  readRows(pack, 'vectors/wallets')[0].balances[0]++;
  expect(checkVectors(pack)).toEqual([expect.stringContaining('vectors/wallets, first.new: balances')]);
});
