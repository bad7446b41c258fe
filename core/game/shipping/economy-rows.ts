import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { COUNTER_INPUTS, type ModifierEconomy, type TemplateEconomy } from '#core/runtime/economy.ts';
import type { ClickerPlacement, Effect, Placement } from '#core/runtime/slot-economy.ts';
import { isClicker } from '../economy/clicker-tables.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { listEverySlot } from '../progression/slot-view.ts';
import { hasWallets } from '../wallets/compile.ts';

function describeClicker({ startsClosed, tapCoins, tapShare, stations, upgrades }: TemplateEconomy): ClickerPlacement {
  return {
    ...{ startsClosed, tapCoins, tapShare },
    manual: stations.map(({ manual }) => manual),
    requiresLevel: upgrades.map(({ requiresLevel }) => requiresLevel),
    requiresUpgrade: upgrades.map(({ requiresUpgrade }) => requiresUpgrade),
  };
}

function describeCounter({ counter }: ModifierEconomy) {
  const value = counter && { inputs: COUNTER_INPUTS, expression: counter.value };
  return { perStation: counter?.station ?? -1, perCurrency: counter?.currency ?? '', value };
}

/** What the simulator works out beyond the tables, so that no game has to: walks, seats and where modifiers act. */
export function listEconomyRows(resolver: Resolver): { slots: Placement[]; effects: Effect[] } {
  const byContent = new Map<string, Effect>();
  const counts = new Map<string, number>();
  const clicks = isClicker(resolver);
  const mayCount = clicks || hasWallets(resolver);
  const keyOfEffect = (compiled: ModifierEconomy) => {
    const { key: modifier, stat, operation, totals, stations, condition, star } = compiled;
    const { kind, subject, threshold, groups, item } = condition;
    const fields = {
      modifier,
      stat,
      operation,
      totals,
      stations,
      condition: kind,
      subject,
      threshold,
      groups,
      item,
      star,
      ...(mayCount && describeCounter(compiled)),
    };
    const content = JSON.stringify(fields);
    if (!byContent.has(content)) {
      counts.set(modifier, (counts.get(modifier) ?? 0) + 1);
      byContent.set(content, { key: `${modifier}.${counts.get(modifier)}`, ...fields });
    }
    return (byContent.get(content) as Effect).key;
  };

  const byTemplate = new Map<TemplateEconomy, string[]>();
  const slots = listEverySlot(resolver).map((key): Placement => {
    const { template, playerLevel, carrySeconds, seatLimit } = compileSlot(resolver, key);
    const effects = byTemplate.get(template) ?? template.modifiers.map(keyOfEffect);
    byTemplate.set(template, effects);
    const stations = template.stations.map((station) => station.key);
    const upgrades = template.upgrades.map((upgrade) => upgrade.key);
    return {
      key,
      stations,
      upgrades,
      effects,
      playerLevel,
      carrySeconds,
      seatLimit,
      ...(clicks && describeClicker(template)),
    };
  });
  return { slots, effects: [...byContent.values()] };
}
