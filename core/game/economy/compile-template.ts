import { addressOf } from '#core/engine/project/address.ts';
import type { StationEconomy, TemplateEconomy } from '#core/runtime/economy.ts';
import { compileModifier } from './compile-modifier.ts';
import { requireAmount, tabulateCookers, tabulateLevels } from './level-tables.ts';
import { messages } from './messages.ts';
import { shapeTemplate } from './one-shape.ts';
import type { TemplateSource } from './template-source.ts';

function compileStations({ stations, startsClosed }: TemplateSource, mayStop: boolean): StationEconomy[] {
  const slotMaxCookers = stations.reduce((sum, { row }) => sum + row.maxCookers, 0);
  // Stations mostly share their rules, and then share the arrays too.
  const known = new Map<string, unknown>();
  const share = <T>(id: string, make: () => T) => (known.get(id) ?? known.set(id, make()).get(id)) as T;

  return Array.from(stations, ({ row, dish, manual }, index) => {
    const { key, scale, maxCookers, levelCost, levelPrice, cookerCost } = row;
    const at = (column: string) => addressOf('stations', key, column);
    const openCost =
      index === 0 && !startsClosed ? 0 : requireAmount(row.openCost, at('openCost'), () => messages.onOpening);
    const levelCosts = tabulateLevels(levelCost, 1, row.maxLevel - 1, at('levelCost'), { mayStop });
    const maxLevel = levelCosts.length + 1;
    return {
      key,
      dish: dish.key,
      dishPrice: dish.price,
      scale,
      cookSeconds: dish.cookSeconds,
      maxLevel,
      maxCookers,
      manual,
      openCost,
      levelCosts,
      levelPrices: share(`${maxLevel} price ${JSON.stringify(levelPrice.expression)}`, () =>
        tabulateLevels(levelPrice, 1, maxLevel, at('levelPrice'), { tooLow: messages.zeroFactor }),
      ),
      cookerCosts: share(`${maxCookers} cookers ${JSON.stringify(cookerCost.expression)}`, () =>
        tabulateCookers(cookerCost, maxCookers, slotMaxCookers, at('cookerCost')),
      ),
    };
  });
}

/**
 * Works every rule out into arrays. A free, negative or overflowing amount throws a Failure with its address, except
 * that in an endless slot the levels stop where their cost would overflow.
 */
export function compileTemplateSource(source: TemplateSource, isEndless: boolean): TemplateEconomy {
  const { key, startCoins, anyOrder } = source.template;
  const { tapCoins, tapShare } = source.taps;
  const stations = compileStations(source, isEndless);
  const upgrades = Array.from(source.upgrades, ({ key, station, cost, maxLevel, requiresLevel, requiresUpgrade }) => ({
    key,
    station: station === null ? null : stations.findIndex((each) => each.key === station),
    requiresLevel: requiresLevel ?? 1,
    requiresUpgrade: source.upgradePlaces.get(requiresUpgrade ?? null) ?? -1,
    costs: tabulateLevels(cost, 0, maxLevel, addressOf('upgrades', key, 'cost'), { mayStop: isEndless }),
  }));
  const modifiers = source.modifiers.flatMap((modifier) => compileModifier(modifier, source, { stations, upgrades }));
  const { startsClosed } = source;
  return shapeTemplate({ key, startCoins, anyOrder, startsClosed, tapCoins, tapShare, stations, upgrades, modifiers });
}
