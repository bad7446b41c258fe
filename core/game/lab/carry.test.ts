import { expect, test } from 'vitest';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildStalls, listStalls } from '../events/testing/fair.ts';
import { BISTRO, sketchLayout } from '../layout/testing/sketch.ts';
import { findEntryCarry } from '../simulation/campaign.ts';
import { explainIncome } from '../simulation/explain.ts';
import { buildStall, DAILY_GEMS, ROOT_RESET, ROUTE } from '../wallet-system/testing/stall.ts';
import { compareOverTime } from './attention.ts';
import { reportCampaign } from './campaign-report.ts';
import { playSlotsOn } from './earnings.ts';

/** Each slot pays for a level of the perk, so the third is played at four times the prices. */
const PAID = {
  ...ROUTE,
  ...DAILY_GEMS,
  rewards: [{ key: 'won', trigger: 'slotCompleted', currency: 'gems', amount: 25 }],
};

test('attention is weighed with the perks that each player brings, and timed from the start of the slot', () => {
  const project = buildStall(PAID, { attendedBonus: 2 });
  const players = [{ key: 'player', attended: true }, { key: 'idle' }];
  const resolver = new Resolver({ ...project, tables: new Map(project.tables).set('policies', players) });
  const end = compareOverTime(resolver, { slot: 'c', active: 'player', idle: 'idle' }).at(-1);
  expect(end).toMatchObject({ seconds: 25, timeAhead: expect.closeTo(2, 9) });
});

test('a layout in an event earns as it does at the level at which the player enters', () => {
  const incomeWith = (level) => {
    const project = buildStalls(sketchLayout('A', BISTRO), {
      events: [{ key: 'Fair', firstDay: 2, durationSeconds: 9000, idOffset: 9000 }],
      cities: [{ key: 'Town' }, { key: 'Green', event: 'Fair' }],
      slots: [...listStalls('Town', 4), { key: 'tent', city: 'Green', template: 'Stall', layout: 'A' }],
      modifiers: [{ key: 'gear', condition: 'playerLevel', level, value: 2 }],
    });
    return playSlotsOn(new Resolver(project), 'A', 'active')[0].earnings.income;
  };
  expect(incomeWith(4) / incomeWith(50)).toBeCloseTo(2, 9);
});

test('a last life opens nothing after the simulation has ended', () => {
  // The first life lasts 100 s. The second has 30 s, and would open the second station after 50.
  const tables = {
    dishes: [1, 2].map((price, tier) => ({ key: `d${tier}`, tier, price, cookSeconds: 1, unlockCost: 1 })),
    stations: [0, 1].map((at) => ({ key: `s${at}`, template: 'Stall', dish: `d${at}`, scale: 1, openCost: 50 })),
    resets: [{ key: 'retire', currency: 'gems', gain: formula('lifeEarned / 200'), scope: 'campaign' }],
  };
  const report = reportCampaign(new Resolver(buildStall(tables, { endlessSeconds: 130 }, { resetRatio: 1 })), 'player');
  expect(report.slots.map(({ seconds }) => Math.round(seconds))).toEqual([100, 30]);
  expect(report.openings).toEqual([]);
});

test('the reasons for an income have a perk’s level, and the balance that a modifier counts', () => {
  const currencies = [{ key: 'gems' }, { key: 'fame', start: 5 }];
  const modifiers = [...DAILY_GEMS.modifiers, { ...ROOT_RESET.modifiers[0], perCurrency: 'fame' }];
  const resolver = new Resolver(buildStall({ ...PAID, currencies, modifiers }));
  const { income, stations } = explainIncome(resolver, 'c', 'player', 1, findEntryCarry(resolver, 'c', 'player'));
  const [{ priceFactors }] = stations;
  expect(priceFactors.filter(({ modifier }) => modifier)).toMatchObject([
    { address: 'modifiers.signed.value', value: 4, perkLevel: 2 },
    { address: 'modifiers.fame.value', value: 1.5, counted: { table: 'currencies', key: 'fame', count: 5 } },
  ]);
  expect([income, priceFactors.reduce((product, { value }) => product * value, 1)]).toEqual([6, 6]);
});
