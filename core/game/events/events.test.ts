import { describe, expect, test } from 'vitest';
import { patchRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject, LEMONADE_STAND, listProblems, readSample } from '#core/testing/projects.ts';
import { addCity, moveCities } from '../progression/arrange.ts';
import { readCampaign, readWorld } from '../progression/campaign.ts';
import { findTopLevel } from '../progression/gates.ts';
import { decodeId, findRenumberings, findTrack, listClashes, listTracks } from '../progression/ids.ts';
import { measurePacing } from '../review/pacing.ts';
import { reviewPacing } from '../review/review.ts';
import { findEntryCarry, simulateCampaign } from '../simulation/campaign.ts';
import { explainIncome } from '../simulation/explain.ts';
import { readLedger } from '../simulation/ledger.ts';
import { measureTargets } from '../targets/targets.ts';
import { addEvent } from './add-event.ts';
import { compileEvent } from './compile.ts';
import { simulateEvent } from './entries.ts';
import { listOutcomes } from './outlook.ts';
import { eventsSystem } from './system.ts';
import { buildStalls, DAY, GEMS, listStalls } from './testing/fair.ts';

/** Each of the town's four stalls takes two days. Each of the fair's three takes 1,000 s, with a star every 500 s. */
const TOWN_AND_FAIR = {
  events: [{ key: 'Fair', firstDay: 1, everyDays: 2, durationSeconds: 2600, idOffset: 9000 }],
  cities: [
    { key: 'Green', event: 'Fair', costMult: 500 },
    { key: 'Town', costMult: DAY },
  ],
  slots: [...listStalls('Green', 3), ...listStalls('Town', 4)],
  rungs: [
    { key: 'bronze', event: 'Fair', slots: 1 },
    { key: 'silver', event: 'Fair', stars: 5 },
    { key: 'gold', event: 'Fair', slots: 3 },
  ],
};
const GEAR = { key: 'gear', stat: 'price', operation: 'multiply', value: 2 };

const build = (...parts) => buildStalls(TOWN_AND_FAIR, ...parts);
const withEvent = (project, cells) => patchRows(project, 'events', [['Fair', cells]]);
const timeRungs = (project, policy = 'idle') =>
  simulateEvent(new Resolver(project), 'Fair', { policy }).rungs.map(({ key, seconds }) => [key, seconds]);
const play = (project) => simulateCampaign(new Resolver(project), { policy: 'idle' });
const listOutcomesOf = (project) => {
  const resolver = new Resolver(project);
  return listOutcomes(resolver, compileEvent(resolver, 'Fair'), 'idle');
};

describe('an event’s cities', () => {
  test('count from its offset, and leave the campaign’s IDs, levels and times alone, wherever their rows stand', () => {
    const { project } = addCity(build(), 'Pier', 'Green');
    const resolver = new Resolver(patchRows(project, 'slots', [['Green3', { city: 'Pier' }]]));
    expect(readWorld(resolver).slots.map(({ id }) => id)).toEqual([1, 2, 3, 4, 9001, 9002, 9101]);
    expect(readCampaign(resolver).cities.map(({ key, index }) => [key, index])).toEqual([['Town', 0]]);
    expect(findTopLevel(resolver)).toBe(5);
    expect(play(resolver.project).seconds).toBe(8 * DAY);
  });

  test('join the campaign when they are moved there, which is a renumbering, as a new offset is', () => {
    const before = new Resolver(build());
    const listMoves = (project) => findRenumberings(before, project).map(({ from, to }) => `${from}>${to}`);
    expect(listMoves(moveCities(before.project, ['Green'], 'after', 'Town'))).toEqual([
      '9001>101',
      '9002>102',
      '9003>103',
    ]);
    expect(listMoves(withEvent(before.project, { idOffset: 50 }))).toEqual(['9001>51', '9002>52', '9003>53']);
  });

  test('have IDs that decode, and that another encoding of the campaign may run into', () => {
    const resolver = new Resolver(build());
    const { campaign, encoding } = findTrack(listTracks(resolver, { offset: 0, stride: 100 }), 9002);
    expect(decodeId(campaign, encoding, 9002).slots[0].key).toBe('Green2');
    expect(listClashes(listTracks(resolver, { offset: 9001, stride: 100 }))).toEqual([9002, 9003]);
  });

  test('are flagged while the system is off, as they then lengthen the campaign', () => {
    expect(listProblems(switchSystem(build(), eventsSystem, false)).join()).toContain('made for the event “Fair”');
  });
});

