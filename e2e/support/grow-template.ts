import type { Project } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';

const [STATIONS, LEVELS] = [6, 150];
const count = (length: number) => Array.from({ length }, (_, at) => at);

function buildOneSlot(rows: Parameters<typeof buildProject>[0]): Project {
  return buildProject(
    {
      cities: [{ key: 'city' }],
      templates: [{ key: 'shop', maxLevel: LEVELS }],
      slots: [{ key: 'only', city: 'city', template: 'shop' }],
      dishes: count(STATIONS).map((at) => ({ key: `d${at}`, price: 6 + at, cookSeconds: 2, unlockCost: 60 })),
      stations: count(STATIONS).map((at) => ({ key: `p${at}`, template: 'shop', dish: `d${at}` })),
      ...rows,
    },
    { stationRatio: 4, levelCostFactor: 10 },
  );
}

/** One slot whose upgrades are all bought. They cost from 10 to 1e9, out of row order, and each has a modifier. */
export function growUpgrades(upgrades: number): Project {
  return buildOneSlot({
    upgrades: count(upgrades).map((at) => ({
      key: `u${at}`,
      template: 'shop',
      station: at % 2 === 0 ? `p${(at / 2) % STATIONS}` : null,
      cost: 10 ** (1 + (8 * ((at * 37) % upgrades)) / upgrades),
    })),
    modifiers: count(upgrades).map((at) => ({
      key: `m${at}`,
      template: 'shop',
      condition: 'upgrade',
      upgrade: `u${at}`,
      target: at % 2 === 0 ? 'ownStation' : 'all',
      stat: at % 3 === 0 ? 'speed' : 'price',
      operation: at % 5 === 0 ? 'add' : 'multiply',
      value: (at % 5 === 0 ? 0 : 1) + 10 / upgrades,
    })),
  });
}

/** One slot with milestones spread over its stations and levels. */
export function growModifiers(modifiers: number): Project {
  return buildOneSlot({
    modifiers: count(modifiers).map((at) => ({
      key: `m${at}`,
      template: 'shop',
      condition: 'stationLevel',
      station: `p${at % STATIONS}`,
      level: 2 + ((Math.floor(at / STATIONS) * 37) % (LEVELS - 1)),
      target: at % 5 === 0 ? 'all' : 'ownStation',
      value: 1 + 10 / modifiers,
    })),
  });
}
