import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { describeRow, nameFailure } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { SlotOutcome } from '#core/game/lab/earnings.ts';
import type { LayoutMeasure } from '#core/game/layout/measure.ts';
import { layoutPads, layouts } from '#core/game/layout/tables.ts';
import { slots } from '#core/game/progression/tables.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { FailureNotice, Notice, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useWatched } from '#renderer/base/state/location.ts';
import { goTo, goToTable } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { describeAmountChange } from '#renderer/parts/preview/changes.ts';
import { pickSlot, usePolicy } from '#renderer/parts/preview/store.ts';
import { earningsJob, measureJob } from './economics.job.ts';
import { messages } from './messages.ts';
import { findLayoutAt, useEditor, useOpenLayout } from './store.ts';

function Change({ now, before, isLessBetter = false }: { now: number; before?: number; isLessBetter?: boolean }) {
  const isBetter = now < (before ?? 0) === isLessBetter;
  return (
    <span className={`layout-change number ${isBetter ? 'good-text' : 'warning-text'}`}>
      {describeAmountChange(now, before)}
    </span>
  );
}

const meanOf = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function Figures({ measure, before }: { measure: LayoutMeasure; before?: LayoutMeasure }) {
  const [walk, carry] = [meanOf(measure.walkCells), meanOf(measure.carrySeconds)];
  return (
    <dl className="stats">
      {measure.walkCells.length > 0 && (
        <>
          <Stat label={messages.meanWalk} value={messages.cells({ count: formatAmount(walk) })} exact={walk} />
          <Stat
            label={messages.meanCarry}
            value={formatDuration(carry)}
            exact={carry}
            change={describeAmountChange(carry, before && meanOf(before.carrySeconds))}
          />
        </>
      )}
      <Stat
        label={messages.seatLimit}
        value={messages.perSecond({ amount: formatAmount(measure.seatLimit) })}
        exact={measure.seatLimit}
        change={describeAmountChange(measure.seatLimit, before?.seatLimit)}
      />
    </dl>
  );
}

function CarryTimes({ layout, now, before }: { layout: string; now: readonly number[]; before?: readonly number[] }) {
  const selection = useEditor((editor) => editor.selection);
  const longest = Math.max(...now) || 1;
  return (
    <div className="carry-times">
      {getResolver()
        .keys(layoutPads.name, layout)
        .map((key, at) => {
          const [address, seconds = 0] = [addressOf(layoutPads.name, key), now[at]];
          return (
            <button
              key={key}
              type="button"
              aria-pressed={selection.has(address)}
              title={`${t(messages.pad({ number: at + 1 }))}: ${t(formatDuration(seconds))}`}
              onClick={() => goTo(address)}
            >
              <Change now={seconds} before={before?.[at]} isLessBetter />
              <span>{seconds.toFixed(1)}</span>
              <span className="carry-bar" style={{ height: `${1.3 + (1.7 * seconds) / longest}em` }}>
                {at + 1}
              </span>
            </button>
          );
        })}
    </div>
  );
}

function SlotRow({ outcome: { slot, earnings, failure }, before }: { outcome: SlotOutcome; before?: SlotOutcome }) {
  const name = describeRow(getResolver(), slots.name, slot);
  return (
    <tr>
      <th scope="row">
        <Button variant="link" title={t(messages.showCurve({ name }))} onClick={() => pickSlot(slot)}>
          <span className="clip-lines">{name}</span>
        </Button>
      </th>
      {earnings ? (
        <>
          <td className="number" title={String(earnings.income)}>
            {t(messages.perSecond({ amount: formatAmount(earnings.income) }))}
            <Change now={earnings.income} before={before?.earnings?.income} />
          </td>
          <td className="number" title={String(earnings.seconds)}>
            {t(formatDuration(earnings.seconds))}
            <Change now={earnings.seconds} before={before?.earnings?.seconds} isLessBetter />
          </td>
          <td
            className={earnings.bottleneck === 'seats' ? 'warning-text' : undefined}
            title={t(
              messages.rates({ kitchen: formatAmount(earnings.kitchenRate), seats: formatAmount(earnings.seatLimit) }),
            )}
          >
            {t(messages[earnings.bottleneck])}
          </td>
        </>
      ) : (
        <td colSpan={3} className="error-text">
          {failure && t(nameFailure(getResolver(), failure))}
        </td>
      )}
    </tr>
  );
}

function SlotEarnings({ layout }: { layout: string }) {
  const policy = usePolicy() ?? '';
  const { now: value, old: ghost, isBusy } = useCompared(earningsJob, { layout, policy }, 'ghost');
  if (value?.length === 0) {
    const action = <Button onClick={() => goToTable(slots.name)}>{t(messages.goToSlots)}</Button>;
    return <Notice actions={action}>{t(messages.unused)}</Notice>;
  }
  return (
    <Section title={messages.slotsUsing}>
      <div className="layout-slots scroll">
        <table className="report" aria-label={t(messages.slotsUsing)} aria-busy={isBusy}>
          <thead>
            <tr>
              <th>{t(messages.slot)}</th>
              <th className="number" title={t(messages.slotsHelp({ policy }))}>
                {t(messages.income)}
              </th>
              <th className="number">{t(messages.time)}</th>
              <th>{t(messages.bottleneck)}</th>
            </tr>
          </thead>
          <tbody>
            {value?.map((outcome) => (
              <SlotRow key={outcome.slot} outcome={outcome} before={ghost?.find(({ slot }) => slot === outcome.slot)} />
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

function LayoutEconomics({ layout }: { layout: string }) {
  const name = nameOfRow(useResolver(), layouts.name, layout);
  const { now: value, failure, old: ghost } = useCompared(measureJob, layout, 'ghost');
  return (
    <>
      <Section title={messages.earnings({ name })}>
        {failure && <FailureNotice failure={failure} />}
        {value && <Figures measure={value} before={ghost} />}
      </Section>
      {value && value.carrySeconds.length > 0 && (
        <Section title={messages.carryTimes}>
          <CarryTimes layout={layout} now={value.carrySeconds} before={ghost?.carrySeconds} />
        </Section>
      )}
      {!failure && <SlotEarnings layout={layout} />}
    </>
  );
}

/** What the selected floor plan does to the economy, and how the last edit changed that. */
export function EconomicsPreview() {
  const open = useOpenLayout();
  const selection = useWatched();
  const layout = findLayoutAt(useResolver().project, parseAddress(selection ?? '')) ?? open ?? '';
  // The key keeps one layout's figures from standing under another's name while the next are worked out.
  return <LayoutEconomics key={layout} layout={layout} />;
}
