import { Undo2 } from 'lucide-react';
import type { CSSProperties } from 'react';
import { formatAmount } from '#core/base/text/format.ts';
import { findRow, type Json } from '#core/engine/project/project.ts';
import { LADDER_COLUMNS, type LadderColumn } from '#core/game/dishes/ladder.ts';
import { overrideTier, type Tier } from '#core/game/dishes/tiers.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { describeValue, ValueInput } from '#renderer/parts/formula/value-input.tsx';
import { SeverityIcon } from '#renderer/parts/problems/problem-list.tsx';
import { labelOf } from './measures.ts';
import { messages } from './messages.ts';
import { type Ladder, selectTier } from './tier-charts.tsx';

export function TierTable({ tiers, selected, worse }: Ladder) {
  return (
    <table className="report tier-table" aria-label={t(messages.tiers)}>
      <thead>
        <tr>
          <th>{t(messages.tier)}</th>
          <th>{t(messages.dishes)}</th>
          {LADDER_COLUMNS.map((column) => (
            <th key={column} className="number">
              {t(labelOf(column))}
            </th>
          ))}
          <th className="number">{t(messages.perMinuteShort)}</th>
          <th className="number">{t(labelOf('valuePerSecond'))}</th>
        </tr>
      </thead>
      <tbody>
        {tiers.map((tier) => {
          const { name, customersPerMinute, valuePerSecond } = tier.typical;
          const warning = worse.get(tier.tier);
          return (
            <tr
              key={tier.tier}
              data-tier={tier.tier}
              className={`${tier.tier === selected ? 'is-selected' : ''} ${warning ? 'is-worse' : ''}`}
              onFocus={() => tier.tier === selected || selectTier(tier)}
            >
              <th>{tier.tier}</th>
              <td className="clip">
                <Button variant="link" onClick={() => selectTier(tier)}>
                  {tier.dishes.length === 1 ? name : t(messages.andMore({ name, count: tier.dishes.length - 1 }))}
                </Button>
              </td>
              {LADDER_COLUMNS.map((column) => (
                <TierCell key={column} tier={tier} column={column} />
              ))}
              <td className="number">{formatAmount(customersPerMinute)}</td>
              <td className="number" title={warning ? t(warning) : String(valuePerSecond)}>
                <span className="row tier-value">
                  {warning && <SeverityIcon severity="warning" />}
                  {formatAmount(valuePerSecond, 4)}
                </span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function TierCell({ tier, column }: { tier: Tier; column: LadderColumn }) {
  const resolver = useResolver();
  const { key, overridden } = tier.typical;
  const label = messages.ofTier({ column: labelOf(column), tier: tier.tier });
  const store = (value: Json | undefined) => edit(label, (project) => overrideTier(project, tier, column, value));
  const at = { table: 'dishes', key, column };
  const size = { '--characters': describeValue(resolver, at).length } as CSSProperties;
  return (
    <td className={overridden.includes(column) ? 'is-overridden' : undefined} style={size}>
      <div className="row tier-value">
        {tier.dishes.some((dish) => dish.overridden.includes(column)) && (
          <IconButton
            icon={Undo2}
            label={messages.revert({ what: label })}
            title={t(
              messages.overriddenIn({ count: tier.dishes.filter((dish) => dish.overridden.includes(column)).length }),
            )}
            onClick={() => store(undefined)}
          />
        )}
        <ValueInput
          label={label}
          resolver={resolver}
          at={at}
          own={findRow(resolver.project, 'dishes', key)?.[column]}
          onCommit={store}
        />
      </div>
    </td>
  );
}
