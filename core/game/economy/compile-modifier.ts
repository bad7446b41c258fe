import { MAX_AMOUNT } from '#core/base/math/portable.ts';
import { Failure } from '#core/base/text/failure.ts';
import { formatAmount } from '#core/base/text/format.ts';
import { compileRule } from '#core/engine/formula/rules.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Condition, ModifierEconomy } from '#core/runtime/economy.ts';
import { messages } from './messages.ts';
import { type ComboRow, findComboGap, type ModifierRow } from './modifier-rules.ts';
import type { ModifierSource, TemplateSource } from './template-source.ts';

type Menu = TemplateSource['stations'];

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
  { row, combo, slotId }: ModifierSource,
  { stations, upgrades, upgradePlaces }: TemplateSource,
): Trigger[] {
  const threshold = row.level ?? 1;
  switch (row.condition) {
    case 'stationLevel':
      return findStations(stations, (each) => (row.station ?? each.row.key) === each.row.key)
        .filter((subject) => (stations[subject]?.row.maxLevel ?? 0) >= threshold)
        .map((subject) => trigger('stationLevel', { subject, threshold }, subject));
    case 'everyStationLevel':
      return stations.every((each) => each.row.maxLevel >= threshold) ? [trigger(row.condition, { threshold })] : [];
    case 'upgrade': {
      const subject = upgradePlaces.get(row.upgrade) ?? -1;
      const upgrade = upgrades[subject];
      const ownStation = stations.findIndex((each) => each.row.key === upgrade?.station);
      return upgrade ? [trigger('upgrade', { subject }, ownStation, upgrade.maxLevel)] : [];
    }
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

/** The running product or sum of a modifier's value. Its `level` is the upgrade's, or else the one in its own row. */
function accumulate(row: ModifierRow, times: number): number[] {
  const run = compileRule(row.value);
  const isProduct = row.operation === 'multiply';
  // With no tips, no queue or no offline time there is still a game. With no price, speed or cost there is none.
  const mayBeZero = row.stat === 'tipRate' || row.stat === 'queuePlaces' || row.stat === 'offlineCap';
  let total = isProduct ? 1 : 0;
  return Array.from({ length: times }, (_, at) => {
    const level = row.condition === 'upgrade' ? at + 1 : (row.level ?? 1);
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

/** What a row of `modifiers` does in one template. That is nothing if it can never hold there, or has no target. */
export function compileModifier(modifier: ModifierSource, source: TemplateSource): ModifierEconomy[] {
  const { row } = modifier;
  return listTriggers(modifier, source).flatMap(({ condition, ownStation, times }) => {
    const stations = findTargets(row, source.stations, ownStation);
    if (stations?.length === 0) return [];
    const { key, stat, operation } = row;
    const star = row.star && condition.kind === 'stationLevel';
    return { key, stat, operation, totals: accumulate(row, times), stations, condition, star };
  });
}
