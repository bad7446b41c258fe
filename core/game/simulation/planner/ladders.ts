import { recallCircuit, type StationWatch } from '#core/runtime/circuit.ts';
import type { TemplateEconomy } from '#core/runtime/economy.ts';
import { Recall } from '../../economy/recall.ts';

/** What the planner looks up about one station, by its level from 0. */
export interface Ladder {
  /** What all its levels up to this one cost, without the opening or any multiplier. */
  readonly spent: Float64Array;
  /** The next level at which it wins something for itself, or 0. */
  readonly nextMilestone: Uint16Array;
  /** The next level at which all stations win something together, or 0. */
  readonly nextShared: Uint16Array;
  /** No level lowers its price. */
  readonly isRising: boolean;
}

function listNext(watch: StationWatch, kind: string, maxLevel: number): Uint16Array {
  const next = new Uint16Array(maxLevel + 1);
  let from = 0;
  for (const { modifier, threshold } of watch.level) {
    if (modifier.condition.kind !== kind || threshold > maxLevel) continue;
    next.fill(threshold, from, threshold);
    from = threshold;
  }
  return next;
}

function listLadders(template: TemplateEconomy): Ladder[] {
  return Array.from(template.stations, ({ maxLevel, levelCosts, levelPrices }, index) => {
    const watch = recallCircuit(template).onStations[index] as StationWatch;
    const spent = new Float64Array(maxLevel + 1);
    for (let level = 2; level <= maxLevel; level++)
      spent[level] = (spent[level - 1] as number) + (levelCosts[level - 2] as number);
    return {
      spent,
      isRising: levelPrices.every((price, at) => price >= (levelPrices[at - 1] ?? 0)),
      nextMilestone: listNext(watch, 'stationLevel', maxLevel),
      nextShared: listNext(watch, 'everyStationLevel', maxLevel),
    };
  });
}

const ladders = new Recall<readonly Ladder[]>(1);

/** By station. */
export function recallLadders(template: TemplateEconomy): readonly Ladder[] {
  return ladders.get(template, '', () => listLadders(template));
}
