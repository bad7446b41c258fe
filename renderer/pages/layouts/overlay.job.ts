import { checkPadCount, hasBadRows } from '#core/game/layout/checks.ts';
import { type Plan, readPlan } from '#core/game/layout/plan.ts';
import { findPlanProblems, type PlanProblem } from '#core/game/layout/plan-problems.ts';
import { coverCells, pointOf } from '#core/game/layout/rect.ts';
import { listSlotsUsing } from '#core/game/layout/summary.ts';
import { traceTraffic } from '#core/game/layout/traffic.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';
import { traceRect } from '#renderer/parts/plan/shapes.ts';

const HEAT_OPACITIES = [0.12, 0.26, 0.42, 0.6, 0.8];

/** What is drawn over a plan, as SVG path data. */
export interface Overlay {
  readonly problems: readonly PlanProblem[];
  readonly paths: string;
  /** From the least walked cells to the most. */
  readonly heat: readonly { readonly opacity: number; readonly path: string }[];
}

/** Straight stretches and whole rectangles, so that the window has little to parse. */
function drawTraffic(plan: Plan, pads: readonly string[]): Omit<Overlay, 'problems'> {
  const { trips, links } = traceTraffic(plan, pads.length > 0 ? pads : undefined);
  const most = trips.reduce((high, count) => Math.max(high, count), 0);
  const bands = HEAT_OPACITIES.map((opacity) => ({ opacity, cells: [] as number[] }));
  const ways = [
    { bit: 1, stride: 1, command: 'h' },
    { bit: 2, stride: plan.width, command: 'v' },
  ];
  let paths = '';
  for (const [cell, count] of trips.entries()) {
    if (count === 0) continue;
    // Doorways take most trips. The root keeps the quieter aisles from all looking alike.
    bands[Math.ceil(Math.sqrt(count / most) * bands.length) - 1]?.cells.push(cell);
    const { x, y } = pointOf(cell, plan);
    for (const { bit, stride, command } of ways) {
      const isLinked = (steps: number) => (links[cell + steps * stride] ?? 0) & bit;
      if (isLinked(-1)) continue;
      let length = 0;
      while (isLinked(length)) length++;
      if (length > 0) paths += `M${x}.5 ${y}.5${command}${length}`;
    }
  }
  return {
    paths,
    heat: bands.map(({ opacity, cells }) => ({ opacity, path: coverCells(cells, plan).map(traceRect).join('') })),
  };
}

export const overlayJob = defineJob({
  name: 'plan overlay',
  isQuick: true,
  /** The walks are those from `pads`, or with none from every pad. */
  run(resolver, { layout, pads }: { layout: string; pads: readonly string[] }): Overlay {
    const plan = readPlan(resolver, layout);
    const shortages = listSlotsUsing(resolver, layout).flatMap((slot) => [...checkPadCount(resolver, slot)]);
    const problems = [
      ...(hasBadRows(resolver, layout) ? [] : findPlanProblems(plan)),
      ...shortages.map((problem) => ({ ...problem, cells: [] })),
    ];
    return { problems, ...drawTraffic(plan, pads) };
  },
});
