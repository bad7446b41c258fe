import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { listSplitTables } from '#core/engine/files/file-layout.ts';
import { parseAddress } from '#core/engine/project/address.ts';
import { findNewKeys } from '#core/engine/project/identity.ts';
import { findRow, isSameJson } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Difference } from '#core/tools/diff/diff-projects.ts';
import { type Plan, readPlan, type Thing, type ThingKind } from '../layout/plan.ts';

/** A layout that is drawn differently. A side is missing if the layout is not there, or its own row is bad. */
export interface LayoutPair {
  readonly key: string;
  readonly before: Plan | undefined;
  readonly after: Plan | undefined;
}

export function pairLayouts(before: Resolver, after: Resolver, differences: readonly Difference[]): LayoutPair[] {
  const newKeys = findNewKeys(before.project.tables.get('layouts') ?? [], after.project.tables.get('layouts') ?? []);
  const oldKeys = new Map([...newKeys].map(([old, key]) => [key, old]));
  const keys = new Set<string>();
  for (const { address } of differences) {
    const { table, key = '' } = parseAddress(address);
    if (table === 'layouts') keys.add(key);
    if (!listSplitTables().some(({ name, folder }) => name === table && folder === 'layouts')) continue;
    for (const { project } of [after, before]) {
      const layout = findRow(project, table, key)?.layout;
      if (typeof layout === 'string') keys.add(newKeys.get(layout) ?? layout);
    }
  }
  const read = (resolver: Resolver, key: string) => {
    const plan = resolver.schema.tables.has('layouts') ? catchFailure(() => readPlan(resolver, key)) : undefined;
    return plan instanceof Failure ? undefined : plan;
  };
  const outline = (plan?: Plan) =>
    plan && [plan.width, plan.height, plan.zones.map(({ kind }) => kind), plan.things.map(describeThing)];
  return [...keys]
    .map((key) => ({ key, before: read(before, oldKeys.get(key) ?? key), after: read(after, key) }))
    .filter((pair) => !isSameJson(outline(pair.before), outline(pair.after)));
}

const describeThing = (thing: Thing) => JSON.stringify(thing);

/** The things of one plan that the other lacks, or has elsewhere. */
export function listOwnThings(plan: Plan, other: Plan): Thing[] {
  const shared = new Set(other.things.map(describeThing));
  return plan.things.filter((thing) => !shared.has(describeThing(thing)));
}

const LETTERS: Readonly<Record<ThingKind, string>> = {
  area: '.',
  wall: '#',
  connector: '+',
  entrance: 'E',
  pad: 'P',
  spot: 'o',
  table: 'T',
  seat: 'h',
};

function sketchPlan(plan: Plan | undefined): string[] {
  if (!plan) return [];
  const cells = Array.from({ length: plan.height }, () => new Array<string>(plan.width).fill(' '));
  for (const { kind, x, y, width, height } of plan.things)
    for (const line of cells.slice(Math.max(0, y), Math.max(0, y + height)))
      line.fill(LETTERS[kind], Math.max(0, x), Math.max(0, x + width));
  return cells.map((line) => line.join(''));
}

/** Both plans in letters, side by side, for where there are no pictures. */
export function sketchPair({ before, after }: LayoutPair): string[] {
  const [left, right] = [sketchPlan(before), sketchPlan(after)];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) =>
    `${(left[at] ?? '').padEnd(before?.width ?? 0)}  |  ${right[at] ?? ''}`.trimEnd(),
  );
}
