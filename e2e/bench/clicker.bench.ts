import { patchRows } from '#core/engine/edits/rows.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { listLives } from '#core/game/simulation/ledger.ts';
import { readSample } from '#core/testing/projects.ts';
import { medianMs, report } from '../support/bench.ts';
import { buildBigClicker } from '../support/big-clicker.ts';

const YEAR_SECONDS = 365 * 86_400;
const few = { runs: 3, warmUps: 1 };

const tour = readSample('world-tour');
const tourMs = await medianMs(() => simulateCampaign(new Resolver(tour), { policy: 'active' }), few);
report('World tour, active, nothing cached', tourMs, 'ms');

const playYear = (project: Project) =>
  simulateCampaign(new Resolver(project), { policy: 'casual', seconds: YEAR_SECONDS });
// A synergy makes every level of the station that it counts change other stations, which is the most work.
for (const hasSynergies of [false, true]) {
  const clicker = buildBigClicker({ hasSynergies });
  const { slots, purchases } = playYear(clicker);
  const what = `A big clicker ${hasSynergies ? 'with 40' : 'without'} synergies`;
  report(`${what}: lives in a year`, listLives(slots).length, '');
  report('Its purchases', purchases, '');
  const yearMs = await medianMs(() => playYear(clicker), { runs: 3, warmUps: 0 });
  report('That year with the planner, nothing cached', yearMs, 'ms');
  report('That ÷ the world tour', yearMs / tourMs, '×', { atMost: 4 });
  const oneLife = patchRows(clicker, 'policies', [['casual', { resetRatio: null }]]);
  report('The same year in one life, nothing cached', await medianMs(() => playYear(oneLife), few), 'ms');
}
