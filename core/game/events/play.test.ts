import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { insertRows, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { renameRow } from '#core/engine/references/rename.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { checkVectors, Game } from '#core/runtime/index.ts';
import { buildProject, LEMONADE_STAND, listProblems } from '#core/testing/projects.ts';
import { packOf } from '#core/tools/export/testing/packs.ts';
import { parsePack } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';
import { parseShippedRecord, printShippedRecord } from '#core/tools/release/shipped-record.ts';
import { simulateCampaign } from '../simulation/campaign.ts';
import { readPerkLevels, totalCurrencies } from '../simulation/ledger.ts';
import { addEvent } from './add-event.ts';
import { compileEvent } from './compile.ts';
import { listOutcomes } from './outlook.ts';
import { buildFair, buildStalls, DAY, fairs, GEMS, listStalls } from './testing/fair.ts';
import { isPresentAt, playFairInSteps } from './testing/reference.ts';

/** The occurrences that are over before the campaign is, as their rungs' times. */
function simulate(project, game) {
  const resolver = new Resolver(project);
  const { seconds, slots } = simulateCampaign(resolver, { policy: 'player' });
  const occurrences = listOutcomes(resolver, compileEvent(resolver, 'Fair'), 'player')
    .filter(({ isOpen }) => isOpen)
    .map(({ startSeconds, rungs }) => ({
      startSeconds,
      rungs: Object.fromEntries(rungs.map((rung) => [rung.key, rung.seconds])),
    }));
  return keepWhole(game, {
    seconds,
    earned: totalCurrencies(slots).gems.earned,
    charm: readPerkLevels(slots).charm,
    occurrences,
  });
}

const keepWhole = ({ durationSeconds }, result) => ({
  ...result,
  occurrences: result.occurrences.filter(({ startSeconds }) => startSeconds + durationSeconds <= result.seconds),
});

test('on random campaigns with an event, the simulator agrees with a fixed-step reference', () => {
  fc.assert(
    fc.property(fairs, (game) => {
      expect(simulate(buildFair(game), game)).toEqual(keepWhole(game, playFairInSteps(game)));
    }),
    { numRuns: 25 },
  );
});

/** Plays a pack as a game would, and goes through a save at every dawn. */
function playPack(pack, fair) {
  const [occurrences, result] = [[], { earned: 0 }];
  const options = {
    onWalletChange: ({ kind, amount }) => (result.earned += kind === 'currency' ? Math.max(0, amount) : 0),
  };
  let [game, seconds, running] = [Game.start(pack, options), 0, undefined];
  const buyAll = (each) => {
    while (each.offers[0] && each.buy(each.offers[0])) each.moveOn();
  };
  const spend = () => {
    while (game.wallet.buy({ kind: 'perk', key: 'charm' }));
  };
  const update = (clockSeconds) => {
    [running] = game.updateEvents(clockSeconds);
    if (running && running.startSeconds !== occurrences.at(-1)?.startSeconds)
      occurrences.push({ startSeconds: running.startSeconds, rungs: {} });
    for (const key of running?.rungs ?? []) occurrences.at(-1).rungs[key] ??= seconds - running.startSeconds;
  };
  for (;;) {
    const isPresent = isPresentAt(fair, seconds);
    if (seconds % DAY === 0) {
      game = Game.resume(pack, JSON.parse(JSON.stringify(game.save())), options);
      update(seconds);
      game.wallet.claimDay();
    }
    if (running) buyAll(running.game);
    update(seconds);
    if (isPresent) spend();
    buyAll(game);
    if (game.isSlotComplete) return { ...result, seconds, charm: game.wallet.perks.charm, occurrences };

    const games = running ? [game, running.game] : [game];
    const third = DAY / 3;
    const untilChange = (isPresent ? (fair.visitSeconds ?? third) : third) - (seconds % third);
    const waits = games.flatMap(({ offers, coins, flow }) => offers.map(({ cost }) => (cost - coins) / flow.takings));
    const span = isPresent ? Math.min(untilChange, ...waits) : untilChange;
    for (const each of games) isPresent ? each.advance(span) : each.collectOffline(span);
    seconds += span;
    update(Math.min(seconds, DAY * Math.ceil(seconds / DAY) - 1e-6));
  }
}

test('the runtime, on an exported pack, reaches the simulator’s rungs and wallet', () => {
  // A game may start the day with its rewards or with its events, so here nothing rests on which comes first.
  const untied = fairs.map((game) => ({
    ...game,
    durationSeconds: game.durationSeconds - 0.01,
    gems: { ...game.gems, day: 0 },
  }));
  fc.assert(
    fc.property(untied, (game) => {
      const project = patchRows(buildFair(game), 'rewards', [['daily', { amount: 0 }]]);
      const pack = parsePack(packOf(project));
      expect(checkVectors(pack)).toEqual([]);
      expect(keepWhole(game, playPack(pack, game))).toEqual(simulate(project, game));
    }),
    { numRuns: 10 },
  );
});

describe('in a game', () => {
  const project = buildStalls(GEMS, {
    events: [{ key: 'Fair', firstDay: 1, everyDays: 7, durationSeconds: DAY, idOffset: 9000, gate: 'second' }],
    gates: [{ key: 'second', slot: 'Town2' }],
    cities: [{ key: 'Green', event: 'Fair' }, { key: 'Town' }],
    slots: [...listStalls('Green', 3), ...listStalls('Town', 3)],
    rungs: [1, 2].map((slots) => ({ key: `r${slots}`, event: 'Fair', slots })),
    rewards: [
      ...[1, 2].map((at) => ({ key: `r${at}`, trigger: 'rung', rung: `r${at}`, currency: 'gems', amount: 10 ** at })),
      { key: 'adverts', trigger: 'advert', city: 'Green', currency: 'gems' },
    ],
  });
  const shipped = parsePack(packOf(project));
  const finishSlot = (game) => {
    game.advance(100);
    while (game.offers[0]) game.buy(game.offers[0]);
    return game.moveOn();
  };
  /** In the event's second slot, with its first rung won. */
  const enter = (slotId = 2) => {
    const game = Game.start(shipped, { slotId });
    const [{ game: fair }] = game.updateEvents(DAY);
    finishSlot(fair);
    return { game, fair };
  };
  const release = (edited) => {
    const { pack, risks } = planRelease(packOf(edited), parseShippedRecord(printShippedRecord(shipped)));
    return { pack: parsePack(pack), risks: risks.map(({ kind, from, to }) => [kind, from, to]) };
  };

  test('the campaign ends at its own last slot, and cannot start in an event’s', () => {
    const game = Game.start(shipped, { slotId: 3 });
    expect([finishSlot(game), game.nextSlot, game.playerLevel]).toEqual([false, undefined, 4]);
    expect(() => Game.start(shipped, { slotId: 9001 })).toThrow('event');
  });

  test('a gate that opens during an occurrence lets the player into the next', () => {
    const game = Game.start(shipped);
    expect(game.updateEvents(DAY)).toEqual([]);
    finishSlot(game);
    expect(game.updateEvents(1.5 * DAY)).toEqual([]);
    expect(game.nextEventStart('Fair', 1.5 * DAY)).toBe(8 * DAY);
    expect(game.updateEvents(8.5 * DAY)).toMatchObject([{ key: 'Fair', startSeconds: 8 * DAY, endSeconds: 9 * DAY }]);
  });

  test('both games have one wallet and one save, and nothing is won after the deadline or by turning the clock back', () => {
    const { game, fair } = enter();
    fair.wallet.watchAdverts(2);
    expect([game.wallet.balances.gems, fair.playerLevel, fair.save()]).toEqual([12, 2, game.save()]);
    expect(game.updateEvents(2 * DAY)).toEqual([]);
    finishSlot(fair);
    game.wallet.watchAdverts();
    expect([game.wallet.balances.gems, game.updateEvents(DAY)]).toEqual([12, []]);
  });

  test('a save follows a renamed event and rung and a new offset, and no rung pays twice', () => {
    const renamed = renameRow(renameRow(project, 'events', 'Fair', 'Fete'), 'rungs', 'r1', 'bronze');
    const { pack } = release(patchRows(renamed, 'events', [['Fete', { idOffset: 7000 }]]));
    const game = Game.resume(pack, enter().game.save());
    const [{ key, rungs, game: fair }] = game.updateEvents(DAY + 5);
    expect([key, rungs, fair.slot.id, game.wallet.balances.gems]).toEqual(['Fete', ['bronze'], 7002, 10]);
  });

  test('a rung that a release lowers to where the player stands pays', () => {
    const game = Game.resume(release(patchRows(project, 'rungs', [['r2', { slots: 1 }]])).pack, enter().game.save());
    game.updateEvents(DAY);
    expect(game.wallet.balances.gems).toBe(110);
  });

  test('a save whose slot leaves the campaign for an event stays in the campaign', () => {
    const { pack, risks } = release(patchRows(project, 'slots', [['Town3', { city: 'Green' }]]));
    expect(risks).toEqual([['slotId', 3, 2]]);
    expect(Game.resume(pack, enter(3).game.save()).slot.key).toBe('Town2');
  });

  test('a save outlives its event, and a changed schedule is a risk', () => {
    const bare = ['events', 'rungs', 'rewards'].reduce(
      (edited, table) => removeRows(edited, table, () => true),
      project,
    );
    const gone = removeRows(
      removeRows(bare, 'cities', ({ event }) => !!event),
      'slots',
      ({ city }) => city === 'Green',
    );
    const { pack, risks } = release(gone);
    expect(risks).toContainEqual(['removedKey', 'Fair', null]);
    expect(Game.resume(pack, enter().game.save()).updateEvents(DAY)).toEqual([]);
    expect(release(patchRows(project, 'events', [['Fair', { everyDays: 14 }]])).risks).toEqual([['movedEvent', 7, 14]]);
  });

  test('a damaged save is refused by its field, and a bad clock too', () => {
    const save = structuredClone(enter().game.save());
    save.eventState.Fair.play.rungs = 'all';
    expect(() => Game.resume(shipped, save)).toThrow('"eventState.Fair.play.rungs"');
    expect(() => enter().game.updateEvents(Number.NaN)).toThrow(RangeError);
  });
});

test('a project with an `events` table and an `event` column of its own has no events', () => {
  const own = buildProject({
    ...LEMONADE_STAND,
    tables: [{ key: 'events' }],
    columns: [{ key: 'cities_event', table: 'cities', name: 'event', type: 'reference', target: 'events' }],
    events: [{ key: 'Fair' }],
  });
  const project = insertRows(insertRows(own, 'cities', [{ key: 'Bay', event: 'Fair' }]), 'slots', [
    { key: 'second', city: 'Bay', template: 'Stand' },
  ]);
  expect(listProblems(project)).toEqual([]);
  expect(() => addEvent(project, 'Fair')).toThrow('Rename that first');
  const game = Game.start(parsePack(packOf(project)));
  expect([game.nextSlot.id, game.updateEvents(0), game.save().eventState]).toEqual([101, [], undefined]);
});
