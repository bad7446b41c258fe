import type {
  Condition,
  EconomySettings,
  ModifierEconomy,
  SlotEconomy,
  StationEconomy,
  TemplateEconomy,
} from './economy.ts';
import type { Expression } from './expression.ts';
import { type Pack, type PackRow, readRow, readRows } from './pack.ts';

/** What a clicker's pack adds to a row of `economy/slots`. In any other, columns of these names are a designer's own. */
export interface ClickerPlacement extends Pick<TemplateEconomy, 'startsClosed' | 'tapCoins' | 'tapShare'> {
  /** By station. */
  readonly manual: readonly boolean[];
  /** By upgrade. */
  readonly requiresLevel: readonly number[];
  readonly requiresUpgrade: readonly number[];
}

/** A row of `economy/slots`. */
export interface Placement
  extends Partial<ClickerPlacement>,
    Pick<SlotEconomy, 'key' | 'playerLevel' | 'carrySeconds' | 'seatLimit'> {
  readonly stations: readonly string[];
  readonly upgrades: readonly string[];
  readonly effects: readonly string[];
}

/** A row of `economy/effects`. */
export interface Effect extends Omit<ModifierEconomy, 'condition' | 'counter'>, Omit<Condition, 'kind'> {
  readonly modifier: string;
  readonly condition: Condition['kind'];
  /** These three are only in a pack whose modifiers can count. */
  readonly perStation?: number;
  readonly perCurrency?: string;
  readonly value?: { readonly inputs: readonly string[]; readonly expression: Expression } | null;
}

export interface SlotRow extends Pick<SlotEconomy, 'key' | 'id' | 'city' | 'layout' | 'endless'> {
  readonly template: string;
}

interface Rows {
  templates: { startCoins: number; anyOrder: boolean };
  stations: Pick<StationEconomy, 'dish' | 'scale' | 'maxCookers' | 'openCost'> & {
    levelCost: number[];
    levelPrice: number[];
    cookerCost: number[][];
  };
  dishes: { price: number; cookSeconds: number };
  upgrades: { station: string | null; cost: number[] };
}

/** Reads rows as one slot's overrides make them. */
function readInSlot(pack: Pack, slot: string) {
  const overrides = readRows(pack, 'overrides').find((row) => row.slot === slot);
  return <Table extends keyof Rows>(table: Table, key: string) => {
    const own = (overrides?.[table] as PackRow[] | undefined)?.find((row) => row.key === key);
    return (own ?? pack.row(table, key)) as unknown as Rows[Table];
  };
}

function toModifier(effect: Effect): ModifierEconomy {
  const { modifier, stat, operation, totals, stations, star, condition, subject, threshold, groups, item } = effect;
  const when = { kind: condition, subject, threshold, groups, item };
  const { perStation = -1, perCurrency = '', value } = effect;
  const counter = value ? { station: perStation, currency: perCurrency, value: value.expression } : null;
  return { key: modifier, stat, operation, totals, counter, stations, condition: when, star };
}

/** Joins a slot's rows into the very form that the simulator plays. */
export function readSlotEconomy(pack: Pack, key: string): SlotEconomy {
  const { id, city, layout, endless, template } = readRow<SlotRow>(pack, 'tables/slots', key);
  const { mult, costMult } = readRow<{ mult: number; costMult: number }>(pack, 'tables/cities', city);
  const placement = readRow<Placement>(pack, 'economy/slots', key);
  const { playerLevel, carrySeconds, seatLimit, startsClosed = false, tapCoins = 0, tapShare = 0 } = placement;
  const read = readInSlot(pack, key);
  const { startCoins, anyOrder } = read('templates', template);

  const stations = placement.stations.map((station, index): StationEconomy => {
    const { dish, scale, maxCookers, openCost, levelCost, levelPrice, cookerCost } = read('stations', station);
    const { price, cookSeconds } = read('dishes', dish);
    const costs = {
      openCost: index === 0 && !startsClosed ? 0 : openCost,
      levelCosts: levelCost,
      cookerCosts: cookerCost,
    };
    return {
      key: station,
      dish,
      dishPrice: price,
      scale,
      cookSeconds,
      maxLevel: levelPrice.length,
      maxCookers,
      manual: placement.manual?.[index] ?? false,
      levelPrices: levelPrice,
      ...costs,
    };
  });
  const upgrades = placement.upgrades.map((upgrade, index) => {
    const { station, cost } = read('upgrades', upgrade);
    return {
      key: upgrade,
      station: station === null ? null : placement.stations.indexOf(station),
      requiresLevel: placement.requiresLevel?.[index] ?? 1,
      requiresUpgrade: placement.requiresUpgrade?.[index] ?? -1,
      costs: cost,
    };
  });
  const modifiers = placement.effects.map((effect) => toModifier(readRow<Effect>(pack, 'economy/effects', effect)));
  return {
    ...{ key, id, city, layout, endless, playerLevel, mult, costMult, carrySeconds, seatLimit },
    template: { key: template, startCoins, anyOrder, startsClosed, tapCoins, tapShare, stations, upgrades, modifiers },
    settings: pack.settings as unknown as EconomySettings,
  };
}
