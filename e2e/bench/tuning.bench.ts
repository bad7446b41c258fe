import { createRandom } from '#core/base/math/random.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { measureTargets } from '#core/game/targets/targets.ts';
import { applyFits, fitPacing } from '#core/game/tuning/fit-pacing.ts';
import { listKnobs, turnKnobs } from '#core/game/tuning/knobs.ts';
import { fromShare } from '#core/game/tuning/scale.ts';
import { readSample } from '#core/testing/projects.ts';
import { percentile, report, withWorkspace } from '../support/bench.ts';
import buildFirst from '../support/build-first.ts';

const STARTS = 20;
const PUBLISHED = { incomeAt5m: 38, stovesAt5m: 8, staffAt5m: 3, incomeAt30m: 21_000, stovesAt30m: 34, dishesAt30m: 8 };
const hasPublishedFigures = (targets) =>
  Object.entries(PUBLISHED).every(
    ([key, figure]) => Math.abs(targets.find((target) => target.key === key).value / figure - 1) <= 0.1,
  );

buildFirst();
const market = readSample('night-market');
const knobs = listKnobs(new Resolver(market));
const random = createRandom(2024);
const runs = [];
await withWorkspace(async (workspace) => {
  while (runs.length < STARTS) {
    const start = turnKnobs(
      market,
      knobs,
      knobs.map((knob) => fromShare(knob, random())),
    );
    if (hasPublishedFigures(measureTargets(new Resolver(start)))) continue;
    const folder = workspace.addProject({ files: Object.fromEntries(writeProject(start)) });
    const startMs = performance.now();
    const { json, code } = await workspace.runCli('tune', folder, '--seed', String(runs.length + 1), '--json');
    runs.push({
      seconds: (performance.now() - startMs) / 1000,
      isFitted: hasPublishedFigures(json.targets),
      meetsAll: code === 0,
    });
  }
});
const times = runs.map(({ seconds }) => seconds);
report(
  `random starts over ${knobs.length} knobs with six figures fitted in 30 s`,
  runs.filter(({ isFitted, seconds }) => isFitted && seconds < 30).length,
  '',
  { atLeast: 18 },
);
report('of those starts, with every target of the sample met', runs.filter(({ meetsAll }) => meetsAll).length, '');
report('idlewright tune, median', percentile(times, 0.5), 's');
report('idlewright tune, slowest', Math.max(...times), 's', { atMost: 30 });

// Four rounds, each rising from a breather to a finale, which is nothing like the sample's own curve.
const tour = readSample('world-tour');
const wanted = new Map(
  new Resolver(tour).keys('cities').map((city, at) => [city, 3600 * (1 + Math.floor(at / 15) * 4 + (at % 15) * 1.5)]),
);
const startMs = performance.now();
const fitted = applyFits(tour, fitPacing(tour, 'active', wanted));
report('fitting 60 cities to a drawn curve', (performance.now() - startMs) / 1000, 's');
const { slots } = simulateCampaign(new Resolver(fitted), { policy: 'active' });
const misses = [...wanted].map(([city, seconds]) =>
  Math.abs(slots.reduce((sum, slot) => sum + (slot.city === city ? slot.seconds : 0), 0) / seconds - 1),
);
report('the worst city’s miss, simulated afresh', 100 * Math.max(...misses), '%', { atMost: 10 });
