import { formula } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** An endless slot that earns 1 coin a second and has nothing to buy, and a currency. */
const STALL = {
  cities: [{ key: 'Town', mult: 1 }],
  templates: [{ key: 'Stall', maxLevel: 1, startCoins: 0 }],
  dishes: [{ key: 'tea', price: 1, cookSeconds: 1, unlockCost: 1 }],
  stations: [{ key: 'pot', template: 'Stall', dish: 'tea' }],
  slots: [{ key: 'first', city: 'Town', template: 'Stall', endless: true }],
  currencies: [{ key: 'gems', name: 'Gems' }],
};

const PLAIN = { traffic: false, attendedBonus: 1, tipRate: 0, maxCookers: 1, offlineCapSeconds: DAY };

/** The stall with these tables in place of its own, and `player`, who never leaves. */
export function buildStall(tables = {}, settings = {}, player = {}) {
  const systems = 'resets' in tables ? ['tycoon', 'wallets', 'prestige'] : ['tycoon', 'wallets'];
  const policies = [{ key: 'player', attended: true, ...player }];
  return buildProject({ ...STALL, ...tables, policies }, { ...PLAIN, ...settings }, systems);
}

/** Three slots in two cities. Each has one level to buy, for 100 coins. */
export const ROUTE = {
  cities: ['Town', 'Port'].map((key) => ({ key, mult: 1 })),
  templates: [{ key: 'Stall', maxLevel: 2, startCoins: 0 }],
  stations: [{ key: 'pot', template: 'Stall', dish: 'tea', levelCost: 100 }],
  slots: Object.entries({ a: 'Town', b: 'Town', c: 'Port' }).map(([key, city]) => ({ key, city, template: 'Stall' })),
};

/** 10 gems a day, and a perk of two levels at 25 that doubles prices. */
export const DAILY_GEMS = {
  rewards: [{ key: 'daily', trigger: 'day', currency: 'gems', amount: 10 }],
  perks: [{ key: 'sign', name: 'Sign', currency: 'gems', cost: 25, maxLevel: 2 }],
  modifiers: [{ key: 'signed', condition: 'perk', perk: 'sign', value: 2 }],
};

/** A square root of lifetime earnings, each of which adds a tenth to prices. */
export const ROOT_RESET = {
  resets: [{ key: 'retire', currency: 'gems', gain: formula('sqrt(lifetimeEarned / 100)'), cumulative: true }],
  modifiers: [{ key: 'fame', perCurrency: 'gems', value: formula('1 + 0.1 * count') }],
};
