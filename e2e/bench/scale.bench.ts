import { join } from 'node:path';
import { isError } from '#core/engine/checks/problem.ts';
import { patchRows } from '#core/engine/edits/rows.ts';
import { writeProject } from '#core/engine/files/files.ts';
import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { simulateCampaign } from '#core/game/simulation/campaign.ts';
import { readSample } from '#core/testing/projects.ts';
import { buildPack } from '#core/tools/export/build-pack.ts';
import { parseFolder } from '#core/tools/host/disk-project.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { realDisk } from '../../electron/host/disk.ts';
import { writePackFolder } from '../../electron/host/pack-folder.ts';
import { readProjectFolder } from '../../electron/host/project-folder.ts';
import { Grid } from '../pages/grid.ts';
import { Preview } from '../pages/preview.ts';
import { longestTaskMs, percentile, report, retainedMegabytes, withApp } from '../support/bench.ts';
import { growCampaign } from '../support/grow-campaign.ts';
import { redrawMs } from '../support/redraws.ts';
import { Workspace } from '../support/workspace.ts';

const TIMES = 10;
const GOAL = { atMost: 12 };
const STEPS = ['open', 'check', 'simulate', 'export'] as const;

const tour = readSample('world-tour');
const tenTours = growCampaign(tour, TIMES);
const toFiles = (project: Project) => ({ files: Object.fromEntries(writeProject(project)) });
let runs = 0;

/** From the folder to a pack on disk. Each run has costs of its own, so that none finds the last one's work cached. */
async function measure(project: Project) {
  const workspace = new Workspace();
  const folder = workspace.addProject(
    toFiles(patchRows(project, 'settings', [['', { levelCostGrowth: 1.1 + ++runs / 1e6 }]])),
  );
  const figures: Record<string, number> = { cpu: 0, total: 0 };
  async function time<T>(step: (typeof STEPS)[number], work: () => T): Promise<Awaited<T>> {
    const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
    const result = await work();
    const { user, system } = process.cpuUsage(startCpu);
    figures[step] = performance.now() - startMs;
    figures.total += figures[step];
    figures.cpu += (user + system) / 1000;
    return result;
  }
  figures.megabytes = await retainedMegabytes(async () => {
    const disk = await time('open', async () => parseFolder(await readProjectFolder(realDisk, folder)));
    const resolver = new Resolver(disk.stored.project);
    const [error] = (await time('check', () => findProblems(resolver))).filter(isError);
    if (error) throw new Error(`${error.address}: ${error.message.en}`);
    const run = await time('simulate', () => simulateCampaign(resolver, { policy: 'casual' }));
    if (run.slots.length !== rowsOf(project, 'slots').length) throw new Error('The campaign ended early.');
    const pack = await time('export', async () => {
      const built = buildPack(resolver);
      await writePackFolder(realDisk, join(workspace.folder, 'pack'), built.files);
      return built;
    });
    return [disk, resolver, run, pack];
  });
  await workspace.dispose();
  return figures;
}

// A first run warms the engine up, which would otherwise flatter the ratio.
await measure(tour);
const small = await measure(tour);
const large = await measure(tenTours);

function compare(name: string, what: string, unit: string, goal = {}) {
  report(`World tour: ${what}`, small[name], unit);
  report(`Ten times as large: ${what}`, large[name], unit);
  report('  ÷ the world tour', large[name] / small[name], '×', goal);
}
for (const table of ['cities', 'slots', 'templates', 'dishes', 'layouts'])
  report(`Ten times as large: ${table}`, rowsOf(tenTours, table).length, 'rows');
for (const step of STEPS) compare(step, step, 'ms');
compare('total', 'all four', 'ms', GOAL);
compare('cpu', 'all four, processor time', 'ms', GOAL);
compare('megabytes', 'memory held after all four', 'MB', GOAL);

await withApp(toFiles(tenTours), async (page) => {
  const [grid, preview] = [new Grid(page), new Preview(page)];
  await grid.open('dishes');
  await grid.select('lemonade', 'cookSeconds');
  await preview.curve().waitFor();
  // The checks are still running in their worker, as they are for a designer who has just opened it.
  const times: number[] = [];
  const longestMs = await longestTaskMs(page, async () => {
    for (let edit = 0; edit < 8; edit++) {
      await grid.select('lemonade', 'cookSeconds');
      await page.keyboard.type(String(3 + edit));
      times.push(await redrawMs(page, 'Tab', '.series-income path'));
    }
  });
  report('Ten times as large: from an edit to its income curve, median', percentile(times, 0.5), 'ms');
  report('Ten times as large: longest task while editing', longestMs, 'ms', { atMost: 200 });
  report(
    'Ten times as large: longest task while opening the map',
    await longestTaskMs(page, async () => {
      await page.locator('[data-page="world-map"]').click();
      await page.getByRole('main').getByText('San Francisco').first().waitFor();
    }),
    'ms',
    { atMost: 200 },
  );
});
