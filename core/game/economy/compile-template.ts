import { addressOf } from '#core/engine/project/address.ts';
import type { StationEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import { compileModifier } from './compile-modifier.ts';
import { requireAmount, tabulateCookers, tabulateLevels } from './level-tables.ts';
import { messages } from './messages.ts';
import type { TemplateSource } from './template-source.ts';

function compileStations({ stations }: TemplateSource): StationEconomy[] {
  const slotMaxCookers = stations.reduce((sum, { row }) => sum + row.maxCookers, 0);
  // Stations mostly share their rules, and then share the arrays too.
  const known = new Map<string, unknown>();
  const share = <T>(id: string, make: () => T) => (known.get(id) ?? known.set(id, make()).get(id)) as T;

  return Array.from(stations, ({ row, dish }, index) => {
    const { key, scale, maxLevel, maxCookers, levelCost, levelPrice, cookerCost } = row;
    const at = (column: string) => addressOf('stations', key, column);
    return {
      key,
      dish: dish.key,
      dishPrice: dish.price,
      scale,
      cookSeconds: dish.cookSeconds,
      maxLevel,
      maxCookers,
      openCost: index === 0 ? 0 : requireAmount(row.openCost, at('openCost'), () => messages.onOpening),
      levelCosts: tabulateLevels(levelCost, 1, maxLevel - 1, at('levelCost')),
      levelPrices: share(`${maxLevel} price ${JSON.stringify(levelPrice.expression)}`, () =>
        tabulateLevels(levelPrice, 1, maxLevel, at('levelPrice'), messages.zeroFactor),
      ),
      cookerCosts: share(`${maxCookers} cookers ${JSON.stringify(cookerCost.expression)}`, () =>
        tabulateCookers(cookerCost, maxCookers, slotMaxCookers, at('cookerCost')),
      ),
    };
  });
}

/** Works every rule out into arrays. A free, negative or overflowing amount throws a Failure with its address. */
export function compileTemplateSource(source: TemplateSource): TemplateEconomy {
  const { key, startCoins, anyOrder } = source.template;
  return {
    key,
    startCoins,
    anyOrder,
    stations: compileStations(source),
    upgrades: Array.from(source.upgrades, ({ key, station, cost, maxLevel }) => ({
      key,
      station: station === null ? null : source.stations.findIndex(({ row }) => row.key === station),
      costs: tabulateLevels(cost, 0, maxLevel, addressOf('upgrades', key, 'cost')),
    })),
    modifiers: source.modifiers.flatMap((modifier) => compileModifier(modifier, source)),
  };
}
