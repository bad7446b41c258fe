import { patchRows } from '#core/engine/edits/rows.ts';
import { formula, type Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { compileSlot } from '#core/game/economy/compile-slot.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { buildProject, readSample } from '#core/testing/projects.ts';
import { medianMs, percentile, report, retainedMegabytes } from '../support/bench.ts';
import { growModifiers, growUpgrades } from '../support/grow-template.ts';

const [SLOTS, TEMPLATES, STATIONS, LEVELS] = [416, 53, 6, 150];
const count = (length: number) => Array.from({ length }, (_, at) => at);
const cityOf = (slot: number) => Math.floor((slot * 60) / SLOTS);

/** The least that the work can be: a best-payback buyer over typed arrays, with no traffic, formulas, stars or checks. */
function playBareLoop(growth: number): number {
  const costs = Float64Array.from(count(LEVELS), (level) => 10 * growth ** level);
  const gains = Float64Array.from(count(LEVELS), (level) => (level === 0 ? 1.08 : 0.08 * 1.08 ** level));
  const scales = Float64Array.from(count(STATIONS), (station) => 4 ** station);
  let seconds = 0;
  for (let slot = 0; slot < SLOTS; slot++) {
    const levels = new Int32Array(STATIONS);
    const mult = cityOf(slot) <= 21 ? 1 + 0.1 * cityOf(slot) : cityOf(slot) - 18;
    let income = mult;
    for (let bought = 0; bought < STATIONS * LEVELS; bought++) {
      let pick = 0;
      let least = Infinity;
      for (let station = 0; station < STATIONS; station++) {
        const level = levels[station];
        if (level === LEVELS) continue;
        const cost = costs[level] * scales[station];
        const payback = cost / income + cost / (gains[level] * scales[station] * mult);
        if (payback < least) {
          least = payback;
          pick = station;
        }
      }
      const level = levels[pick]++;
      seconds += (costs[level] * scales[pick]) / income;
      income += gains[level] * scales[pick] * mult;
    }
  }
  return seconds;
}

const workload = buildProject(
  {
    cities: count(60).map((city) => ({ key: `c${city}` })),
    templates: count(TEMPLATES).map((template) => ({ key: `t${template}`, maxLevel: LEVELS })),
    slots: count(SLOTS).map((slot) => ({
      key: `s${slot}`,
      city: `c${cityOf(slot)}`,
      template: `t${slot % TEMPLATES}`,
    })),
    dishes: count(TEMPLATES).map((dish) => ({
      key: `d${dish}`,
      price: 6 + dish,
      cookSeconds: 2,
      unlockCost: formula('price * 10'),
    })),
    stations: count(TEMPLATES * STATIONS).map((at) => {
      const template = Math.floor(at / STATIONS);
      return { key: `p${at}`, template: `t${template}`, dish: `d${(template + (at % STATIONS)) % TEMPLATES}` };
    }),
    modifiers: count(5).map((star) => {
      return {
        key: `star${star}`,
        value: 2,
        target: 'ownStation',
        condition: 'stationLevel',
        level: 30 * (star + 1),
        star: true,
      };
    }),
  },
  { stationRatio: 4, levelCostFactor: 10 },
);

const withGrowth = (project: Project, growth: number) =>
  patchRows(project, 'settings', [['', { levelCostGrowth: growth }]]);
const play = (resolver: Resolver, policy = 'active') => simulateCampaign(resolver, { policy });

// The two take turns, so that a busy moment slows both.
const rounds: { loopMs: number; compileMs: number; playMs: number }[] = [];
for (const round of count(16)) {
  const growth = 1.12 + round / 1e4;
  const once = { runs: 1, warmUps: 0 };
  const loopMs = await medianMs(() => playBareLoop(growth), once);
  const fresh = new Resolver(withGrowth(workload, growth));
  const compileMs = await medianMs(() => fresh.keys('slots').map((slot) => compileSlot(fresh, slot)), once);
  const playMs = await medianMs(() => play(fresh), once);
  if (round >= 3) rounds.push({ loopMs, compileMs, playMs });
}
const [loopMs, compileMs, playMs] = (['loopMs', 'compileMs', 'playMs'] as const).map((way) =>
  percentile(
    rounds.map((round) => round[way]),
    0.5,
  ),
);
report('416 slots of 6 × 150 levels: a bare loop', loopMs, 'ms');
report('The same with stars, nothing cached: tables to numbers', compileMs, 'ms');
report('The same with stars, nothing cached: playing', playMs, 'ms');
report('Playing ÷ the bare loop', playMs / loopMs, '×');
report('Both together ÷ the bare loop', (compileMs + playMs) / loopMs, '×', { atMost: 10 });

const tour = readSample('world-tour');
report('World tour, active, nothing cached', await medianMs(() => play(new Resolver(tour)), { runs: 5 }), 'ms');
const resolver = new Resolver(tour);
const afterEdit = (edit: (run: number) => Project) =>
  medianMs((run) => {
    resolver.update(edit(run));
    play(resolver);
  });
report(
  'World tour after a setting changes every slot',
  await afterEdit((run) => withGrowth(tour, 1.1 + run / 1e4)),
  'ms',
);
report(
  'World tour after one dish changes',
  await afterEdit((run) => patchRows(tour, 'dishes', [['lemonade', { price: 7 + run }]])),
  'ms',
);
const heldMegabytes = await retainedMegabytes(() => {
  const held = new Resolver(readSample('world-tour'));
  return [held, ...held.keys('policies').map((policy) => play(held, policy))];
});
report('World tour in memory, played by every policy', heldMegabytes, 'MB', { atMost: 200 });

const market = readSample('night-market');
const playDay = () => simulateCampaign(new Resolver(market), { policy: 'active', seconds: 86_400 });
report('Night market, 24 hours, nothing cached', await medianMs(playDay), 'ms');

for (const [what, grow, few] of [
  ['upgrades', growUpgrades, 100],
  ['modifiers', growModifiers, 500],
] as const) {
  const timeCold = (project: Project) => medianMs(() => play(new Resolver(project)), { runs: 7 });
  const manyMs = await timeCold(grow(10 * few));
  const fewMs = await timeCold(grow(few));
  report(`${10 * few} ${what} on one template, nothing cached`, manyMs, 'ms');
  report(`The same ÷ ${few} ${what}`, manyMs / fewMs, '×', { atMost: 15 });
}
