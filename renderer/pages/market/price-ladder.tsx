import { useState } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatAmount, formatNumber } from '#core/base/text/format.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { compilePriceRule } from '#core/game/market/rules.ts';
import { MAX_LOTS } from '#core/game/market/scenario-tables.ts';
import { priceRules } from '#core/game/market/tables.ts';
import { moveBase, type PriceRule, quoteTrade, type Side } from '#core/runtime/market-rules.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Band, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { NumberInput, Select } from '#renderer/base/controls/fields.tsx';
import { EmptyState, FailureNotice, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { select, useWatched } from '#renderer/base/state/location.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

/** The base price after each number of lots, from `lots` sold to `lots` bought. */
function listBases(rule: PriceRule, lots: number): (readonly [lots: number, base: number])[] {
  const walk = (side: Side) => {
    let base = rule.basePrice;
    return Array.from({ length: lots }, (_, at) => {
      base = moveBase(rule, base, side);
      return [side === 'buy' ? at + 1 : -at - 1, base] as const;
    });
  };
  return [...walk('sell').reverse(), [0, rule.basePrice], ...walk('buy')];
}

function describeLadder(rule: PriceRule, lots: number) {
  const bases = listBases(rule, lots);
  const series: Series[] = [
    { id: 'buy', label: messages.buy, points: bases.map(([at, base]) => [at, rule.buyAt(base)]) },
    { id: 'base', label: messages.base, points: bases, color: seriesColor(7), isDashed: true },
    {
      id: 'sell',
      label: messages.sell,
      points: bases.map(([at, base]) => [at, rule.sellAt(base)]),
      color: seriesColor(1),
    },
  ];
  const bands: Band[] = [
    { x1: 0, x2: 0 },
    { y2: rule.floor, color: seriesColor(2), label: messages.floor({ price: formatNumber(rule.floor) }) },
  ];
  // A ceiling far above the run would flatten it, so it is drawn only once it is near.
  if (rule.ceiling <= 2 * (bases.at(-1)?.[1] ?? 0))
    bands.push({
      y1: rule.ceiling,
      color: seriesColor(3),
      label: messages.ceiling({ price: formatNumber(rule.ceiling) }),
    });
  return {
    rule,
    series,
    bands,
    sold: quoteTrade(rule, rule.basePrice, 'sell', lots),
    bought: quoteTrade(rule, rule.basePrice, 'buy', lots),
  };
}

const describeLots = (lots: number) =>
  t(
    lots === 0 ? messages.atStart : (lots < 0 ? messages.afterSelling : messages.afterBuying)({ lots: Math.abs(lots) }),
  );

export function PriceLadder() {
  const resolver = useResolver();
  const selection = parseAddress(useWatched() ?? '');
  const [lots, setLots] = useState(30);
  const [last, setLast] = useState<string>();
  const keys = resolver.keys(priceRules.name);
  const key = [selection.table === priceRules.name ? selection.key : undefined, last, keys[0]].find((each) =>
    keys.includes(each ?? ''),
  );
  if (key !== last) setLast(key);
  if (key === undefined) return <EmptyState title={messages.noPrices} />;

  const nameOf = (rule: string) =>
    nameOfRow(resolver, 'resources', resolver.value(priceRules, rule, 'resource') ?? rule);
  const ladder = catchFailure(() => describeLadder(compilePriceRule(resolver.requireRow(priceRules, key)), lots));
  const controls = (
    <>
      <Select
        label={messages.resource}
        options={keys.map((value) => ({ value, label: nameOf(value) }))}
        value={key}
        onChange={(rule) => select(addressOf(priceRules.name, rule))}
      />
      <span className="muted">{t(messages.lots)}</span>
      <NumberInput aria-label={t(messages.lots)} value={lots} onChange={setLots} min={1} max={MAX_LOTS} isInteger />
    </>
  );
  if (ladder instanceof Failure) {
    return (
      <Section title={messages.ladder} actions={controls}>
        <FailureNotice failure={ladder} />
      </Section>
    );
  }

  const { rule, series, bands, sold, bought } = ladder;
  const lotsTo = (limit: number) =>
    rule.step > 0 ? formatNumber(Math.ceil(Math.abs(limit - rule.basePrice) / rule.step - 1e-9)) : '–';
  return (
    <Section title={messages.ladder} actions={controls}>
      <dl className="stats">
        <Stat
          label={messages.dumpingPays({ lots })}
          value={formatNumber(sold.gold)}
          change={messages.perLot({ price: formatAmount(sold.gold / lots) })}
        />
        <Stat
          label={messages.buyingCosts({ lots })}
          value={formatNumber(bought.gold)}
          change={messages.perLot({ price: formatAmount(bought.gold / lots) })}
        />
        <Stat
          label={messages.salesToFloor}
          value={lotsTo(rule.floor)}
          change={messages.floor({ price: formatNumber(rule.floor) })}
        />
        <Stat
          label={messages.buysToCeiling}
          value={lotsTo(rule.ceiling)}
          change={messages.ceiling({ price: formatNumber(rule.ceiling) })}
        />
      </dl>
      <Chart
        title={messages.ladderOf({ resource: nameOf(key) })}
        x={{ label: messages.lotsTraded, unit: 'count', describe: describeLots }}
        y={{ label: messages.pricePerLot, describe: formatNumber }}
        series={series}
        bands={bands}
        height={250}
      />
    </Section>
  );
}
