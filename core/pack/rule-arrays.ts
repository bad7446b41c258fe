import { tabulateCookers, tabulateLevels } from '../economy/level-tables.ts';
import { messages as economyMessages } from '../economy/messages.ts';
import { modifiers } from '../economy/modifier-tables.ts';
import { stations, upgrades } from '../economy/tables.ts';
import { compileRule } from '../formula/rules.ts';
import { MAX_AMOUNT } from '../math/portable.ts';
import { cities, slots } from '../progression/tables.ts';
import { addressOf, type CellAddress } from '../project/address.ts';
import type { Json } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Rule } from '../schema/descriptor.ts';
import { Failure } from '../text/failure.ts';
import { messages } from './messages.ts';

interface RuleCell {
  readonly resolver: Resolver;
  readonly key: string;
  readonly address: string;
  readonly rule: Rule;
}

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
  for (const [citiesDone, city] of cell.resolver.keys(cities.name).entries()) {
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

/** The rules over levels and counts, by `table.column`. They ship as arrays, so a game needs no `pow` to match. */
const TABULATORS: ReadonlyMap<string, { depth: number; tabulate(cell: RuleCell): Json }> = new Map([
  ['stations.levelCost', { depth: 1, tabulate: tabulateLevelCost }],
  ['stations.levelPrice', { depth: 1, tabulate: tabulateLevelPrice }],
  ['stations.cookerCost', { depth: 2, tabulate: tabulateCookerCost }],
  ['upgrades.cost', { depth: 1, tabulate: tabulateUpgradeCost }],
  ['modifiers.value', { depth: 1, tabulate: tabulateModifier }],
  ['settings.playerLevel', { depth: 1, tabulate: tabulatePlayerLevel }],
]);

/** How deep the arrays are as which a column's rule ships. For any other column it is 0. */
export function arrayDepthOf(table: string, column: string): number {
  return TABULATORS.get(`${table}.${column}`)?.depth ?? 0;
}

/** A rule as a pack holds it: an array if its inputs are levels or counts, and otherwise its expression tree. */
export function packRule(resolver: Resolver, { table, key, column }: CellAddress, rule: Rule): Json {
  const tabulator = TABULATORS.get(`${table}.${column}`);
  if (!tabulator) return { inputs: rule.inputs, expression: rule.expression };
  const address = addressOf(table, key, column);
  // The checks ask after every edit. The cell is read again inside, so that the memo depends on it.
  return resolver.memo(`packed ${address}`, () =>
    tabulator.tabulate({ resolver, key, address, rule: resolver.cell(table, key, column)?.value as Rule }),
  );
}
