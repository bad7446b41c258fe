import { compareWithBest } from '#core/game/simulation/testing/best-order.ts';
import { percentile, report } from '../support/bench.ts';

const games = Array.from({ length: 200 }, (_, seed) => compareWithBest(seed));
for (const buyer of ['planner', 'payback', 'cheapest'] as const) {
  const excess = games.map((game) => 100 * (game[buyer] - 1));
  for (const [name, share] of [
    ['median', 0.5],
    ['90th percentile', 0.9],
    ['worst', 1],
  ] as const)
    report(`${buyer}: slower than the best order, ${name}`, percentile(excess, share), '%');
}
report(
  'Games in which planner is slower than payback',
  games.filter(({ planner, payback }) => planner > payback * (1 + 1e-9)).length,
  '',
);
