import { CalendarClock } from 'lucide-react';
import { useState } from 'react';
import { formatAmount, formatDuration, formatPercent } from '#core/base/text/format.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import { nameSlot, summarisePurchases } from '#core/game/lab/names.ts';
import { formatTimeOfDay, listVisits, type Visit } from '#core/game/lab/visits.ts';
import { readWorld } from '#core/game/progression/campaign.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { SlotContext } from '#renderer/base/charts/subject.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { AddressLink, EmptyState, Stat } from '#renderer/base/controls/layout.tsx';
import { Picker } from '#renderer/base/controls/picker.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { FailureNotices, Figure, Report, useFirst } from '#renderer/parts/preview/parts.tsx';
import type { Player } from '#renderer/parts/preview/players.ts';
import { pickSlot } from '#renderer/parts/preview/store.ts';
import { SpanChoice } from './controls.tsx';
import { drawCompared } from './drawing.ts';
import { visitMessages as messages } from './messages.ts';
import { visitsJob } from './slot.job.ts';
import { usePlayers, useSlot } from './store.ts';

const VISITS_AT_FIRST = 40;
const BOUGHT_AT_FIRST = 4;
const NUMBERS = [messages.away, messages.paid, messages.dropped, messages.count, messages.income];
const HEADINGS = [messages.when, ...NUMBERS, messages.bought];

const describeStart = ({ calendarSeconds }: Visit) =>
  t(
    messages.dayAndTime({
      day: Math.floor(Math.round(calendarSeconds) / DAY_SECONDS) + 1,
      time: formatTimeOfDay(calendarSeconds),
    }),
  );
const formatCoins = (coins: number) => (coins > 0 ? formatAmount(coins) : '–');

function Bought({ visit, namesSlots }: { visit: Visit; namesSlots: boolean }) {
  const resolver = getResolver();
  const lines = visit.slots.flatMap(({ key, purchases, isCompleted }) => [
    ...(isCompleted ? [{ text: messages.completes({ slot: nameSlot(resolver, key) }), address: `slots.${key}` }] : []),
    ...(isCompleted && namesSlots ? [] : summarisePurchases(resolver, purchases)),
  ]);
  const [shown, more] = useFirst(lines, BOUGHT_AT_FIRST);
  if (lines.length === 0) return <span className="warning-text">{t(messages.nothing)}</span>;
  return (
    <span className="lab-bought">
      {shown.map(({ text, address }, at) => (
        <AddressLink key={at} address={address}>
          {t(text)}
        </AddressLink>
      ))}
      {more}
    </span>
  );
}

function VisitStats({ now, old }: { now: readonly Visit[]; old?: readonly Visit[] }) {
  const stat = (label: typeof messages.visits, read: (visits: readonly Visit[]) => string) => {
    const [value, was] = [read(now), old && read(old)];
    return (
      <Stat
        label={label}
        value={value}
        change={was === undefined || was === value ? undefined : messages.was({ value: was })}
      />
    );
  };
  return (
    <dl className="stats">
      {stat(messages.visits, (visits) => String(visits.length))}
      {stat(messages.emptyVisits, (visits) => String(visits.filter(({ purchaseCount }) => purchaseCount === 0).length))}
      {stat(messages.cappedVisits, (visits) =>
        String(visits.filter(({ offlineDropped }) => offlineDropped > 0).length),
      )}
    </dl>
  );
}

