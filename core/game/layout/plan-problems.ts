import { error, type Problem, warning } from '#core/engine/checks/problem.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { DOORWAY, type Floor, layFloor, OUTSIDE } from './floor.ts';
import { describeThing, messages } from './messages.ts';
import { addressOfThing, listThings, oncePerPlan, type Plan, type Thing } from './plan.ts';
import { findCutOff } from './reach.ts';
import {
  coverCells,
  intersect,
  isBeside,
  isOnGrid,
  listCells,
  listNeighbours,
  pointOf,
  type Rect,
  rectOf,
} from './rect.ts';

export interface PlanProblem extends Problem {
  /** Where to draw it. Empty if it concerns the plan as a whole. */
  readonly cells: readonly Rect[];
}

function drawnOn(cells: readonly Rect[], problem: Problem): PlanProblem {
  return { ...problem, cells: cells.map(rectOf) };
}

/** Everything wrong with one plan, whoever uses it. */
export const findPlanProblems = oncePerPlan((plan): readonly PlanProblem[] => {
  const misplaced = [...checkBounds(plan), ...checkOverlaps(plan), ...checkOwners(plan)];
  // A seat inside a wall cannot be reached either, but one message is enough.
  const faulted = new Set(misplaced.map(({ address }) => address));
  const cutOff = findCutOff(plan)
    .filter((thing) => !faulted.has(addressOfThing(thing)))
    .map((thing) => drawnOn([thing], error(addressOfThing(thing), messages.cutOff({ thing: describeThing(thing) }))));
  return [...misplaced, ...checkBoundary(plan), ...checkZones(plan), ...cutOff, ...checkEssentials(plan)];
});

function* checkEssentials(plan: Plan): Iterable<PlanProblem> {
  const address = addressOf('layouts', plan.key);
  if (listThings(plan, 'spot', 'seat').length === 0) yield drawnOn([], error(address, messages.noCustomers));
  if (listThings(plan, 'entrance').length === 0) yield drawnOn([], error(address, messages.noEntrance));
}

function* checkBounds(plan: Plan): Iterable<PlanProblem> {
  const { width, height, zones } = layFloor(plan);
  for (const thing of plan.things) {
    const needsFloor = ['pad', 'spot', 'table', 'seat'].includes(thing.kind);
    if (!isOnGrid(thing, plan)) {
      yield drawnOn(
        [thing],
        error(addressOfThing(thing), messages.offGrid({ thing: describeThing(thing), width, height })),
      );
    } else if (needsFloor && listCells(thing, plan).some((cell) => zones[cell] === OUTSIDE)) {
      yield drawnOn([thing], error(addressOfThing(thing), messages.offFloor({ thing: describeThing(thing) })));
    }
  }
}

/** Walls may cross walls, and a zone's areas each other. Floor may run under anything. */
function* checkOverlaps(plan: Plan): Iterable<PlanProblem> {
  const [areas, standing] = [new Map<number, Thing>(), new Map<number, Thing>()];
  const nameZone = ({ zone = '' }: Thing) => plan.zones.find(({ key }) => key === zone)?.name ?? zone;
  for (const thing of plan.things) {
    const layer = thing.kind === 'area' ? areas : standing;
    let other: Thing | undefined;
    for (const cell of listCells(thing, plan)) {
      const there = layer.get(cell);
      if (!there) layer.set(cell, thing);
      else if (thing.kind === 'area' ? there.zone !== thing.zone : thing.kind !== 'wall') other ??= there;
    }
    const shared = other && intersect(thing, other);
    if (!other || !shared) continue;
    const message =
      thing.kind === 'area'
        ? messages.zonesOverlap({ zone: nameZone(thing), other: nameZone(other), x: shared.x, y: shared.y })
        : messages.overlap({ thing: describeThing(thing), other: describeThing(other) });
    yield drawnOn([shared], error(addressOfThing(thing), message));
  }
}

