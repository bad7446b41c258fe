import type { SlotEconomy } from './economy.ts';
import { readEvents } from './event-pack.ts';
import type { EventEconomy } from './event-rules.ts';
import { type EventCase, solveEvent } from './event-vectors.ts';
import { listOffers } from './game-views.ts';
import { findCapacity, findOfflineEarnings, findRates, UNATTENDED } from './income.ts';
import type { Side } from './market-rules.ts';
import type { Wealth } from './modifiers.ts';
import { NATIVE_OPERATIONS } from './operations.ts';
import { type Pack, readRows, readRule } from './pack.ts';
import { PackError } from './pack-files.ts';
import { Restaurant } from './restaurant.ts';
import { readSlotEconomy } from './slot-economy.ts';
import { Market } from './trading.ts';
import { TrafficModel } from './traffic.ts';
import { readWalletRules } from './wallet-pack.ts';
import { solveWallet, type WalletCase } from './wallet-vectors.ts';

/** Languages differ in the last digits of `pow` and `exp`. */
const TOLERANCE = 1e-9;

/** The given half of a row of `vectors/restaurants`. */
export interface RestaurantCase {
  readonly slot: string;
  readonly levels: readonly number[];
  readonly cookers: readonly number[];
  readonly upgradeLevels: readonly number[];
  readonly items: readonly string[];
  /** These four are only in a pack that has wallets. */
  readonly perks?: readonly string[];
  readonly perkLevels?: readonly number[];
  readonly currencies?: readonly string[];
  readonly balances?: readonly number[];
  readonly tapsPerSecond: number;
  readonly awaySeconds: number;
  readonly startTraffic: number;
  readonly playSeconds: number;
}

function pairUp(keys: readonly string[] = [], counts: readonly number[] = []): Wealth['perks'] {
  return Object.fromEntries(keys.map((key, at) => [key, counts[at] ?? 0]));
}

/** The expected half. */
export function solveRestaurant(
  economy: SlotEconomy,
  given: RestaurantCase,
  model = new TrafficModel(economy.settings),
  operations = NATIVE_OPERATIONS,
) {
  const { levels, cookers, upgradeLevels, items, tapsPerSecond, awaySeconds, startTraffic, playSeconds } = given;
  const wealth = { perks: pairUp(given.perks, given.perkLevels), balances: pairUp(given.currencies, given.balances) };
  const restaurant = new Restaurant(economy, items, wealth, operations);
  const stations = levels.map((level, at) => ({ level, cookers: cookers[at] ?? 0 }));
  restaurant.restore({ stations, upgradeLevels, items });
  const attention = { attended: true, tapsPerSecond };
  const capacity = findCapacity(restaurant, attention);
  const { income, takings } = findRates(restaurant, attention);
  return {
    prices: restaurant.stations.map(({ price }) => price),
    costs: listOffers(restaurant).map(({ cost }) => cost),
    capacity,
    income,
    takings,
    unattendedIncome: findRates(restaurant, UNATTENDED).income,
    offlinePaid: findOfflineEarnings(restaurant, awaySeconds).paid,
    endTraffic: model.advance(startTraffic, capacity, playSeconds),
    served: model.countServed(startTraffic, capacity, playSeconds),
  };
}

interface RuleCase {
  readonly table: string;
  readonly row: string;
  readonly column: string;
  readonly inputs: readonly number[];
}

function isClose(found: unknown, expected: unknown): boolean {
  if (Array.isArray(found) && Array.isArray(expected))
    return found.length === expected.length && found.every((each, at) => isClose(each, expected[at]));
  return Math.abs((found as number) - (expected as number)) <= TOLERANCE * Math.abs(expected as number);
}

/** Works out every test vector of a pack on this JavaScript engine, and describes those that come out otherwise. */
export function checkVectors(pack: Pack): string[] {
  if (pack.variant !== undefined)
    throw new PackError('variant', 'The vectors hold for the base. Check them on a pack loaded with no variant.');
  const check = <Case>(file: string, solve: (given: Case) => object) =>
    readRows<Case & Record<string, unknown>>(pack, file).flatMap((row) =>
      Object.entries(solve(row))
        .filter(([field, found]) => !isClose(found, row[field]))
        .map(([field, found]) => `${file}, ${row.key}: ${field} is ${found}, and should be ${row[field]}.`),
    );
  return [
    ...check<RestaurantCase>('vectors/restaurants', (given) =>
      solveRestaurant(readSlotEconomy(pack, given.slot), given),
    ),
    ...check<WalletCase>('vectors/wallets', (given) => solveWallet(readWalletRules(pack), given)),
    ...check<EventCase>('vectors/events', (given) => {
      const event = readEvents(pack).events.find(({ key }) => key === given.event) as EventEconomy;
      return solveEvent(event, readSlotEconomy(pack, event.slots[0] as string), given);
    }),
    ...check<RuleCase>('vectors/rules', ({ table, row, column, inputs }) => ({
      value: readRule((table === 'settings' ? pack.settings : pack.row(table, row))[column])(...inputs),
    })),
    ...check<{ resource: string; side: Side; lots: number }>('vectors/trades', ({ resource, side, lots }) =>
      new Market(pack).quote(resource, side, lots),
    ),
  ];
}
