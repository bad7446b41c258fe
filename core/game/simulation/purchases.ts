import { countLeading } from '#core/base/math/bisect.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Wire } from '#core/runtime/circuit.ts';
import type { Purchase, TemplateEconomy } from '#core/runtime/economy.ts';
import { listPurchases, type Restaurant } from '#core/runtime/restaurant.ts';
import { Recall } from '../economy/recall.ts';

/** A purchase that was made. Times count from the start of the slot. */
export interface Bought extends Purchase {
  /** The station's level, its cookers or the upgrade's level afterwards. */
  readonly level: number;
  readonly cost: number;
  readonly seconds: number;
  readonly playSeconds: number;
  /** The play time since the purchase before. */
  readonly waitSeconds: number;
  /** Steady income, with the player in the game. */
  readonly incomeBefore: number;
  readonly incomeAfter: number;
}

export interface PurchaseRecord extends Bought {
  /** Of the station or the upgrade. */
  readonly key: string;
  /** The cell behind its cost. */
  readonly address: string;
}

const catalogues = new Recall<readonly Purchase[]>(1);

export function recallPurchases(template: TemplateEconomy): readonly Purchase[] {
  return catalogues.get(template, '', () => listPurchases(template));
}

const swaying = new Recall<ReadonlySet<number>>(1);

/** The upgrades that put another on offer, or change what something costs. */
export function recallSwaying(template: TemplateEconomy): ReadonlySet<number> {
  return swaying.get(template, '', () => {
    const discounts = template.modifiers.filter(
      ({ stat, condition }) => stat === 'cost' && condition.kind === 'upgrade',
    );
    const required = template.upgrades.map(({ requiresUpgrade }) => requiresUpgrade);
    return new Set([...required, ...discounts.map(({ condition }) => condition.subject)]);
  });
}

const COST_COLUMNS = { open: 'openCost', level: 'levelCost', cooker: 'cookerCost', upgrade: 'cost' } as const;

export function locatePurchase(template: TemplateEconomy, { kind, index }: Purchase): { key: string; address: string } {
  const table = kind === 'upgrade' ? 'upgrades' : 'stations';
  const key = template[table][index]?.key ?? '';
  return { key, address: addressOf(table, key, COST_COLUMNS[kind]) };
}

export function recordPurchase(template: TemplateEconomy, bought: Bought): PurchaseRecord {
  return Object.assign(locatePurchase(template, bought), bought);
}

export function countOwned(restaurant: Restaurant, { kind, index }: Purchase): number {
  if (kind === 'upgrade') return restaurant.upgradeLevels[index] as number;
  const station = restaurant.stationAt(index);
  return kind === 'cooker' ? station.cookers : station.level;
}

/** Rounding in the last digits is no loss. */
export function lowersIncome(incomeBefore: number, incomeAfter: number): boolean {
  return incomeAfter < incomeBefore * (1 - 1e-9);
}

/** The keys of the star modifiers that a station has won with the level at which it stands. */
export function listStarsJustWon(restaurant: Restaurant, index: number): string[] {
  const { level } = restaurant.stationAt(index);
  const stars: string[] = [];
  const wires = restaurant.wiring.circuit.onStations[index]?.level ?? [];
  for (let at = countLeading(wires, ({ threshold }) => threshold < level); at < wires.length; at++) {
    const { modifier, threshold } = wires[at] as Wire;
    if (threshold > level) break;
    if (modifier.star) stars.push(modifier.key);
  }
  return stars;
}
