import { addressOf } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Purchase, Stat } from '#core/runtime/economy.ts';
import {
  countTapsPerSecond,
  findCapacity,
  findKitchenRate,
  findMeanPrice,
  findTapPay,
  findVipShare,
  findWorkingValue,
  type Rates,
} from '#core/runtime/income.ts';
import { countHolds, readCount } from '#core/runtime/modifiers.ts';
import type { Restaurant } from '#core/runtime/restaurant.ts';
import { blameOverrides, findAddressInSlot } from '../economy/compile-slot.ts';
import { preparePlay } from './campaign.ts';
import { countOwned, locatePurchase } from './purchases.ts';
import { type PlayOptions, SlotPlay } from './slot-play.ts';

export type FactorKind =
  | 'dishPrice'
  | 'scale'
  | 'levelPrice'
  | 'cityMult'
  | 'cookers'
  | 'cookSeconds'
  | 'carrySeconds'
  | 'unattended'
  | 'seatLimit'
  | 'traffic'
  | 'tipRate'
  | 'vipShare'
  | 'tapsPerSecond'
  | 'tapCoins'
  | 'tapShare'
  | 'noManager'
  | 'baseCost'
  | 'cityCostMult'
  | 'modifier';

/** One number that goes into the income, with the cell that it comes from. */
export interface Factor {
  readonly kind: FactorKind;
  readonly value: number;
  /** What is added by modifiers is added to a base of 1, or to the cookers, the tip rate or a tap's pay, before any multiplying. */
  readonly operation: 'multiply' | 'add';
  readonly address: string;
  /** The modifier's key, for that kind. */
  readonly modifier?: string;
  /** What the modifier's value follows: a perk's level, and a station's level or a balance. */
  readonly perkLevel?: number;
  readonly counted?: { readonly table: 'stations' | 'currencies'; readonly key: string; readonly count: number };
}

export interface StationFactors {
  readonly key: string;
  readonly dish: string;
  readonly level: number;
  readonly price: number;
  readonly cycleSeconds: number;
  /** Dishes a second with the player there. It is 0 for a manual station that nobody attends. */
  readonly rate: number;
  /** Its part of the slot's income. */
  readonly income: number;
  readonly priceFactors: readonly Factor[];
  readonly cookerFactors: readonly Factor[];
  /** Cook time, the speed modifiers that divide it, and carry time. */
  readonly cycleFactors: readonly Factor[];
}

/** What the player is saving for. */
export interface Saving extends Purchase {
  /** Of the station or the upgrade. */
  readonly key: string;
  /** The station's level, its cookers or the upgrade's level afterwards. */
  readonly level: number;
  readonly cost: number;
  readonly costFactors: readonly Factor[];
}

/** Why income is what it is at one moment. Income is `kitchenValue` times each of `salesFactors`. */
export interface Explanation extends Rates {
  readonly seconds: number;
  readonly isPresent: boolean;
  /** The open stations. */
  readonly stations: readonly StationFactors[];
  /** The sum of each station's rate × price. */
  readonly kitchenValue: number;
  /** What holds sales below the kitchen's rate: being unattended, the seats, and traffic that is catching up. */
  readonly salesFactors: readonly Factor[];
  readonly tipFactors: readonly Factor[];
  readonly vipFactors: readonly Factor[];
  /** Coins a second: `tapFactors` × (`tapCoinFactors` + `tapShareFactors` × income). */
  readonly taps: number;
  readonly tapFactors: readonly Factor[];
  readonly tapCoinFactors: readonly Factor[];
  readonly tapShareFactors: readonly Factor[];
  readonly saving: Saving | undefined;
}

function listModifiers(restaurant: Restaurant, stat: Stat, station: number): Omit<Factor, 'kind'>[] {
  const { wiring, economy } = restaurant;
  return wiring.listInForce().flatMap((wire) => {
    const { modifier } = wire;
    if (modifier.stat !== stat || modifier.stations?.includes(station) === false) return [];
    const { key, operation, counter, condition } = modifier;
    const counted = counter && {
      table: counter.station >= 0 ? ('stations' as const) : ('currencies' as const),
      key: economy.template.stations[counter.station]?.key ?? counter.currency,
      count: readCount(counter, restaurant),
    };
    return {
      ...{ value: wiring.readAmount(wire), operation, modifier: key, address: addressOf('modifiers', key, 'value') },
      ...(counted && { counted }),
      ...(condition.kind === 'perk' && { perkLevel: countHolds(modifier, restaurant) }),
    };
  });
}

