import { isSystemOn } from '#core/engine/systems/schema.ts';
import './events.css';
import { CalendarClock, Gamepad2, Globe, Trash2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import { type Address, addressOf, parseAddress } from '#core/engine/project/address.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { findEventOfReward } from '#core/game/events/prizes.ts';
import { events, rungs } from '#core/game/progression/event-tables.ts';
import { findEventOf, listCities, listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { Button, IconButton, Segmented } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, FailureNotice, PageFrame, Section } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { goToPage, MAP_PAGE } from '#renderer/base/state/navigation.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useSubject } from '#renderer/base/state/subject.ts';
import { CellField } from '#renderer/parts/field/cell-field.tsx';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { ProblemNotices } from '#renderer/parts/problems/problem-notices.tsx';
import { useProblemsWithin } from '#renderer/parts/problems/store.ts';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { Calendar } from './calendar.tsx';
import { ClimbCharts } from './climb-charts.tsx';
import { listEntrants } from './entrants.ts';
import { outlookJob, type PlayerOutlook } from './events.job.ts';
import { Ladder, Rewards } from './ladder.tsx';
import { messages } from './messages.ts';
import { Verdicts } from './verdicts.tsx';

const OCCURRENCES = [
  { value: '0', label: messages.firstOccurrence },
  { value: '-1', label: messages.lastOccurrence },
];
const CITY_COLUMNS = ['name', 'costMult', 'mult', 'skin'];
const NO_OUTLOOK: readonly PlayerOutlook[] = [];

function findOwner(resolver: Resolver, { table, key = '' }: Address): string | undefined {
  if (table === events.name) return key;
  if (table === 'slots') return findEventOf(resolver, key);
  if (table === 'rewards') return findEventOfReward(resolver, key);
  const event = (table === rungs.name || table === 'cities') && resolver.cell(table, key, 'event')?.value;
  return typeof event === 'string' ? event : undefined;
}

function Schedule({ event }: { event: string }) {
  const resolver = useResolver();
  const address = addressOf(events.name, event);
  const problems = useProblemsWithin(address).filter((problem) => problem.address === address);
  const hasPerks = isSystemOn(resolver, 'wallets');
  const columns = [...(resolver.schema.tables.get(events.name)?.columns.keys() ?? [])];
  const [[city], [slot]] = [listCities(resolver, event), listSlotsInPlayOrder(resolver, event)];
  return (
    <Section
      title={nameOfRow(resolver, events.name, event)}
      actions={
        <>
          <Button icon={Globe} disabled={!city} onClick={() => goToPage(MAP_PAGE, addressOf('cities', city))}>
            {t(messages.showOnMap)}
          </Button>
          <Button icon={Gamepad2} disabled={!slot} onClick={() => goToPage('playtest', addressOf('slots', slot))}>
            {t(messages.play)}
          </Button>
          <IconButton icon={Trash2} label={messages.deleteEvent} onClick={() => deleteRows(events.name, [event])} />
        </>
      }
    >
      <ProblemNotices problems={problems} />
      <div className="event-fields">
        {columns.map(
          (column) =>
            (hasPerks || column !== 'perksApply') && (
              <CellField key={column} address={addressOf(events.name, event, column)} />
            ),
        )}
      </div>
    </Section>
  );
}

function EventView({ event }: { event: string }) {
  const resolver = useResolver();
  const { value: outlook = NO_OUTLOOK, failure, isPending } = useJob(outlookJob, null);
  const [occurrence, setOccurrence] = useState('0');
  const entrants = useMemo(() => listEntrants(resolver, outlook, event), [resolver, outlook, event]);
  const isRepeated = entrants.some(({ entered }) => entered.length > 1);
  const shown = isRepeated ? Number(occurrence) : 0;
  const count = resolver.keys(rungs.name, event).length;
  const fault =
    failure ?? outlook.flatMap((player) => player.events.find(({ key }) => key === event)?.failure ?? [])[0];
  const durationSeconds = resolver.value(events, event, 'durationSeconds') ?? 0;
  const blamed = parseAddress(fault?.place.address ?? '');
  const isToldAbove =
    blamed.table === events.name &&
    blamed.key === event &&
    (blamed.column !== undefined || listCities(resolver, event).length === 0);
  const isShown = count > 0 && entrants.length > 0 && !failure;
  return (
    <>
      <Calendar outlook={failure ? NO_OUTLOOK : outlook} chosen={event} />
      <Schedule key={event} event={event} />
      <div className="stack" aria-busy={isPending}>
        {fault && !isToldAbove && <FailureNotice failure={fault} />}
        <UnfinishedNotice />
        {isPending && entrants.length === 0 && <p className="muted late">{t(messages.playing)}</p>}
        {isShown && <Verdicts entrants={entrants} count={count} />}
      </div>
      <Section
        title={messages.ladder}
        description={count > 0 ? messages.ladderHint : messages.noRungs}
        actions={
          isRepeated &&
          count > 0 && (
            <Segmented label={messages.occurrence} options={OCCURRENCES} value={occurrence} onChange={setOccurrence} />
          )
        }
      >
        <Ladder {...{ event, entrants, shown }} />
        {isShown && <ClimbCharts {...{ entrants, count, durationSeconds, shown }} isBusy={isPending} />}
      </Section>
      <Rewards event={event} />
      <Section title={messages.cities} description={messages.citiesHint}>
        <Grid table="cities" label={messages.cities} parent={event} columns={CITY_COLUMNS} maxRows={6} />
      </Section>
    </>
  );
}

export function EventsPage() {
  const event = useSubject(events.name, findOwner);
  return (
    <PageFrame
      title={events.label}
      description={messages.description}
      actions={event !== undefined && <CommandButton id="add-event" />}
    >
      {event === undefined ? (
        <EmptyState icon={CalendarClock} title={messages.noEvents} hint={messages.noEventsHint}>
          <CommandButton id="add-event" variant="primary" />
        </EmptyState>
      ) : (
        <EventView event={event} />
      )}
    </PageFrame>
  );
}
