import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { playDraftScenario } from '#core/game/market/play-scenario.ts';
import { timeLeg } from '#core/game/market/routes.ts';
import { compileTradeRule } from '#core/game/market/rules.ts';
import { tradeSettings } from '#core/game/market/settings.ts';
import { traders } from '#core/game/market/tables.ts';
import { findTripGold } from '#core/runtime/market-rules.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

const STEPS = 120;

export const scenarioJob = defineJob({
  name: 'market scenario',
  skipsUnfinished: true,
  isQuick: true,
  run: playDraftScenario,
});

/** For each rule set, what a trader earns at every distance along one side of the map. */
export const goldCurvesJob = defineJob({
  name: 'market gold curves',
  isQuick: true,
  run(resolver, traderKey: string) {
    const { mapSize } = resolver.settings(tradeSettings);
    const trader = resolver.requireRow(traders, traderKey);
    const home = { x: 0, y: 0 };
    return resolver.keys('tradeRules').map((key) => {
      const rule = compileTradeRule(resolver, key);
      const trips = Array.from({ length: STEPS }, (_, step) => {
        const far = { x: ((step + 1) * mapSize) / STEPS, y: 0 };
        const gold = findTripGold(rule, trader, home, far, mapSize);
        return { tiles: far.x, gold, goldPerMinute: (gold * 60) / (2 * timeLeg(home, far, trader.tilesPerSecond)) };
      });
      return { key, name: nameOfRow(resolver, 'tradeRules', key), trips };
    });
  },
});
