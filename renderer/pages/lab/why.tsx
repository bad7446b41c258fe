import { ChevronRight, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatAmount, formatDuration, formatPercent } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { describePurchase, nameSlotInCity } from '#core/game/lab/names.ts';
import type { Explanation, Factor, Saving, StationFactors } from '#core/game/simulation/explain.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, FailureNotice, Section } from '#renderer/base/controls/layout.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { useIsPlainClicker } from '#renderer/base/state/unused.ts';
import { describeAmountChange } from '#renderer/parts/preview/changes.ts';
import { factorNames, whyMessages as messages } from './messages.ts';
import { explainJob } from './slot.job.ts';
import { choose, useChoices } from './store.ts';

const DIGITS = 4;

interface LineProps {
  label: ReactNode;
  /** How it enters the line above: ×, ÷ or +. */
  sign?: string;
  value: number;
  /** The same in the baseline. */
  old?: number;
  isTotal?: boolean;
  isShare?: boolean;
}

function Line({ label, sign = '', value, old, isTotal, isShare }: LineProps) {
  const change = describeAmountChange(value, old);
  return (
    <div className={isTotal ? 'why-line total' : 'why-line'} title={String(value)}>
      <span className="grow clip">{label}</span>
      {change && <span className="stat-change">{change}</span>}
      <span className="number">
        {sign} {isShare ? formatPercent(value) : formatAmount(value, DIGITS)}
      </span>
    </div>
  );
}

interface FactorsProps {
  factors: readonly Factor[];
  old: readonly Factor[] | undefined;
  /** The first is what the rest act on. */
  hasBase?: boolean;
  /** Modifiers here are speeds, which divide a time. */
  isTime?: boolean;
  /** The base, and what is added to it, are shares. */
  isShare?: boolean;
}

/** A modifier says what it counts, as that is why its value is what it is. */
function nameFactor({ kind, modifier, perkLevel, counted }: Factor): string {
  if (modifier === undefined) return t(factorNames[kind]);
  const own = nameOfRow(getResolver(), 'modifiers', modifier);
  const name = perkLevel === undefined ? own : t(messages.perkLevel({ name: own, level: perkLevel }));
  if (!counted) return name;
  const what = nameOfRow(getResolver(), counted.table, counted.key);
  return t(messages.counted({ name, what, count: formatAmount(counted.count) }));
}

/** A clicker has none of these, and says nothing of one while it changes nothing. */
const RESTAURANT_FACTORS: readonly Factor['kind'][] = ['scale', 'cityMult', 'cookers', 'cityCostMult'];

function Factors({ factors, old, hasBase, isTime, isShare }: FactorsProps) {
  const isClicker = useIsPlainClicker();
  const shown = factors.filter(({ kind, value }) => !(isClicker && value === 1 && RESTAURANT_FACTORS.includes(kind)));
  return shown.map((factor, at) => {
    const { kind, modifier, operation, address, value } = factor;
    const name = isClicker && kind === 'levelPrice' ? t(messages.owned) : nameFactor(factor);
    const sign = hasBase && factor === factors[0] ? '' : operation === 'add' ? '+' : isTime ? '÷' : '×';
    const earlier = old?.find((each) => each.kind === kind && each.modifier === modifier);
    return (
      <Line
        key={at}
        label={<AddressLink address={address}>{name}</AddressLink>}
        sign={sign}
        value={value}
        old={earlier?.value}
        isShare={isShare && sign !== '×'}
      />
    );
  });
}

function Station({
  station,
  old,
  income,
  isOpen,
}: {
  station: StationFactors;
  old?: StationFactors;
  income: number;
  isOpen: boolean;
}) {
  const isClicker = useIsPlainClicker();
  const nameStation = isClicker ? messages.generator : messages.station;
  const total = (label: Text, read: (each: StationFactors) => number) => (
    <Line isTotal label={t(label)} value={read(station)} old={old && read(old)} />
  );
  return (
    <details className="why-station" open={isOpen}>
      <summary className="why-line">
        <ChevronRight size={13} aria-hidden />
        <span className="grow clip">
          {t(nameStation({ dish: nameOfRow(getResolver(), 'dishes', station.dish), level: station.level }))}
        </span>
        <span className="muted">{formatPercent(Number((income > 0 ? station.income / income : 0).toFixed(3)))}</span>
        <span className="number">{formatAmount(station.rate * station.price, DIGITS)}</span>
      </summary>
      <Factors hasBase factors={station.priceFactors} old={old?.priceFactors} />
      {total(isClicker ? messages.output : messages.price, ({ price }) => price)}
      <Factors hasBase isTime factors={station.cycleFactors} old={old?.cycleFactors} />
      {total(messages.cycle, ({ cycleSeconds }) => cycleSeconds)}
      <Factors hasBase factors={station.cookerFactors} old={old?.cookerFactors} />
      {!isClicker && total(messages.rate, ({ rate }) => rate)}
    </details>
  );
}

