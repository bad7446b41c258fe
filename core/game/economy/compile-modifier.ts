import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Condition, Counter, ModifierEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import type { Expression } from '#core/runtime/expression.ts';
import { isCounted } from './counting.ts';
import { messages } from './messages.ts';
import { type ComboRow, findComboGap, isLevelled, type ModifierRow, SLOT_WIDE_STATS } from './modifier-rules.ts';
import type { ModifierSource, TemplateSource } from './template-source.ts';

type Menu = TemplateSource['stations'];
type Compiled = Pick<TemplateEconomy, 'stations' | 'upgrades'>;

/** One way in which a modifier comes to hold: its own station if it has one, and how many times it can hold. */
interface Trigger {
  readonly condition: Condition;
  readonly ownStation: number;
  readonly times: number;
}

function trigger(kind: Condition['kind'], details: Partial<Condition> = {}, ownStation = -1, times = 1): Trigger {
  const { subject = -1, threshold = 0, groups = [], item = '' } = details;
  return { condition: { kind, subject, threshold, groups, item }, ownStation, times };
}

function findStations(menu: Menu, matches: (station: Menu[number]) => boolean): number[] {
  return menu.flatMap((station, index) => (matches(station) ? index : []));
}

function listComboTriggers({ rule, count, dishes }: ComboRow, menu: Menu): Trigger[] {
  const column = rule === 'categoriesOpen' ? 'category' : 'key';
  const listed = rule !== 'categoriesOpen' && dishes.length > 0 ? dishes : menu.map(({ dish }) => dish[column]);
  const keys = [...new Set(listed)].filter((key) => key !== null);
  const groups = keys
    .map((key) => findStations(menu, ({ dish }) => dish[column] === key))
    .filter((group) => group.length > 0);
  const threshold = rule === 'dishesOpen' ? keys.length : (count ?? 1);
  if (rule === 'cookersOnDish') return groups.length > 0 ? [trigger('groupCookers', { groups, threshold })] : [];
  return groups.length >= threshold ? [trigger('groupsOpen', { groups, threshold })] : [];
}

function listTriggers(
  { row, counting, combo, slotId }: ModifierSource,
  { stations, upgradePlaces }: TemplateSource,
  compiled: Compiled,
): Trigger[] {
  const threshold = row.level ?? 1;
  switch (row.condition) {
    case 'stationLevel':
      return findStations(stations, (each) => (row.station ?? each.row.key) === each.row.key)
        .filter((subject) => (compiled.stations[subject]?.maxLevel ?? 0) >= threshold)
        .map((subject) => trigger('stationLevel', { subject, threshold }, subject));
    case 'everyStationLevel':
      return compiled.stations.every((each) => each.maxLevel >= threshold)
        ? [trigger(row.condition, { threshold })]
        : [];
    case 'upgrade': {
      const subject = upgradePlaces.get(row.upgrade) ?? -1;
      const upgrade = compiled.upgrades[subject];
      return upgrade ? [trigger('upgrade', { subject }, upgrade.station ?? -1, upgrade.costs.length)] : [];
    }
    case 'perk':
      return [trigger('perk', { item: counting.perk ?? '' }, -1, counting.perkLevels)];
    case 'combo':
      return combo && !findComboGap(combo) ? listComboTriggers(combo, stations) : [];
    case 'slotReached':
      return [trigger('slotReached', { threshold: slotId })];
    case 'playerLevel':
      return [trigger('playerLevel', { threshold })];
    case 'item':
      return [trigger('item', { item: row.item ?? '' })];
    default:
      return [trigger('always')];
  }
}

function findTargets(row: ModifierRow, menu: Menu, ownStation: number): number[] | null {
  if (row.target === 'all') return null;
  if (row.target === 'ownStation') return [ownStation];
  return findStations(menu, ({ dish }) =>
    row.target === 'dish' ? dish.key === row.dish : dish.category === row.category,
  );
}

/** The running product or sum of a modifier's value. Its `level` is the upgrade's or the perk's, or else the one in its own row. */
function accumulate(row: ModifierRow, times: number): number[] {
  const run = compileRule(row.value);
  const isProduct = row.operation === 'multiply';
  // With no tips, taps, queue, managers or offline time there is still a game. With no price, speed or cost there is none.
  const mayBeZero = row.stat === 'automated' || SLOT_WIDE_STATS.includes(row.stat);
  let total = isProduct ? 1 : 0;
  return Array.from({ length: times }, (_, at) => {
    const level = isLevelled(row) ? at + 1 : (row.level ?? 1);
    const value = run(level);
    total = isProduct ? total * value : total + value;
    const isTooLow = isProduct && (mayBeZero ? value < 0 : total <= 0);
    if (Math.abs(total) <= MAX_AMOUNT && !isTooLow) return total;
    const reason = Number.isNaN(total) ? messages.noAnswer : isTooLow ? messages.zeroFactor : messages.overflow;
    throw new Failure(reason({ where: messages.atLevel({ level }), amount: formatAmount(total) }), {
      address: addressOf('modifiers', row.key, 'value'),
    });
  });
}

function fixLevel(node: Expression, level: number): Expression {
  if (typeof node === 'number') return node;
  if ('input' in node) return node.input === 'level' ? level : node;
  return { op: node.op, args: node.args.map((arg) => fixLevel(arg, level)) };
}

function compileCounter({ row, counting }: ModifierSource, { stations }: Compiled): Counter {
  const { expression } = row.value;
  return {
    station: stations.findIndex(({ key }) => key === counting.perStation),
    currency: counting.perCurrency ?? '',
    value: isLevelled(row) ? expression : fixLevel(expression, row.level ?? 1),
  };
}

/**
 * What a row of `modifiers` does in one template. That is nothing if it can never hold there, has no target, or counts
 * a station that is not there.
 */
export function compileModifier(
  modifier: ModifierSource,
  source: TemplateSource,
  compiled: Compiled,
): ModifierEconomy[] {
  const { row, counting } = modifier;
  const counter = isCounted(counting) ? compileCounter(modifier, compiled) : null;
  if (counting.perStation !== null && counter?.station === -1) return [];
  return listTriggers(modifier, source, compiled).flatMap(({ condition, ownStation, times }) => {
    const stations = findTargets(row, source.stations, ownStation);
    if (stations?.length === 0) return [];
    const { key, stat, operation } = row;
    const star = row.star && condition.kind === 'stationLevel';
    const totals = counter
      ? Array.from({ length: times }, () => (operation === 'add' ? 0 : 1))
      : accumulate(row, times);
    return { key, stat, operation, totals, counter, stations, condition, star };
  });
}
