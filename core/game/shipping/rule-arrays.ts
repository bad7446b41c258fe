import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Json } from '#core/engine/project/project.ts';
import type { RuleArray, RuleCell } from '#core/tools/pack/packed-system.ts';
import { isCounted, readCounting } from '../economy/counting.ts';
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
  const inputs = values.map((each, place) => `${rule.inputs[place]} = ${each}`).join(', ');
  throw new Failure(messages.noAnswer({ inputs }), { address });
}

/** Costs end before they pass 1e300. Only an endless slot may have such levels, and compiling any other has failed. */
function listLevelCosts({ resolver, key }: Pick<RuleCell, 'resolver' | 'key'>): number[] {
  const { levelCost, maxLevel } = resolver.requireRow(stations, key);
  return tabulateLevels(levelCost, 1, maxLevel - 1, addressOf('stations', key, 'levelCost'), { mayStop: true });
}

function tabulateLevelPrice(cell: RuleCell): Json {
  const count = listLevelCosts(cell).length + 1;
  return tabulateLevels(cell.rule, 1, count, cell.address, { tooLow: economyMessages.zeroFactor });
}

function tabulateCookerCost({ resolver, key, rule, address }: RuleCell): Json {
  const { template, maxCookers } = resolver.requireRow(stations, key);
  const mostInSlot = resolver.requireRows(stations, template).reduce((sum, station) => sum + station.maxCookers, 0);
  return tabulateCookers(rule, maxCookers, mostInSlot, address);
}

function listUpgradeCosts({ resolver, key }: Pick<RuleCell, 'resolver' | 'key'>): number[] {
  const { cost, maxLevel } = resolver.requireRow(upgrades, key);
  return tabulateLevels(cost, 0, maxLevel, addressOf('upgrades', key, 'cost'), { mayStop: true });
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
  const { resolver } = cell;
  const row = resolver.requireRow(modifiers, cell.key);
  const { condition, upgrade, level } = row;
  const counting = readCounting(resolver, row);
  // Its formula ships in `economy/effects`.
  if (isCounted(counting)) return [];
  const isUpgrade = condition === 'upgrade' && upgrade !== null;
  if (!isUpgrade && counting.perkLevels === 0) return [valueAt(cell, level ?? 1)];
  const length = isUpgrade ? listUpgradeCosts({ resolver, key: upgrade }).length : counting.perkLevels;
  return Array.from({ length }, (_, at) => valueAt(cell, at + 1));
}

/** The rules over levels and counts, by `table.column`. */
export const RULE_ARRAYS: ReadonlyMap<string, RuleArray> = new Map([
  ['stations.levelCost', { depth: 1, tabulate: listLevelCosts }],
  ['stations.levelPrice', { depth: 1, tabulate: tabulateLevelPrice }],
  ['stations.cookerCost', { depth: 2, tabulate: tabulateCookerCost }],
  ['upgrades.cost', { depth: 1, tabulate: listUpgradeCosts }],
  ['modifiers.value', { depth: 1, tabulate: tabulateModifier }],
  ['settings.playerLevel', { depth: 1, tabulate: tabulatePlayerLevel }],
]);
