import { patchRows } from '#core/engine/edits/rows.ts';
import { formula, type Project, type Row } from '#core/engine/project/project.ts';
import { buildProject } from '#core/testing/projects.ts';

const count = (length: number) => Array.from({ length }, (_, at) => at);
const GENERATORS = count(20);
const GROWTH = 1.07;
const firstCost = (generator: number) => 10 * 8 ** generator;
const costAt = (generator: number, level: number) => firstCost(generator) * GROWTH ** level;

type Bought = { upgrade: Row; modifier: Omit<Row, 'key'> };

function listUpgrades(hasSynergies: boolean): Bought[] {
  const own = { target: 'ownStation' };
  const managers = GENERATORS.map((at) => ({
    upgrade: { key: `manager${at}`, station: `g${at}`, cost: 100 * firstCost(at) },
    modifier: { ...own, stat: 'automated', operation: 'add', value: 1 },
  }));
  const tiers = GENERATORS.flatMap((at) =>
    count(39).map((tier) => ({
      upgrade: {
        key: `tier${at}_${tier}`,
        station: `g${at}`,
        cost: 20 * costAt(at, 10 + 30 * tier),
        requiresLevel: 10 + 30 * tier,
        requiresUpgrade: tier === 0 ? null : `tier${at}_${tier - 1}`,
      },
      modifier: { ...own, value: 1.5 },
    })),
  );
  // Without synergies, the same upgrades give a fixed factor.
  const synergies = count(40).map((at) => ({
    upgrade: { key: `synergy${at}`, station: `g${at % 20}`, cost: 50 * costAt(at % 20, at < 20 ? 50 : 300) },
    modifier: hasSynergies
      ? { ...own, perStation: `g${(at + (at < 20 ? 1 : 7)) % 20}`, value: formula('1 + 0.002 * count') }
      : { ...own, value: 2 },
  }));
  const taps = count(20).map((at) => ({
    upgrade: { key: `tap${at}`, cost: costAt(0, 60 * at + 30) },
    modifier: at % 2 === 0 ? { stat: 'tapCoins', value: 5 } : { stat: 'tapShare', operation: 'add', value: 0.01 },
  }));
  const everything = count(140).map((at) => ({
    upgrade: { key: `all${at}`, cost: 200 * costAt(0, 9 * at) },
    modifier: { value: 1.08 },
  }));
  return [...managers, ...tiers, ...synergies, ...taps, ...everything];
}

/**
 * One endless slot of 20 manual generators, 1,000 upgrades (managers, gated tiers, maybe 40 synergies, taps and bonuses for
 * all) and 1,000 milestones. Each `angels` held adds 2% to prices. Every player is a planner who resets.
 */
export function buildBigClicker({ hasSynergies }: { hasSynergies: boolean }): Project {
  const bought = listUpgrades(hasSynergies);
  const project = buildProject(
    {
      cities: [{ key: 'World' }],
      templates: [{ key: 'Works', maxLevel: 2000, anyOrder: true, startsClosed: true, stationRatio: 1 }],
      slots: [{ key: 'works', city: 'World', template: 'Works', endless: true }],
      dishes: GENERATORS.map((at) => ({
        key: `d${at}`,
        price: 0.02 * 5 ** at,
        cookSeconds: 1,
        unlockCost: firstCost(at),
      })),
      stations: GENERATORS.map((at) => ({
        key: `g${at}`,
        template: 'Works',
        dish: `d${at}`,
        manual: true,
        levelCost: formula(`dish.unlockCost * ${GROWTH} ^ level`),
        levelPrice: formula('level'),
      })),
      upgrades: bought.map(({ upgrade }) => upgrade),
      currencies: [{ key: 'angels' }],
      modifiers: [
        { key: 'blessing', perCurrency: 'angels', value: formula('1 + 0.02 * count') },
        ...bought.map(({ upgrade: { key }, modifier }) => ({ key, condition: 'upgrade', upgrade: key, ...modifier })),
        ...count(960).map((at) => ({
          key: `milestone${at}`,
          condition: 'stationLevel',
          station: `g${at % 20}`,
          level: 25 * (1 + Math.floor(at / 20)),
          target: 'ownStation',
          stat: at % 80 < 20 ? 'speed' : 'price',
          value: 2,
        })),
        ...count(40).map((at) => ({
          key: `shared${at}`,
          condition: 'everyStationLevel',
          level: 25 * (at + 1),
          value: 1.1,
        })),
      ],
      resets: [
        { key: 'rebirth', currency: 'angels', cumulative: true, gain: formula('(lifetimeEarned / 1e6) ^ 0.15') },
      ],
    },
    { traffic: false, attendedBonus: 1, tapCoins: 1 },
    ['tycoon', 'clicker', 'wallets', 'prestige'],
  );
  return patchRows(
    project,
    'policies',
    ['active', 'idle', 'casual'].map((key) => [key, { buyer: 'planner', resetRatio: 0.2, resetAtLeast: 5 }]),
  );
}
