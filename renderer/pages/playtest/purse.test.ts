import { describe, expect, it } from 'vitest';
import { insertRows } from '#core/engine/edits/rows.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { findEntryCarry } from '#core/game/simulation/campaign.ts';
import { compilePlayer } from '#core/game/simulation/player.ts';
import { traceSlot } from '#core/game/simulation/trace.ts';
import { loadPack } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { packOf, readerOf } from '#core/tools/export/testing/packs.ts';
import { findShutGate } from './purse.ts';
import { Session } from './session.ts';

const TABLES = {
  ...LEMONADE_STAND,
  slots: ['first', 'second'].map((key) => ({ key, city: 'Town', template: 'Stand' })),
  currencies: [{ key: 'gems' }],
  gates: [{ key: 'shop', slot: 'second' }],
  rewards: [
    { key: 'pack', trigger: 'dollar', gate: 'shop', currency: 'gems', amount: 80 },
    { key: 'daily', trigger: 'day', currency: 'gems', amount: 10 },
    { key: 'done', trigger: 'slotCompleted', currency: 'gems', amount: 40 },
  ],
  perks: [{ key: 'double', currency: 'gems', cost: 25, maxLevel: 3 }],
  modifiers: [{ key: 'double', stat: 'price', value: 2, target: 'all', condition: 'perk', perk: 'double' }],
};
const project = buildProject(TABLES, {}, ['tycoon', 'wallets']);
const resolver = new Resolver(project);
const open = async () => new Session(await loadPack(readerOf(packOf(project))));

function goAway(session, hours) {
  session.awaySeconds = hours * 3600;
  session.collect();
}

describe('the playtest’s wallet', () => {
  it('is paid once for each day on which the player comes', async () => {
    const session = await open();
    const gems = [0.01, 8, 24, 72].map((hours) => {
      goAway(session, hours);
      return session.game.wallet.balances.gems;
    });
    expect(gems).toEqual([10, 10, 20, 30]);
    expect(session.purse.gains[0]).toMatchObject({ row: 'daily', amount: 10 });
  });

  it('takes no dollar until the shop has opened', async () => {
    const session = await open();
    const ask = (trigger) => findShutGate(session.pack, session.game, trigger);
    expect([ask('dollar'), ask('advert')]).toEqual(['shop', undefined]);
    session.startAt(2);
    expect(ask('dollar')).toBeNull();
  });

  it('is spent for a player who is followed, and for no other', async () => {
    const session = await open();
    session.player = compilePlayer(resolver, 'idle');
    for (const hours of [1, 24, 24]) goAway(session, hours);
    expect(session.game.wallet.perks).toEqual({ double: 0 });
    session.game.coins = 0;
    session.playAs(compilePlayer(resolver, 'idle'));
    session.tick(0.01);
    expect([session.game.wallet.perks, session.game.wallet.balances]).toEqual([{ double: 1 }, { gems: 5 }]);
  });

  it('goes into an event as a simulated player first enters it', async () => {
    const fair = Object.entries({
      events: [{ key: 'Fair', firstDay: 3, idOffset: 9000, perksApply: true }],
      cities: [{ key: 'Green', event: 'Fair' }],
      slots: [{ key: 'stall', city: 'Green', template: 'Stand' }],
    }).reduce(
      (all, [table, rows]) => insertRows(all, table, rows),
      buildProject(TABLES, {}, ['tycoon', 'wallets', 'events']),
    );
    const session = new Session(await loadPack(readerOf(packOf(fair))));
    session.startAt(9001);
    const plain = session.game.flow.income;
    session.enterWith(findEntryCarry(new Resolver(fair), 'stall', 'idle'));
    // The day's 10 gems and two slots' 80 have bought all three doublings.
    expect([session.game.slot.key, session.campaign.slot.key]).toEqual(['stall', 'second']);
    expect(session.game.flow.income / plain).toBeCloseTo(8, 9);
  });

  it('can be the one that a simulated player brings, and the restaurant then goes as theirs', async () => {
    const session = await open();
    const carry = findEntryCarry(resolver, 'second', 'idle');
    session.startAt(2);
    session.startWith(carry.wallet);
    session.playAs(compilePlayer(resolver, 'idle'));
    session.speed = 100;
    for (let frame = 0; frame < 1000 && !session.game.isSlotComplete; frame++) session.tick(0.03);
    expect(session.seconds / traceSlot(resolver, 'second', 'idle', carry).run.seconds).toBeCloseTo(1, 1);
  });
});
