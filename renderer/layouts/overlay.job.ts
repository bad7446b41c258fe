import { checkPadCount, hasBadRows } from '#core/layout/checks.ts';
import { type Plan, readPlan } from '#core/layout/plan.ts';
import { findPlanProblems, type PlanProblem } from '#core/layout/plan-problems.ts';
import { pointOf } from '#core/layout/rect.ts';
import { listSlotsUsing } from '#core/layout/summary.ts';
import { traceTraffic } from '#core/layout/traffic.ts';
import { defineJob } from '../jobs/job.ts';

const HEAT_OPACITIES = [0.12, 0.26, 0.42, 0.6, 0.8];

/** What is drawn over a plan, as SVG path data. */
export interface Overlay {
  readonly problems: readonly PlanProblem[];
  readonly paths: string;
  /** From the least walked cells to the most. */
  readonly heat: readonly { readonly opacity: number; readonly path: string }[];
}

function drawTraffic(plan: Plan, pads: readonly string[]): Omit<Overlay, 'problems'> {
  const { trips, links } = traceTraffic(plan, pads.length > 0 ? pads : undefined);
  const most = trips.reduce((high, count) => Math.max(high, count), 0);
  const heat = HEAT_OPACITIES.map(() => '');
  let paths = '';
  for (const [cell, count] of trips.entries()) {
    if (count === 0) continue;
    const { x, y } = pointOf(cell, plan);
    const link = links[cell] ?? 0;
    if (link & 1) paths += `M${x}.5 ${y}.5h1`;
    if (link & 2) paths += `M${x}.5 ${y}.5v1`;
    // Doorways take most trips. The root keeps the quieter aisles from all looking alike.
    heat[Math.ceil(Math.sqrt(count / most) * heat.length) - 1] += `M${x} ${y}h1v1h-1z`;
  }
  return { paths, heat: HEAT_OPACITIES.map((opacity, step) => ({ opacity, path: heat[step] ?? '' })) };
}

export const overlayJob = defineJob({
  name: 'plan overlay',
  pace: 'quick',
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
