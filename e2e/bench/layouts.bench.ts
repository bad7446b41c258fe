import { writeProject } from '#core/engine/files/files.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { measureLayout } from '#core/game/layout/measure.ts';
import { buildProject, LEMONADE_STAND } from '#core/testing/projects.ts';
import { FloorPlan } from '../pages/floor-plan.ts';
import { longestTaskMs, medianMs, report, withApp } from '../support/bench.ts';

/** A hall of 128 × 128 with 10 pads, 30 spots, and 320 tables with two seats each: 1,000 things, besides its walls. */
function buildHall() {
  const list = (count: number, stem: string, cellsOf: (at: number) => object) =>
    Array.from({ length: count }, (_, at) => ({ key: `${stem}${at}`, layout: 'Hall', ...cellsOf(at) }));
  const tableAt = (at: number) => ({ x: 5 + (at % 20) * 6, y: 20 + Math.floor(at / 20) * 6 });
  const walls = [
    { x: 0, y: 0, width: 128 },
    { x: 0, y: 1, height: 127 },
    { x: 127, y: 1, height: 127 },
    { x: 1, y: 127, width: 125 },
  ];
  return buildProject({
    ...LEMONADE_STAND,
    slots: [{ key: 'first', city: 'Town', template: 'Stand', layout: 'Hall' }],
    layouts: [{ key: 'Hall', width: 128, height: 128 }],
    layoutZones: list(1, 'zone', () => ({})),
    layoutAreas: list(1, 'area', () => ({ zone: 'zone0', x: 1, y: 1, width: 126, height: 126 })),
    layoutWalls: list(4, 'wall', (at) => walls[at] ?? {}),
    layoutEntrances: list(1, 'entrance', () => ({ x: 126, y: 127 })),
    layoutPads: list(10, 'pad', (at) => ({ x: 10 + at * 10, y: 4, width: 3, height: 3 })),
    layoutSpots: list(30, 'spot', (at) => ({ x: 4 + at * 4, y: 12 })),
    layoutTables: list(320, 'table', tableAt),
    layoutSeats: list(640, 'seat', (at) => ({
      ...tableAt(at >> 1),
      x: tableAt(at >> 1).x + (at % 2 ? 1 : -1),
      table: `table${at >> 1}`,
    })),
  });
}

const hall = buildHall();
report(
  '128 × 128 plan, 1,000 things: resolve and measure',
  await medianMs(() => measureLayout(new Resolver(hall), 'Hall')),
  'ms',
);

await withApp({ files: Object.fromEntries(writeProject(hall)) }, async (page) => {
  const plan = new FloorPlan(page);
  await plan.open();
  await plan.press('Heat map');
  const timeDrag = async (what: string, from: [number, number], to: [number, number]) => {
    await plan.settle();
    const longest = await longestTaskMs(page, async () => {
      await plan.hold(from, to, 60);
      await page.mouse.up();
      await plan.settle();
    });
    if (!(await page.title()).startsWith('•')) throw new Error('The drag changed nothing.');
    report(`128 × 128 plan: longest task over 50 ms, ${what}`, longest, 'ms', { atMost: 50 });
    await plan.type('ControlOrMeta+Z');
  };
  await timeDrag('one pad', [11, 5], [100, 100]);
  await plan.drag([2, 2], [125, 124]);
  await timeDrag('all 1,000 things', [11, 5], [31, 25]);
  await plan.press('Draw walls');
  await timeDrag('drawing walls', [8, 16], [110, 107]);
});
