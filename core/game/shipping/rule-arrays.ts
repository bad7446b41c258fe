import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import type { Json } from '#core/engine/project/project.ts';
import type { RuleArray, RuleCell } from '#core/tools/pack/packed-system.ts';
import { tabulateCookers, tabulateLevels } from '../economy/level-tables.ts';
import { messages as economyMessages } from '../economy/messages.ts';
import { modifiers } from '../economy/modifier-tables.ts';
import { stations, upgrades } from '../economy/tables.ts';
import { listCities } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { messages } from './messages.ts';

/** For the rules that, unlike costs and prices, may be 0 or less. */
function valueAt({ rule, address }: RuleCell, ...values: number[]): number {
  const value = compileRule(rule)(...values);
  if (Math.abs(value) <= MAX_AMOUNT) return value;
  const inputs = rule.inputs.map((name, place) => `${name} = ${values[place]}`).join(', ');
  throw new Failure(messages.noAnswer({ inputs }), { address });
}

function tabulateLevelCost({ resolver, key, rule, address }: RuleCell): Json {
  return tabulateLevels(rule, 1, resolver.requireRow(stations, key).maxLevel - 1, address);
}

function tabulateLevelPrice({ resolver, key, rule, address }: RuleCell): Json {
  return tabulateLevels(rule, 1, resolver.requireRow(stations, key).maxLevel, address, economyMessages.zeroFactor);
}

function tabulateCookerCost({ resolver, key, rule, address }: RuleCell): Json {
  const { template, maxCookers } = resolver.requireRow(stations, key);
  const mostInSlot = resolver.requireRows(stations, template).reduce((sum, station) => sum + station.maxCookers, 0);
  return tabulateCookers(rule, maxCookers, mostInSlot, address);
}

function tabulateUpgradeCost({ resolver, key, rule, address }: RuleCell): Json {
  return tabulateLevels(rule, 0, resolver.requireRow(upgrades, key).maxLevel, address);
}

function tabulatePlayerLevel(cell: RuleCell): Json {
  const levels = [valueAt(cell, 0, 0)];
  for (const [citiesDone, city] of listCities(cell.resolver).entries()) {
    const size = cell.resolver.keys(slots.name, city).length;
    for (let done = 1; done <= size; done++)
      levels.push(valueAt(cell, levels.length, citiesDone + Number(done === size)));
  }
  return levels;
}

function tabulateModifier(cell: RuleCell): Json {
  const { condition, upgrade, level } = cell.resolver.requireRow(modifiers, cell.key);
  if (condition !== 'upgrade' || upgrade === null) return [valueAt(cell, level ?? 1)];
  const { maxLevel } = cell.resolver.requireRow(upgrades, upgrade);
  return Array.from({ length: maxLevel }, (_, at) => valueAt(cell, at + 1));
}

/** The rules over levels and counts, by `table.column`. */
export const RULE_ARRAYS: ReadonlyMap<string, RuleArray> = new Map([
  ['stations.levelCost', { depth: 1, tabulate: tabulateLevelCost }],
  ['stations.levelPrice', { depth: 1, tabulate: tabulateLevelPrice }],
  ['stations.cookerCost', { depth: 2, tabulate: tabulateCookerCost }],
  ['upgrades.cost', { depth: 1, tabulate: tabulateUpgradeCost }],
  ['modifiers.value', { depth: 1, tabulate: tabulateModifier }],
  ['settings.playerLevel', { depth: 1, tabulate: tabulatePlayerLevel }],
]);
