import { error, type Problem } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { slots, templates } from '../progression/tables.ts';
import { messages } from './messages.ts';
import { readPlan } from './plan.ts';
import { findPlanProblems } from './plan-problems.ts';
import { layoutChildTables } from './system-tables.ts';
import { layoutPads, layouts } from './tables.ts';

export function* checkLayouts(resolver: Resolver): Iterable<Problem> {
  for (const { key } of resolver.rows(layouts)) {
    // A wall with a bad cell is missing from the plan, and the gap that it leaves would only be an echo.
    if (!hasBadRows(resolver, key)) yield* findPlanProblems(readPlan(resolver, key));
  }
  for (const slot of resolver.keys(slots.name)) yield* checkPadCount(resolver, slot);
}

export function hasBadRows(resolver: Resolver, layout: string): boolean {
  return resolver.memo(`bad rows of ${layout}`, () =>
    layoutChildTables.some((table) => resolver.rows(table, layout).length < resolver.keys(table.name, layout).length),
  );
}

export function* checkPadCount(resolver: Resolver, slot: string): Iterable<Problem> {
  const layout = resolver.value(slots, slot, 'layout');
  const template = resolver.value(slots, slot, 'template');
  if (!layout || !template) return;
  const pads = resolver.keys(layoutPads.name, layout).length;
  const stations = resolver.keys('stations', template).length;
  if (pads >= stations) return;
  const message = messages.tooFewPads({
    template: resolver.value(templates, template, 'name') ?? template,
    layout: resolver.value(layouts, layout, 'name') ?? layout,
    stations,
    pads,
  });
  yield error(addressOf(slots.name, slot, 'layout'), message);
}
