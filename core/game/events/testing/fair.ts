import fc from 'fast-check';
import { formula, type Row } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';

export const DAY = 86_400;

/** A stall earns 1 coin a second and has two levels to buy, each for the city's `costMult` and each with a star. */
export const STALL: Record<string, Row[]> = {
  templates: [{ key: 'Stall', maxLevel: 3, startCoins: 0 }],
  dishes: [{ key: 'tea', price: 1, cookSeconds: 1, unlockCost: 1 }],
  stations: [{ key: 'urn', template: 'Stall', dish: 'tea', maxCookers: 1, levelCost: 1, levelPrice: 1 }],
  modifiers: [2, 3].map((level) => ({
    ...{ key: `star${level}`, stat: 'price', operation: 'multiply', value: 1, target: 'ownStation' },
    ...{ condition: 'stationLevel', level, star: true },
  })),
};

export const PLAIN_SETTINGS = {
  traffic: false,
  attendedBonus: 1,
  tipRate: 0,
  vipPaySeconds: 0,
  offlineCapSeconds: 3840,
};

export const listStalls = (city: string, count: number): Row[] =>
  Array.from({ length: count }, (_, at) => ({ key: `${city}${at + 1}`, city, template: 'Stall' }));

/** Each level of the perk costs 25 gems, and doubles prices. */
export const GEMS: Record<string, Row[]> = {
  currencies: [{ key: 'gems' }],
  perks: [{ key: 'charm', currency: 'gems', cost: 25, maxLevel: 2 }],
  modifiers: [{ key: 'charmed', stat: 'price', operation: 'multiply', value: 2, condition: 'perk', perk: 'charm' }],
};

/** Stalls, with all these rows added. The system `wallets` is on if they have a currency. */
export function buildStalls(...parts: Record<string, Row[]>[]) {
  const tables: Record<string, Row[]> = {};
  for (const [name, rows] of [STALL, ...parts].flatMap((part) => Object.entries(part)))
    tables[name] = [...(tables[name] ?? []), ...rows];
  return buildProject(tables, PLAIN_SETTINGS, ['tycoon', 'events', ...(tables.currencies ? ['wallets'] : [])]);
}

const whole = (min: number, max: number) => fc.integer({ min, max });
/** Costs and visits come in this unit, so that every moment falls on a step of the reference. */
const times = (min: number, max: number) => whole(min, max).map((count) => count * 960);

/** A small campaign with one event, as plain numbers that both the tables and the reference are made from. */
export const fairs = fc.record({
  town: fc.record({ slots: whole(2, 5), cost: times(8, 40) }),
  fair: fc.array(fc.record({ slots: whole(1, 2), cost: times(2, 16) }), { minLength: 1, maxLength: 2 }),
  firstDay: whole(0, 2),
  everyDays: fc.option(whole(2, 3), { freq: 5 }),
  durationSeconds: fc.oneof(times(10, 180), fc.constantFrom(DAY, 2 * DAY)),
  gateLevel: fc.option(whole(1, 3), { freq: 2 }),
  /** From this level on, prices are doubled. */
  gearLevel: whole(2, 6),
  perksApply: fc.boolean(),
  rungs: fc.array(fc.record({ by: fc.constantFrom('slots', 'stars'), count: whole(1, 4), gems: whole(1, 20) }), {
    minLength: 1,
    maxLength: 3,
  }),
  /** For each of these in the event's first city. */
  gems: fc.record({ star: whole(0, 2), slotCompleted: whole(0, 3), cityCompleted: whole(0, 5), day: whole(0, 2) }),
  /** With it, the player stays this long every eight hours. */
  visitSeconds: fc.option(times(4, 20), { freq: 3 }),
});

export type Fair = typeof fairs extends fc.Arbitrary<infer Value> ? Value : never;

export function buildFair(game: Fair) {
  const { town, fair, firstDay, everyDays, durationSeconds, gateLevel, perksApply, rungs, visitSeconds } = game;
  const gate = gateLevel === null ? null : 'fairOpens';
  return buildStalls(GEMS, {
    events: [{ key: 'Fair', firstDay, everyDays, durationSeconds, gate, perksApply, idOffset: 9000 }],
    gates: gate ? [{ key: gate, playerLevel: gateLevel }] : [],
    cities: [
      ...fair.map(({ cost }, at) => ({ key: `Fair${at}_`, event: 'Fair', mult: 1, costMult: cost })),
      { key: 'Town', mult: 1, costMult: town.cost },
    ],
    slots: [...fair.flatMap(({ slots }, at) => listStalls(`Fair${at}_`, slots)), ...listStalls('Town', town.slots)],
    modifiers: [
      { key: 'gear', stat: 'price', operation: 'multiply', value: 2, condition: 'playerLevel', level: game.gearLevel },
    ],
    rungs: rungs.map(({ by, count }, at) => ({ key: `r${at}`, event: 'Fair', [by]: count })),
    rewards: [
      ...rungs.map(({ gems }, at) => ({
        ...{ key: `r${at}`, trigger: 'rung', rung: `r${at}`, currency: 'gems' },
        amount: formula(`${gems} + cityIndex + playerLevel`),
      })),
      ...Object.entries(game.gems).map(([trigger, amount]) => ({
        key: trigger,
        trigger,
        city: 'Fair0_',
        currency: 'gems',
        amount,
      })),
      { key: 'daily', trigger: 'day', currency: 'gems', amount: 3 },
    ],
    policies: [{ key: 'player', buyer: 'cheapest' }],
    visits: (visitSeconds === null ? [] : [0, 1, 2]).map((at) => ({
      ...{ key: `v${at}`, policy: 'player', startSeconds: (at * DAY) / 3, durationSeconds: visitSeconds },
    })),
  });
}
