import { modifiers } from '../economy/modifier-tables.ts';
import { stations, upgrades } from '../economy/tables.ts';
import { compileRule } from '../formula/rules.ts';
import { MAX_AMOUNT } from '../math/portable.ts';
import { cities, slots } from '../progression/tables.ts';
import { addressOf, type CellAddress } from '../project/address.ts';
import type { Json } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import type { Expression } from '../runtime/expression.ts';
import type { Rule } from '../schema/descriptor.ts';
import { Failure } from '../text/failure.ts';
import { messages } from './messages.ts';

const MAX_VALUES_PER_RULE = 1_000_000;

interface RuleCell {
  readonly resolver: Resolver;
  readonly key: string;
  readonly address: string;
  uses(input: string): boolean;
  at(...inputs: number[]): number;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, step) => first + step);
}

function tabulateCookerCost({ resolver, key, address, uses, at }: RuleCell): Json {
  const { template, maxCookers } = resolver.requireRow(stations, key);
  const mostInSlot = resolver.requireRows(stations, template).reduce((sum, station) => sum + station.maxCookers, 0);
  // An input that the rule does not use gets one entry, where it would otherwise repeat it.
  const counts = range(1, uses('cookers') ? maxCookers - 1 : Math.min(1, maxCookers - 1));
  const totals = range(1, uses('totalCookers') ? mostInSlot - 1 : 1);
  const count = counts.length * totals.length;
  if (count > MAX_VALUES_PER_RULE) {
    throw new Failure(messages.tooManyValues({ count, limit: MAX_VALUES_PER_RULE }), { address });
  }
  // A slot never has fewer cookers than one of its stations, and the rule need not have an answer there.
  return counts.map((cookers) => totals.map((total) => at(Math.max(total, cookers), cookers)));
}

function tabulatePlayerLevel({ resolver, at }: RuleCell): Json {
  const levels = [at(0, 0)];
  for (const [citiesDone, city] of resolver.keys(cities.name).entries()) {
    const size = resolver.keys(slots.name, city).length;
    for (const done of range(1, size)) levels.push(at(levels.length, citiesDone + Number(done === size)));
  }
  return levels;
}

function tabulateModifier({ resolver, key, at }: RuleCell): Json {
  const { condition, upgrade, level } = resolver.requireRow(modifiers, key);
  if (condition !== 'upgrade' || upgrade === null) return [at(level ?? 1)];
  return range(1, resolver.requireRow(upgrades, upgrade).maxLevel).map((bought) => at(bought));
}

/** The rules over levels and counts, by `table.column`. They ship as arrays, so a game needs no `pow` to match. */
const TABULATORS: ReadonlyMap<string, (cell: RuleCell) => Json> = new Map([
  [
    'stations.levelCost',
    ({ resolver, key, at }) => range(1, resolver.requireRow(stations, key).maxLevel - 1).map((level) => at(level)),
  ],
  [
    'stations.levelPrice',
    ({ resolver, key, at }) => range(1, resolver.requireRow(stations, key).maxLevel).map((level) => at(level)),
  ],
  ['stations.cookerCost', tabulateCookerCost],
  [
    'upgrades.cost',
    ({ resolver, key, at }) => range(0, resolver.requireRow(upgrades, key).maxLevel - 1).map((level) => at(level)),
  ],
  ['modifiers.value', tabulateModifier],
  ['settings.playerLevel', tabulatePlayerLevel],
]);

function usesInput(node: Expression, input: string): boolean {
  if (typeof node === 'number') return false;
  return 'input' in node ? node.input === input : node.args.some((argument) => usesInput(argument, input));
}

/** A rule as a pack holds it: an array if its inputs are levels or counts, and otherwise its expression tree. */
export function packRule(resolver: Resolver, { table, key, column }: CellAddress, rule: Rule): Json {
  const tabulate = TABULATORS.get(`${table}.${column}`);
  if (!tabulate) return { inputs: rule.inputs, expression: rule.expression };
  const address = addressOf(table, key, column);
  const run = compileRule(rule);
  const at = (...values: number[]) => {
    const value = run(...values);
    if (Math.abs(value) <= MAX_AMOUNT) return value;
    const inputs = rule.inputs.map((name, place) => `${name} = ${values[place]}`).join(', ');
    throw new Failure(messages.noAnswer({ inputs }), { address });
  };
  return tabulate({ resolver, key, address, at, uses: (input) => usesInput(rule.expression, input) });
}