/** Plays a slot up to a moment, and reads the factors from the simulator's own state. Throws a Failure. */
export function explainIncome(
  resolver: Resolver,
  slot: string,
  policy: string,
  seconds: number,
  given: PlayOptions = {},
): Explanation {
  const { economy, player, options } = preparePlay(resolver, slot, policy, { ...given, stopSeconds: seconds });
  const play = new SlotPlay(economy, player, options);
  blameOverrides(resolver, slot, () => play.run());
  const { follower, attention } = play;
  const restaurant = follower.buildRestaurant();
  const kitchenValue = findWorkingValue(restaurant, attention);
  const rates = play.findRatesAt(play.seconds);

  const factor = (kind: FactorKind, value: number, address: string, operation: Factor['operation'] = 'multiply') => ({
    kind,
    value,
    operation,
    address: findAddressInSlot(resolver, slot, address),
  });
  const bonuses = (stat: Stat, station = -1): Factor[] =>
    listModifiers(restaurant, stat, station).map((each) => ({
      ...each,
      ...factor('modifier', each.value, each.address, each.operation),
    }));
  const layout = addressOf('layouts', economy.layout ?? '');

  const stations = restaurant.stations.flatMap((station, index): StationFactors | [] => {
    const { level, price, cycleSeconds } = station;
    const isIdle = !(attention.attended || station.isAutomated);
    const rate = isIdle ? 0 : station.rate;
    const { key, dish, dishPrice, scale, cookSeconds } = station.economy;
    if (level === 0) return [];
    const priceFactors = [
      factor('dishPrice', dishPrice, addressOf('dishes', dish, 'price')),
      factor('scale', scale, addressOf('stations', key, 'scale')),
      factor('levelPrice', station.levelPrice, addressOf('stations', key, 'levelPrice')),
      ...bonuses('price', index),
      factor('cityMult', economy.mult, addressOf('cities', economy.city, 'mult')),
    ];
    const cookerFactors = [
      factor('cookers', station.cookers, addressOf('stations', key, 'maxCookers')),
      ...bonuses('cookers', index),
      ...(isIdle ? [factor('noManager', 0, addressOf('stations', key, 'manual'))] : []),
    ];
    const cycleFactors = [
      factor('cookSeconds', cookSeconds, addressOf('dishes', dish, 'cookSeconds')),
      ...bonuses('speed', index),
      ...(economy.layout === null ? [] : [factor('carrySeconds', economy.carrySeconds[index] ?? 0, layout, 'add')]),
    ];
    const income = isIdle || kitchenValue === 0 ? 0 : (rates.income * rate * price) / kitchenValue;
    return { key, dish, level, price, cycleSeconds, rate, income, priceFactors, cookerFactors, cycleFactors };
  });

  const explainCost = ({ kind, index }: Purchase): Saving => {
    const { key, address } = locatePurchase(economy.template, { kind, index });
    const station = kind === 'upgrade' ? (economy.template.upgrades[index]?.station ?? -1) : index;
    const cost = restaurant.costOf({ kind, index });
    const multiplier = restaurant.findCostFactor(station < 0 ? null : station);
    const costFactors = [
      factor('baseCost', cost / multiplier, address),
      ...bonuses('cost', station),
      factor('cityCostMult', economy.costMult, addressOf('cities', economy.city, 'costMult')),
    ];
    return { kind, index, key, level: countOwned(restaurant, { kind, index }) + 1, cost, costFactors };
  };

  const [kitchenRate, capacity] = [findKitchenRate(restaurant, attention), findCapacity(restaurant, attention)];
  const salesFactors = [
    factor(
      'unattended',
      kitchenRate / (attention.attended ? restaurant.kitchenRate : restaurant.autoRate),
      'settings.attendedBonus',
    ),
    factor('seatLimit', capacity / kitchenRate, layout),
    factor('traffic', rates.income / (capacity * findMeanPrice(restaurant, attention)), 'settings.trafficSeconds'),
  ].filter(({ value }) => value < 1 - 1e-12);
  const { settings, template } = economy;
  const taps = countTapsPerSecond(attention) * findTapPay(restaurant, rates.income);
  const explainTap = (stat: 'tapCoins' | 'tapShare') =>
    taps > 0 && restaurant[stat] > 0 ? [factor(stat, template[stat], `settings.${stat}`), ...bonuses(stat)] : [];
  const tapsAddress = addressOf('policies', policy, 'tapsPerSecond');
  return {
    ...rates,
    seconds: play.seconds,
    isPresent: !play.absence,
    stations,
    kitchenValue,
    salesFactors,
    saving: follower.savingFor && explainCost(follower.savingFor),
    tipFactors: rates.tips > 0 ? [factor('tipRate', settings.tipRate, 'settings.tipRate'), ...bonuses('tipRate')] : [],
    taps,
    tapFactors: taps > 0 ? [factor('tapsPerSecond', attention.tapsPerSecond, tapsAddress)] : [],
    tapCoinFactors: explainTap('tapCoins'),
    tapShareFactors: explainTap('tapShare'),
    vipFactors: rates.vips > 0 ? [factor('vipShare', findVipShare(settings), 'settings.vipPaySeconds')] : [],
  };
}
