import './market.css';
import { useState } from 'react';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { formatNumber } from '#core/base/text/format.ts';
import { compileTributeCost } from '#core/game/market/rules.ts';
import { priceRules } from '#core/game/market/tables.ts';
import { Field, NumberInput } from '#renderer/base/controls/fields.tsx';
import { FailureNotice, PageFrame, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { useResolver } from '#renderer/base/state/project.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { messages } from './messages.ts';
import { PriceLadder } from './price-ladder.tsx';

const PRICE_SETTINGS = ['priceSpread', 'priceStep', 'priceFloor', 'priceCeiling'];

function TributeCalculator() {
  const resolver = useResolver();
  const [amount, setAmount] = useState(1000);
  const costs = catchFailure(() => {
    const costOf = compileTributeCost(resolver);
    return { whole: costOf(amount), split: 10 * costOf(amount / 10) };
  });
  return (
    <Section title={messages.tribute}>
      <div className="market-fields">
        <Field label={messages.tributeAmount}>
          <NumberInput value={amount} onChange={setAmount} min={0} />
        </Field>
        <CellField address="settings.tributeFee" />
      </div>
      <CellField address="settings.tributeRule" />
      {costs instanceof Failure ? (
        <FailureNotice failure={costs} />
      ) : (
        <dl className="stats">
          <Stat label={messages.senderLoses} value={formatNumber(costs.whole)} exact={costs.whole} />
          <Stat label={messages.fee} value={formatNumber(costs.whole - amount)} />
          <Stat label={messages.inTenParts} value={formatNumber(costs.split)} exact={costs.split} />
        </dl>
      )}
    </Section>
  );
}

export function PricesPage() {
  return (
    <PageFrame title={messages.prices} description={messages.pricesAbout}>
      <div className="market-columns is-lopsided">
        <PriceLadder />
        <TributeCalculator />
      </div>
      <Section title={priceRules.label} description={priceRules.description}>
        <div className="market-fields">
          {PRICE_SETTINGS.map((name) => (
            <CellField key={name} address={`settings.${name}`} />
          ))}
        </div>
        <Grid table={priceRules.name} maxRows={8} />
      </Section>
    </PageFrame>
  );
}