describe('an occurrence', () => {
  test('reaches rungs by slots and by stars, until its deadline', () => {
    expect(timeRungs(build())).toEqual([
      ['bronze', 1000],
      ['silver', 2500],
    ]);
    expect(timeRungs(withEvent(build(), { durationSeconds: 3000 })).at(-1)).toEqual(['gold', 3000]);
  });

  test('is played in the player’s visits, and one who returns at the deadline is too late', () => {
    const project = build({
      policies: [{ key: 'daily' }],
      visits: [{ key: 'noon', policy: 'daily', startSeconds: DAY / 2, durationSeconds: 600 }],
    });
    expect(timeRungs(withEvent(project, { durationSeconds: DAY }), 'daily')).toEqual([]);
    expect(timeRungs(withEvent(project, { durationSeconds: DAY + 1 }), 'daily')).toEqual([['bronze', DAY]]);
  });

  test('is entered only if its gate is open at its start', () => {
    const project = withEvent(build({ gates: [{ key: 'late', slot: 'Town3' }] }), { gate: 'late' });
    expect(simulateEvent(new Resolver(project), 'Fair', { policy: 'idle' }).entry).toMatchObject({
      clockSeconds: 5 * DAY,
      playerLevel: 3,
    });
    expect(() => timeRungs(withEvent(project, { everyDays: null }))).toThrow('never enters');
  });

  test.each([
    { condition: 'playerLevel', level: 3 },
    { condition: 'slotReached', slot: 'Town3' },
  ])('has the gear that $condition had given at its start, whatever its own IDs', (when) => {
    const outcomes = listOutcomesOf(build({ modifiers: [{ ...GEAR, ...when }] }));
    expect(outcomes.map(({ startSeconds, rungs }) => [startSeconds / DAY, rungs[0].seconds, rungs.length])).toEqual([
      [1, 1000, 2],
      [3, 1000, 2],
      [5, 500, 3],
      [7, 500, 3],
    ]);
  });

  test('is what the preview and “Why this number?” show for its slots', () => {
    const project = withEvent(build({ modifiers: [{ ...GEAR, condition: 'playerLevel', level: 3 }] }), { firstDay: 5 });
    const resolver = new Resolver(project);
    const { income, stations } = explainIncome(
      resolver,
      'Green2',
      'idle',
      1,
      findEntryCarry(resolver, 'Green2', 'idle'),
    );
    expect(income).toBe(2);
    expect(stations[0].priceFactors.map(({ address }) => address)).toContain('modifiers.gear.value');
  });

  test('is in a review of changes, though the campaign is the same', () => {
    const [before, after] = [build(), withEvent(build(), { durationSeconds: 3000 })].map((each) => new Resolver(each));
    const { changes } = reviewPacing(after, measurePacing(after), measurePacing(before));
    expect(changes.map(({ text }) => text.en)).toContain(
      'Fair, the first time for Idle: 3 of 3 rungs in 50m, from day 1 (was 2 of 3 rungs in 41m 40s, from day 1).',
    );
  });

  test('is measured by targets', () => {
    const targets = [
      { key: 'a', metric: 'rungs', event: 'Fair', policy: 'idle', min: 3 },
      { key: 'b', metric: 'rungs', event: 'Fair', policy: 'idle', atSeconds: 1200, min: 1 },
      { key: 'c', metric: 'slotsCompleted', event: 'Fair', policy: 'idle', min: 2 },
      { key: 'd', metric: 'seconds', city: 'Green', policy: 'idle', max: 3000 },
    ];
    const results = measureTargets(new Resolver(build({ targets })));
    expect(results.map(({ value, met }) => [value, met])).toEqual([
      [2, false],
      [1, true],
      [2, true],
      [3000, true],
    ]);
  });
});

describe('with wallets', () => {
  const rewards = [{ key: 'prize', trigger: 'rung', rung: 'bronze', currency: 'gems', amount: 25 }];

  test('a rung’s reward speeds the campaign from the moment it is won', () => {
    // Prices double at 1 d + 1,000 s and again at 3 d + 1,000 s, by when 5 d + 1,000 of the 8 d of coins are earned.
    expect(play(build(GEMS, { rewards })).seconds).toBe(3 * DAY + 1000 + (3 * DAY - 1000) / 4);
  });

  test('perks work in later occurrences only if they apply, and never in the one in which they are bought', () => {
    const firstRungs = (perksApply) =>
      listOutcomesOf(withEvent(build(GEMS, { rewards }), { perksApply })).map(({ rungs }) => rungs[0].seconds);
    expect(firstRungs(true)).toEqual([1000, 500, 250, 250]);
    expect(firstRungs(false)).toEqual([1000, 1000, 1000, 1000]);
  });

  test('inside it only the rewards that name it pay, and those pay nowhere else', () => {
    const pay = (key, cells) => ({ key, currency: 'gems', ...cells });
    const project = build({
      currencies: GEMS.currencies,
      gates: [{ key: 'late', slot: 'Town2' }],
      policies: [{ key: 'fan', attended: true, advertsPerDay: 3 }],
      rewards: [
        pay('any', { trigger: 'slotCompleted' }),
        pay('green', { trigger: 'slotCompleted', city: 'Green' }),
        pay('stars', { trigger: 'star', slot: 'Green2' }),
        pay('adverts', { trigger: 'advert', city: 'Green' }),
        pay('vips', { trigger: 'vip', slot: 'Green1' }),
        pay('locked', { trigger: 'rung', rung: 'bronze', gate: 'late' }),
      ],
    });
    const vips = { vipPaySeconds: 1e-9, vipMinSeconds: 300, vipMaxSeconds: 500 };
    const resolver = new Resolver(patchRows(project, 'settings', [['', vips]]));
    const { slots } = simulateCampaign(resolver, { policy: 'fan', seconds: 2.5 * DAY });
    expect(
      readLedger(slots).map(({ seconds, address, amount }) => `${Math.round(seconds - DAY)} ${address} ${amount}`),
    ).toEqual([
      ...[
        '0 rewards.adverts 3',
        '400 rewards.vips 1',
        '800 rewards.vips 1',
        '1000 rewards.green 1',
        '1500 rewards.stars 1',
      ],
      ...['2000 rewards.stars 1', '2000 rewards.green 1', '86400 rewards.any 1'],
    ]);
  });
});

