import { createWalkSpace, layFloor, listStandingCells, UNREACHED, walkFrom } from './floor.ts';
import { listThings, oncePerPlan, type Thing } from './plan.ts';

/**
 * The pads, customer places and entrances that are cut off. Where walls split a plan, the part that is most like a
 * whole restaurant counts as the restaurant, so that walling off one table flags that table and not everything else.
 */
export const findCutOff = oncePerPlan((plan): readonly Thing[] => {
  const floor = layFloor(plan);
  const space = createWalkSpace(floor);
  const parts: Set<Thing>[] = [];
  const partOfCell = new Int32Array(floor.zones.length);
  const things = listThings(plan, 'entrance', 'pad', 'spot', 'seat');
  for (const thing of things) {
    for (const cell of listStandingCells(floor, thing)) {
      if (space.distances[cell] === UNREACHED) {
        for (const reached of walkFrom(floor, [cell], space).reached) partOfCell[reached] = parts.length;
        parts.push(new Set());
      }
      parts[partOfCell[cell] as number]?.add(thing);
    }
  }
  const scoreOf = (part: Set<Thing>) => {
    const roles = new Set([...part].map(({ kind }) => (kind === 'seat' ? 'spot' : kind)));
    return roles.size * things.length + part.size;
  };
  const main = parts.map((part) => ({ part, score: scoreOf(part) })).sort((a, b) => b.score - a.score)[0]?.part;
  return things.filter((thing) => !main?.has(thing));
});