function Visits({ players }: { players: readonly [Player, ...Player[]] }) {
  const resolver = useResolver();
  const [chosen, setChosen] = useState<string>();
  const [endlessSeconds, setEndlessSeconds] = useState(7 * DAY_SECONDS);
  const player = players.find(({ key }) => key === chosen) ?? players[0];
  const { city } = useSlot();
  const cities = readWorld(resolver).cities.filter(({ slots }) => slots.length > 0);
  const slots = cities.find(({ key }) => key === city)?.slots ?? [];
  const traces = useCompared(visitsJob, { city, policy: player.key, endlessSeconds }, 'baseline');
  const [now, old] = [traces.now && listVisits(traces.now), traces.old && listVisits(traces.old)];
  const [shown, more] = useFirst(now ?? [], VISITS_AT_FIRST);
  const series = drawCompared(
    { id: 'purchases', label: player.label, color: player.color, kind: 'bar' },
    { now, old },
    (visits) => visits.map(({ purchaseCount }, at) => [at + 1, purchaseCount]),
  );
  const describe = (place: number) => (now?.[place - 1] ? describeStart(now[place - 1] as Visit) : String(place));

  return (
    <>
      <div className="row wrap lab-controls">
        <Select
          label={messages.player}
          options={players.map(({ key, label }) => ({ value: key, label }))}
          value={player.key}
          onChange={setChosen}
        />
        {cities.length > 1 && (
          <Picker
            label={messages.city}
            options={cities.map(({ key }) => ({ value: key, label: nameOfRow(resolver, 'cities', key) }))}
            value={city}
            onChange={(key) => pickSlot(resolver.keys('slots', key)[0] ?? '')}
          />
        )}
        <SpanChoice
          seconds={slots.some(({ endless }) => endless) ? endlessSeconds : undefined}
          onChange={setEndlessSeconds}
        />
        <span className="grow" />
        <AddressLink address="settings.offlineCapSeconds">{t(messages.offlineCap)}</AddressLink>
        <Button onClick={() => goToPage('players', `policies.${player.key}`)}>{t(messages.editSchedule)}</Button>
      </div>
      <FailureNotices failures={[traces.failure]} />
      {now && <VisitStats now={now} old={old} />}
      <SlotContext value={slots.length === 1 ? slots[0]?.key : undefined}>
        <Chart
          title={
            slots.length > 1
              ? `${t(messages.purchasesTitle)} · ${nameOfRow(resolver, 'cities', city)}`
              : messages.purchasesTitle
          }
          x={{ label: messages.visit, unit: 'count', describe }}
          y={{ label: messages.count, unit: 'count' }}
          series={series}
          height={150}
          isBusy={traces.isBusy}
        />
      </SlotContext>
      <Report label={messages.table} headings={HEADINGS} numbers={NUMBERS}>
        {shown.map((visit, at) => {
          const { awaySeconds, offlinePaid, offlineDropped, purchaseCount, income } = visit;
          const added = purchaseCount - (old?.[at]?.purchaseCount ?? purchaseCount);
          const droppedShare = formatPercent(offlineDropped / (offlinePaid + offlineDropped), 2);
          return (
            <tr key={at}>
              <th scope="row">{describeStart(visit)}</th>
              <Figure value={awaySeconds > 0 ? formatDuration(awaySeconds) : '–'} />
              <Figure value={formatCoins(offlinePaid)} exact={offlinePaid} />
              <Figure
                value={offlineDropped > 0 ? `${formatAmount(offlineDropped)} (${droppedShare})` : '–'}
                exact={offlineDropped}
              />
              <Figure
                value={String(purchaseCount)}
                change={added === 0 ? undefined : `${added > 0 ? '+' : '−'}${Math.abs(added)}`}
              />
              <Figure value={formatCoins(income)} exact={income} />
              <td>
                <Bought visit={visit} namesSlots={slots.length > 1} />
              </td>
            </tr>
          );
        })}
      </Report>
      {more}
    </>
  );
}

/** What a player who comes and goes does on each visit, and what the offline cap takes from them. */
export function VisitsView() {
  const [first, ...rest] = usePlayers().all.filter(({ leaves }) => leaves);
  if (first) return <Visits players={[first, ...rest]} />;
  return (
    <EmptyState icon={CalendarClock} title={messages.noVisits} hint={messages.noVisitsHint}>
      <Button onClick={() => goToPage('players')}>{t(messages.editSchedule)}</Button>
    </EmptyState>
  );
}