describe('the checks', () => {
  const sound = (...parts) => withEvent(build(...parts), { durationSeconds: DAY });
  const paying = (cells) => sound(GEMS, { rewards: [{ key: 'x', currency: 'gems', ...cells }] });

  test('find nothing in a sound event', () => expect(listProblems(sound())).toEqual([]));

  test.each([
    ['warning rungs.gold: No player reaches this rung by the deadline', () => build()],
    [
      'warning rungs.x.slots: No player reaches this rung: it needs 4 slots, and the event has 3',
      () => sound({ rungs: [{ key: 'x', event: 'Fair', slots: 4 }] }),
    ],
    [
      'warning rungs.x.stars: No player reaches this rung: it needs 7 stars, and the event has 6',
      () => sound({ rungs: [{ key: 'x', event: 'Fair', stars: 7 }] }),
    ],
    [
      'error rungs.x.slots: A rung is reached by slots or by stars',
      () => sound({ rungs: [{ key: 'x', event: 'Fair' }] }),
    ],
    [
      'error events.Fair.idOffset: The ID 3 is also used in Town. An offset of 100000 is free',
      () => withEvent(sound(), { idOffset: 2 }),
    ],
    [
      'error events.Fair.durationSeconds: The event lasts 3d, but starts again every 2 days',
      () => withEvent(sound(), { durationSeconds: 3 * DAY }),
    ],
    ['error events.x: The event has no city', () => sound({ events: [{ key: 'x', idOffset: 500 }] })],
    [
      'warning events.Fair.gate: No player enters',
      () => withEvent(sound({ gates: [{ key: 'g', playerLevel: 9 }] }), { gate: 'g' }),
    ],
    ['error gates.g.slot: This slot is in the event', () => sound({ gates: [{ key: 'g', slot: 'Green1' }] })],
    ['error targets.t.event', () => sound({ targets: [{ key: 't', metric: 'rungs', policy: 'idle', min: 1 }] })],
    ['error rewards.x.rung: Choose the rung', () => paying({ trigger: 'rung' })],
    ['error rewards.x.trigger: A reward that names a rung', () => paying({ rung: 'gold' })],
    ['warning rewards.x.city: This reward never pays', () => paying({ trigger: 'rung', rung: 'gold', city: 'Town' })],
  ])('say %s', (start, make) => {
    expect(listProblems(make())).toContainEqual(expect.stringContaining(start));
  });

  test('let a rung pass that only a later occurrence reaches', () => {
    expect(listProblems(build({ modifiers: [{ ...GEAR, condition: 'playerLevel', level: 4 }] }))).toEqual([]);
  });
});

describe('a new event', () => {
  test.each([
    ['a game of one stand', () => buildProject(LEMONADE_STAND)],
    [
      'a game with gems',
      () =>
        buildProject({ ...LEMONADE_STAND, ...GEMS, currencies: [{ key: 'gems', start: 25 }] }, {}, [
          'tycoon',
          'wallets',
        ]),
    ],
    ['the night market', () => readSample('night-market')],
  ])('plays in %s, with no new problem and no ID changed', (_, make) => {
    const before = make();
    const { project, key } = addEvent(before, 'Spring fair');
    const known = listProblems(before);
    expect(listProblems(project).filter((each) => !known.includes(each))).toEqual([]);
    expect(findRenumberings(new Resolver(before), project)).toEqual([]);
    expect(simulateEvent(new Resolver(project), key, { policy: 'active' }).rungs).toHaveLength(4);
  });
});
