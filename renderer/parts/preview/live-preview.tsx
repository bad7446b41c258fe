import { viewShown } from '#core/engine/typing/row-names.ts';
import './preview.css';
import { ChartSpline } from 'lucide-react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { pacingSettings } from '#core/game/economy/settings.ts';
import { flagLongestWait } from '#core/game/lab/flags.ts';
import { findEventOf, listEverySlot, listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { cities, slots } from '#core/game/progression/tables.ts';
import { SlotContext } from '#renderer/base/charts/subject.ts';
import { AddressLink, EmptyState, FailureNotice, Notice, Section, Stat } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { BuyersWall } from './buyers-wall.tsx';
import { describeAmountChange, describeTimeChange } from './changes.ts';
import { EventPreview } from './event-preview.tsx';
import { IncomeChart } from './income-chart.tsx';
import { messages } from './messages.ts';
import { findCitySeconds, PacingChart } from './pacing-chart.tsx';
import { PolicyPicker, SlotPicker } from './pickers.tsx';
import { campaignJob, incomeCurveJob, type Pacing } from './preview.job.ts';
import { pickSlot, usePolicy, useSlotInView } from './store.ts';

interface InView {
  slot: string;
  policy: string;
  concerned: readonly string[];
}

interface TimeStatProps {
  label: Text | string;
  seconds?: number;
  before?: number;
  address?: string;
}

function TimeStat({ label, seconds, before, address }: TimeStatProps) {
  if (seconds === undefined) return <Stat label={label} value="–" />;
  const change = describeTimeChange(seconds, before);
  return (
    <Stat label={label} value={formatDuration(seconds)} change={change} exact={`${seconds} s`} address={address} />
  );
}

function describeConcern({ slot, concerned }: InView, slotCount: number): Text | undefined {
  if (concerned.length === 0) return messages.concernsNone;
  if (!concerned.includes(slot)) return messages.concernsOthers;
  return concerned.length > 1 && concerned.length < slotCount
    ? messages.concerns({ count: concerned.length })
    : undefined;
}

function RestaurantPreview(view: InView) {
  const { slot, policy, concerned } = view;
  const resolver = useResolver();
  const { now: value, old: ghost, failure, isBusy, isPinned } = useCompared(incomeCurveJob, { slot, policy }, 'ghost');
  const [run, before] = [value?.run, ghost?.run];
  const wait = run && flagLongestWait(policy, run);
  const isWall = wait && wait.size > (resolver.value(pacingSettings, '', 'wallSeconds') ?? Infinity);
  return (
    <Section title={messages.restaurant} description={describeConcern(view, listEverySlot(resolver).length)}>
      <div className="preview-pickers">
        <SlotPicker slot={slot} concerned={concerned} />
        <PolicyPicker />
      </div>
      {failure ? (
        <FailureNotice failure={failure} />
      ) : (
        <>
          <dl className="stats preview-stats">
            <TimeStat
              label={run?.isComplete === false ? messages.timePlayed : messages.timeTaken}
              seconds={run?.seconds}
              before={before?.seconds}
            />
            <Stat
              label={messages.endIncome}
              value={run ? messages.perSecond({ amount: formatAmount(run.income) }) : '–'}
              change={run && describeAmountChange(run.income, before?.income)}
              exact={run?.income}
            />
            <TimeStat
              label={messages.longestWait}
              seconds={run?.longestWaitSeconds}
              before={before?.longestWaitSeconds}
              address={wait?.address}
            />
          </dl>
          <SlotContext value={slot}>
            <IncomeChart
              key={`${slot} ${policy}`}
              curve={value}
              ghost={ghost}
              ghostLabel={isPinned ? messages.baseline : messages.before}
              isBusy={isBusy}
            />
          </SlotContext>
          <UnfinishedNotice />
          {isWall && (
            <Notice tone="warning">
              {t(messages.wall({ wait: formatDuration(wait.size) }))}{' '}
              <AddressLink address={wait.address}>{t(messages.seeCost)}</AddressLink>
              <BuyersWall wall={wait} />
            </Notice>
          )}
        </>
      )}
    </Section>
  );
}

function CampaignPreview({ slot, policy, concerned }: InView) {
  const resolver = useResolver();
  const { now: value, old: ghost, failure, isBusy, isPinned } = useCompared(campaignJob, { policy }, 'ghost');
  const city = resolver.value(slots, slot, 'city') ?? '';
  const findStart = (pacing: Pacing | undefined) => pacing?.slots.find(({ key }) => key === slot)?.startSeconds;
  const pick = (keys: readonly string[]) => {
    const key = keys.find((each) => concerned.includes(each)) ?? keys[0];
    if (key !== undefined) pickSlot(key);
  };
  return (
    <Section title={messages.campaign}>
      {failure ? (
        <FailureNotice failure={failure} />
      ) : (
        <>
          <dl className="stats preview-stats">
            <TimeStat label={messages.wholeCampaign} seconds={value?.seconds} before={ghost?.seconds} />
            <TimeStat
              label={viewShown(resolver).value(cities, city, 'name') || messages.city}
              seconds={findCitySeconds(value, city)}
              before={findCitySeconds(ghost, city)}
            />
            <TimeStat label={messages.reachedAfter} seconds={findStart(value)} before={findStart(ghost)} />
          </dl>
          <PacingChart
            pacing={value}
            ghost={ghost}
            ghostLabel={isPinned ? messages.baseline : messages.before}
            slot={slot}
            isBusy={isBusy}
            onPick={pick}
          />
        </>
      )}
    </Section>
  );
}

/** The restaurant that the selection concerns, and its place in the campaign, as they are after every edit. */
export function LivePreview() {
  const resolver = useResolver();
  const slotCount = listSlotsInPlayOrder(resolver).length;
  const { slot, concerned } = useSlotInView();
  const policy = usePolicy();
  if (slot === undefined) return <EmptyState icon={ChartSpline} title={messages.noSlots} hint={messages.noSlotsHint} />;
  if (policy === undefined)
    return <EmptyState icon={ChartSpline} title={messages.noPolicies} hint={messages.noPoliciesHint} />;
  const event = findEventOf(resolver, slot);
  return (
    <>
      <RestaurantPreview slot={slot} policy={policy} concerned={concerned} />
      {event !== undefined && <EventPreview event={event} slot={slot} policy={policy} />}
      {event === undefined && slotCount > 1 && <CampaignPreview slot={slot} policy={policy} concerned={concerned} />}
    </>
  );
}
