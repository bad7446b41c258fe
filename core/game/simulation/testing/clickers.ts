import fc from 'fast-check';
import { between, type Game, games, modifier, station, whole } from './game.ts';

const five = <T>(each: fc.Arbitrary<T>) => fc.array(each, { minLength: 5, maxLength: 5 });
const maybe = (max: number) => fc.option(whole(0, max), { freq: 2 });

const clickerModifier = fc.record({
  plain: modifier,
  stat: fc.constantFrom(null, null, null, null, 'tapCoins', 'tapShare', 'automated'),
  level: whole(1, 8),
  perStation: fc.oneof(fc.constant(null), maybe(4)),
});

/** Small clickers, in which the player has some takings from the start. */
export const clickers: fc.Arbitrary<Game> = fc
  .record({
    base: games,
    stations: fc.array(station, { minLength: 1, maxLength: 5 }),
    upgrades: fc.array(
      fc.record({
        cost: between(20, 300),
        maxLevel: whole(1, 2),
        station: whole(0, 4),
        level: maybe(7),
        after: maybe(5),
      }),
      { minLength: 1, maxLength: 6 },
    ),
    modifiers: fc.array(clickerModifier, { minLength: 4, maxLength: 16, size: 'max' }),
    buyer: fc.constantFrom('planner', 'planner', 'planner', 'payback', 'cheapest'),
    startsClosed: fc.boolean(),
    tapCoins: between(1, 4),
    tapShare: between(0, 0.2),
    manual: five(fc.boolean()),
    isPlain: fc.boolean(),
  })
  .map(({ base, stations, upgrades, modifiers, buyer, startsClosed, tapCoins, tapShare, manual, isPlain }) => ({
    ...base,
    stations,
    upgrades,
    buyer,
    hasLayout: base.hasLayout && !isPlain,
    settings: {
      ...base.settings,
      stationRatio: 1 + base.settings.stationRatio / 8,
      ...(isPlain && { tipRate: 0, maxCookers: 1 }),
    },
    modifiers: modifiers.map(({ plain, stat, level }) => ({ ...plain, level, stat: stat ?? plain.stat })),
    clicker: {
      startsClosed: startsClosed && base.attended,
      tapCoins,
      tapShare,
      manual: manual.map((isManual, at) => isManual && (base.attended || at > 0)),
      requires: upgrades.map(({ level, after }, at) => ({
        level: level === null ? null : level + 1,
        upgrade: after === null || at === 0 ? null : after % at,
      })),
      perStation: modifiers.map(({ perStation }) => (perStation === null ? null : perStation % stations.length)),
    },
  }));

/** Longer ones for the planner, in which most modifiers multiply. It passes over most candidates in those. */
export const longClickers: fc.Arbitrary<Game> = fc
  .tuple(clickers, whole(9, 20), fc.array(whole(0, 9), { minLength: 16, maxLength: 16 }), fc.boolean())
  .map(([game, maxLevel, dice, isPlain]) => ({
    ...game,
    maxLevel,
    buyer: 'planner',
    hasLayout: false,
    settings: { ...game.settings, tipRate: 0, ...(isPlain && { maxCookers: 1 }) },
    modifiers: game.modifiers.map((each, at) => ({
      ...each,
      level: 1 + ((each.level * 7 + dice[at]) % maxLevel),
      ...(dice[at] > 1 && { operation: 'multiply', stat: each.stat === 'speed' ? 'speed' : 'price' }),
      ...(dice[at] === 2 && { strength: -each.strength / 4 }),
      ...(dice[at] > 6 && { condition: 'stationLevel', target: 'ownStation', strength: 2 * each.strength }),
    })),
  }));