function* checkOwners(plan: Plan): Iterable<PlanProblem> {
  const zones = new Set(plan.zones.map(({ key }) => key));
  const tables = new Map(listThings(plan, 'table').map((table) => [table.key, table]));
  for (const thing of plan.things) {
    if (thing.zone === undefined && thing.table === undefined) continue;
    const address = addressOfThing(thing);
    if (thing.zone !== undefined && !zones.has(thing.zone))
      yield drawnOn([thing], error(`${address}.zone`, messages.otherLayout({ key: thing.zone })));
    if (thing.table === undefined) continue;
    const table = tables.get(thing.table);
    if (!table) yield drawnOn([thing], error(`${address}.table`, messages.otherLayout({ key: thing.table })));
    else if (!isBeside(thing, table) && !intersect(thing, table))
      yield drawnOn([thing], warning(address, messages.straySeat({ thing: describeThing(thing) })));
  }
}

/** The cells that need a wall: those outside that floor touches, and floor on the very edge of the grid. */
export function findGaps(plan: Plan): Set<number> {
  const { width, height, zones, isWall } = layFloor(plan);
  const entrances = new Set(listThings(plan, 'entrance').flatMap((entrance) => listCells(entrance, plan)));
  const isOpen = (cell: number) => !isWall[cell] && !entrances.has(cell);
  const gaps = new Set<number>();
  for (let cell = 0; cell < zones.length; cell++) {
    if (zones[cell] === OUTSIDE || !isOpen(cell)) continue;
    const { x, y } = pointOf(cell, plan);
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) gaps.add(cell);
    else for (const next of listNeighbours(cell, plan)) if (zones[next] === OUTSIDE && isOpen(next)) gaps.add(next);
  }
  return gaps;
}

/** One problem for each stretch of missing wall. */
function* checkBoundary(plan: Plan): Iterable<PlanProblem> {
  const gaps = findGaps(plan);
  for (const first of gaps) {
    const stretch = [first];
    gaps.delete(first);
    for (const cell of stretch) {
      const { x, y } = pointOf(cell, plan);
      stretch.push(...listCells({ x: x - 1, y: y - 1, width: 3, height: 3 }, plan).filter((near) => gaps.delete(near)));
    }
    const { x, y } = pointOf(first, plan);
    yield drawnOn(coverCells(stretch, plan), error(addressOf('layouts', plan.key), messages.gap({ x, y })));
  }
}

function* checkZones(plan: Plan): Iterable<PlanProblem> {
  const floor = layFloor(plan);
  const groups = plan.zones.map((_, zone) => new Set([zone]));
  for (const connector of listThings(plan, 'connector')) {
    const joined = listJoinedZones(floor, connector);
    if (joined.length < 2 && isOnGrid(connector, plan)) {
      const message = messages.idleConnector({ thing: describeThing(connector) });
      yield drawnOn([connector], warning(addressOfThing(connector), message));
    }
    const group = new Set(joined.flatMap((zone) => [...(groups[zone] ?? [])]));
    for (const zone of group) groups[zone] = group;
  }

  const areas = listThings(plan, 'area');
  const zones = plan.zones.map((zone, index) => ({
    ...zone,
    group: groups[index] as Set<number>,
    areas: areas.filter((area) => area.zone === zone.key),
  }));
  const main = zones.filter((zone) => zone.areas.length > 0).sort((a, b) => b.group.size - a.group.size)[0];
  for (const { key, name, group, areas } of zones) {
    const address = addressOf('layoutZones', key);
    if (areas.length === 0) yield drawnOn([], warning(address, messages.emptyZone({ zone: name })));
    else if (main && group !== main.group)
      yield drawnOn(areas, error(address, messages.unjoined({ zone: name, other: main.name })));
  }
}

/** Connectors that touch are one passage, as through a thick wall. */
function listJoinedZones(floor: Floor, connector: Thing): number[] {
  const passage = new Set(listCells(connector, floor));
  const joined = new Set<number>();
  for (const cell of passage) {
    for (const next of listNeighbours(cell, floor)) {
      const zone = floor.zones[next] as number;
      if (floor.isWall[next] || zone === OUTSIDE) continue;
      if (zone === DOORWAY) passage.add(next);
      else joined.add(zone);
    }
  }
  return [...joined];
}
