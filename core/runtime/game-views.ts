import type { PurchaseKind } from './economy.ts';
import { listPurchases, type Restaurant } from './restaurant.ts';

export interface StationView {
  readonly key: string;
  readonly dish: string;
  /** 0 while it is closed. */
  readonly level: number;
  readonly maxLevel: number;
  readonly isMaxed: boolean;
  readonly cookers: number;
  /** What one dish sells for. */
  readonly price: number;
  /** How long one cooker takes to cook and carry a dish, with the player there. */
  readonly cycleSeconds: number;
  /** It earns with nobody attending: it is not manual, or it has its manager. */
  readonly isAutomated: boolean;
  /** The levels at which it wins its stars. */
  readonly starLevels: readonly number[];
}

export interface Offer {
  readonly kind: PurchaseKind;
  /** Of the station, or of the upgrade. */
  readonly key: string;
  readonly cost: number;
}

/** An upgrade with a level left that is not on offer yet. */
export interface LockedOffer extends Offer {
  /** The station that must first reach `level`, or null if that is not what it waits for. */
  readonly station: string | null;
  readonly level: number;
  /** The upgrade that must first be bought, or null. */
  readonly upgrade: string | null;
}

export function viewStations({ stations, economy }: Restaurant): StationView[] {
  return stations.map(
    ({ economy: { key, dish, maxLevel }, level, cookers, price, cycleSeconds, isAutomated }, index) => {
      const starLevels = economy.template.modifiers
        .filter(({ star, condition }) => star && condition.subject === index)
        .map(({ condition }) => condition.threshold)
        .sort((a, b) => a - b);
      return {
        key,
        dish,
        level,
        maxLevel,
        isMaxed: level >= maxLevel,
        cookers,
        price,
        cycleSeconds,
        isAutomated,
        starLevels,
      };
    },
  );
}

export function listOffers(restaurant: Restaurant): Offer[] {
  const { template } = restaurant.economy;
  return listPurchases(template)
    .filter((purchase) => restaurant.canBuy(purchase))
    .map(({ kind, index }) => ({
      kind,
      key: template[kind === 'upgrade' ? 'upgrades' : 'stations'][index]?.key as string,
      cost: restaurant.costOf({ kind, index }),
    }));
}

/** How many stars a station has won with the level at which it stands. */
export function countStarsJustWon(restaurant: Restaurant, index: number): number {
  const { level } = restaurant.stationAt(index);
  const wires = restaurant.wiring.circuit.onStations[index]?.level ?? [];
  return wires.filter(({ modifier, threshold }) => modifier.star && threshold === level).length;
}

export function listLockedOffers(restaurant: Restaurant): LockedOffer[] {
  const { upgradeLevels, stations, economy } = restaurant;
  const { upgrades } = economy.template;
  return upgrades.flatMap(({ key, costs, station, requiresLevel: level, requiresUpgrade }, index) => {
    const purchase = { kind: 'upgrade', index } as const;
    if (upgradeLevels[index] === costs.length || restaurant.canBuy(purchase)) return [];
    const own = stations[station ?? -1];
    return {
      ...{ kind: purchase.kind, key, cost: restaurant.costOf(purchase), level },
      station: own && own.level < level ? own.economy.key : null,
      upgrade: upgradeLevels[requiresUpgrade] === 0 ? (upgrades[requiresUpgrade]?.key ?? null) : null,
    };
  });
}
