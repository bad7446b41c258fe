// Clickers small enough that the best order of purchases can be found by trying every state, with arithmetic of its own.
import { createRandom } from '#core/base/math/random.ts';
import { formula } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { buildProject } from '#core/testing/projects.ts';
import { traceSlot } from '../trace.ts';

const THREE = [0, 1, 2];
const MAX_LEVEL = 25;
const BUYERS = ['planner', 'payback', 'cheapest'] as const;

function drawGame(seed: number) {
  const random = createRandom(seed, 0);
  const between = (min: number, max: number) => min + (max - min) * random();
  const level = (min: number, max: number) => Math.floor(between(min, max + 1));
  const generators = THREE.map((at) => ({
    cost: 10 * 8 ** at * between(0.7, 1.4),
    growth: between(1.07, 1.25),
    output: 4 ** at * between(0.7, 1.4),
    milestones: [level(5, 12), level(13, MAX_LEVEL)].map((from) => ({ from, factor: level(2, 4) })),
  }));
  const upgrades = generators.map(({ cost, growth }) => {
    const from = level(1, 20);
    return { from, cost: cost * growth ** from * between(2, 10), factor: level(2, 3) };
  });
  return { generators, upgrades, shared: level(5, 20), synergy: between(0, 0.1) };
}

type SmallGame = ReturnType<typeof drawGame>;

function buildSmallGame({ generators, upgrades, shared, synergy }: SmallGame) {
  return buildProject(
    {
      cities: [{ key: 'Town' }],
      templates: [{ key: 'Mill', maxLevel: MAX_LEVEL, anyOrder: true, stationRatio: 1 }],
      slots: [{ key: 'mill', city: 'Town', template: 'Mill' }],
      dishes: generators.map(({ cost, output }, at) => ({
        key: `d${at}`,
        price: output,
        cookSeconds: 1,
        unlockCost: cost,
      })),
      stations: generators.map(({ growth }, at) => ({
        ...{ key: `g${at}`, template: 'Mill', dish: `d${at}`, levelPrice: formula('level') },
        levelCost: formula(`dish.unlockCost * ${growth} ^ level`),
      })),
      upgrades: upgrades.map(({ from, cost }, at) => ({ key: `u${at}`, station: `g${at}`, requiresLevel: from, cost })),
      modifiers: [
        ...generators.flatMap(({ milestones }, at) =>
          milestones.map(({ from, factor }) => ({
            ...{ key: `m${at}_${from}`, condition: 'stationLevel', station: `g${at}`, level: from },
            ...{ target: 'ownStation', value: factor },
          })),
        ),
        ...upgrades.map(({ factor }, at) => ({
          key: `u${at}`,
          condition: 'upgrade',
          upgrade: `u${at}`,
          target: 'ownStation',
          value: factor,
        })),
        { key: 'shared', condition: 'everyStationLevel', level: shared, value: 2 },
        {
          key: 'synergy',
          target: 'dish',
          dish: 'd2',
          perStation: 'g0',
          value: formula(`1 + ${synergy.toFixed(20)} * count`),
        },
      ],
      policies: BUYERS.map((buyer) => ({ key: buyer, buyer, attended: true })),
    },
    { traffic: false },
    ['tycoon', 'clicker'],
  );
}

/** A state is three levels and three bits. Every purchase leads to a higher number, so one pass finds the best times. */
function findBestSeconds({ generators, upgrades, shared, synergy }: SmallGame, goal: number): number {
  const strides = [8, 8 * (MAX_LEVEL + 1), 8 * (MAX_LEVEL + 1) ** 2];
  const seconds = new Float64Array(8 * (MAX_LEVEL + 1) ** 3).fill(Infinity);
  const spent = new Float64Array(seconds.length);
  const costs = generators.map(({ cost, growth }) =>
    Array.from({ length: MAX_LEVEL }, (_, level) => cost * growth ** level),
  );
  let best = Infinity;
  seconds[strides[0]] = 0;
  for (let state = 0; state < seconds.length; state++) {
    if (seconds[state] === Infinity || spent[state] > goal) continue;
    const levels = strides.map((stride) => Math.floor(state / stride) % (MAX_LEVEL + 1));
    let income = 0;
    for (const at of THREE) {
      let own = generators[at].output * levels[at] * (state & (1 << at) ? upgrades[at].factor : 1);
      for (const { from, factor } of generators[at].milestones) if (levels[at] >= from) own *= factor;
      income += at === 2 ? own * (1 + synergy * levels[0]) : own;
    }
    if (Math.min(...levels) >= shared) income *= 2;
    best = Math.min(best, seconds[state] + (goal - spent[state]) / income);
    const buy = (next: number, cost: number) => {
      seconds[next] = Math.min(seconds[next], seconds[state] + cost / income);
      spent[next] = spent[state] + cost;
    };
    for (const at of THREE) {
      if (levels[at] < MAX_LEVEL) buy(state + strides[at], costs[at][levels[at]]);
      if (!(state & (1 << at)) && levels[at] >= upgrades[at].from) buy(state + (1 << at), upgrades[at].cost);
    }
  }
  return best;
}

/** Each buyer's time to earn half of what all the levels cost ÷ the least time that any order takes. */
export function compareWithBest(seed: number): Record<(typeof BUYERS)[number], number> {
  const game = drawGame(seed);
  const goal =
    game.generators.reduce((sum, { cost, growth }) => sum + (cost * (growth ** MAX_LEVEL - 1)) / (growth - 1), 0) / 2;
  const best = findBestSeconds(game, goal);
  const resolver = new Resolver(buildSmallGame(game));
  const [planner, payback, cheapest] = BUYERS.map((buyer) => {
    // There are no start coins, so what has been earned by a purchase is what has been spent.
    let earned = 0;
    for (const { cost, seconds, incomeBefore } of traceSlot(resolver, 'mill', buyer).purchases) {
      earned += cost;
      if (earned >= goal) return (seconds - (earned - goal) / incomeBefore) / best;
    }
    return Number.NaN;
  });
  return { planner, payback, cheapest };
}