/** The other half of a wait. The baseline is compared only if its player is saving for the same thing. */
function Cost({ saving, old, takings }: { saving: Saving; old: Saving | undefined; takings: number }) {
  const same = old?.kind === saving.kind && old.key === saving.key && old.level === saving.level ? old : undefined;
  const bought = describePurchase(getResolver(), saving);
  const heading =
    takings > 0
      ? messages.saving({ bought, time: formatDuration(saving.cost / takings) })
      : messages.savingInVain({ bought });
  return (
    <>
      <p className="muted why-heading">{t(heading)}</p>
      <Line isTotal label={t(messages.cost)} value={saving.cost} old={same?.cost} />
      <div className="why-parts">
        <Factors hasBase factors={saving.costFactors} old={same?.costFactors} />
      </div>
    </>
  );
}

function Breakdown({ now, old }: { now: Explanation; old?: Explanation }) {
  const line = (field: 'kitchenValue' | 'income' | 'tips' | 'vips' | 'taps' | 'takings', sign?: string) => (
    <Line isTotal={!sign} sign={sign} label={t(messages[field])} value={now[field]} old={old?.[field]} />
  );
  return (
    <div>
      {line('income')}
      <div className="why-parts">
        {line('kitchenValue')}
        <Factors factors={now.salesFactors} old={old?.salesFactors} />
      </div>
      {now.takings > now.income && (
        <>
          {now.tips > 0 && line('tips', '+')}
          <div className="why-parts">
            <Factors hasBase isShare factors={now.tipFactors} old={old?.tipFactors} />
          </div>
          {now.vips > 0 && line('vips', '+')}
          <div className="why-parts">
            <Factors hasBase isShare factors={now.vipFactors} old={old?.vipFactors} />
          </div>
          {now.taps > 0 && line('taps', '+')}
          <div className="why-parts">
            <Factors hasBase factors={now.tapCoinFactors} old={old?.tapCoinFactors} />
            <Factors hasBase isShare factors={now.tapShareFactors} old={old?.tapShareFactors} />
            <Factors factors={now.tapFactors} old={old?.tapFactors} />
          </div>
          {line('takings')}
        </>
      )}
      {now.saving && <Cost saving={now.saving} old={old?.saving} takings={now.takings} />}
      <p className="muted why-heading">{t(messages.stations)}</p>
      {now.stations
        .toSorted((a, b) => b.income - a.income)
        .map((station, at) => (
          <Station
            key={station.key}
            station={station}
            old={old?.stations.find(({ key }) => key === station.key)}
            income={now.income}
            isOpen={at === 0}
          />
        ))}
    </div>
  );
}

/** The factors of the income at one moment. It stays while the designer follows a link and edits the cell. */
export function Why() {
  const resolver = useResolver();
  const chosen = useChoices((choices) => choices.moment);
  const isThere =
    chosen && resolver.keys('slots').includes(chosen.slot) && resolver.keys('policies').includes(chosen.policy);
  const moment = isThere ? chosen : undefined;
  const { now, old, failure, isBusy } = useCompared(explainJob, moment, 'baseline');
  if (!moment) return null;
  const when = messages.moment({
    player: nameOfRow(resolver, 'policies', moment.policy),
    slot: nameSlotInCity(resolver, moment.slot),
    time: formatDuration(now?.seconds ?? moment.seconds),
  });
  return (
    <Section
      title={messages.title}
      description={when}
      actions={<IconButton icon={X} label={messages.close} onClick={() => choose({ moment: undefined })} />}
    >
      <div className="why" aria-busy={isBusy}>
        {failure && <FailureNotice failure={failure} />}
        {now && !now.isPresent && <p className="muted">{t(messages.away)}</p>}
        {now && <Breakdown now={now} old={old} />}
      </div>
    </Section>
  );
}
