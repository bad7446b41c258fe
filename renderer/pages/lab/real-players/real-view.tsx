import './real-players.css';
import { FileInput, Trash2 } from 'lucide-react';
import { formatDuration, formatPercent } from '#core/base/text/format.ts';
import { nameSlotInCity } from '#core/game/lab/names.ts';
import { describePace, findNearest, findStalls } from '#core/game/observed/compare.ts';
import { roleNames } from '#core/game/observed/log/messages.ts';
import { type Observation, type ObservedSlot, readObserved } from '#core/game/observed/observation.ts';
import { observations, observedSlots } from '#core/game/observed/tables.ts';
import { ENOUGH_PLAYERS } from '#core/game/observed/tally.ts';
import { IconButton } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { Section } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { runCommand } from '#renderer/base/state/command.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { FailureNotices, Figure, Report, useFirst } from '#renderer/parts/preview/parts.tsx';
import { deleteRows } from '#renderer/parts/references/delete-rows.tsx';
import { reportsJob } from '../campaign.job.ts';
import { PlayerToggles } from '../controls.tsx';
import { findFor } from '../drawing.ts';
import { messages as labMessages } from '../messages.ts';
import { campaignWorker } from '../runs.ts';
import { usePlayers } from '../store.ts';
import { FitSection } from './fit-section.tsx';
import { logMessages, messages } from './messages.ts';
import { RealCharts } from './real-charts.tsx';
import { StallList } from './stall-list.tsx';
import { useObservation, useShown } from './store.ts';

const { entered, completed, left, p25, p50, p75, slot: slotColumn } = observedSlots.columns;
const NUMBERS = [entered.label, completed.label, left.label, messages.playing, p25.label, p50.label, p75.label];

const count = (value: number) => value.toLocaleString('en');

function SlotTable({ observed }: { observed: readonly ObservedSlot[] }) {
  const resolver = useResolver();
  const [shown, more] = useFirst(observed, 12);
  return (
    <Section title={messages.slotBySlot}>
      <Report label={messages.slotBySlot} headings={[slotColumn.label, ...NUMBERS]} numbers={NUMBERS}>
        {shown.map((each) => (
          <tr key={each.slot}>
            <th scope="row" className="real-slot">
              {nameSlotInCity(resolver, each.slot)}
            </th>
            <Figure value={count(each.entered)} />
            <Figure value={count(each.completed)} />
            <Figure value={each.left > 0 ? `${count(each.left)} (${formatPercent(each.leftShare ?? 0, 2)})` : '0'} />
            <Figure value={count(each.entered - each.completed - each.left)} />
            {each.hasTooFew ? (
              <td colSpan={3} className="number muted">
                {t(each.timed === 0 ? '–' : messages.tooFew({ count: each.timed }))}
              </td>
            ) : (
              (['p25', 'p50', 'p75'] as const).map((name) => (
                <Figure key={name} value={formatDuration(each[name] ?? 0)} exact={each[name] ?? 0} />
              ))
            )}
          </tr>
        ))}
      </Report>
      {more}
    </Section>
  );
}

function ObservationChoice({ observation }: { observation: Observation }) {
  const { all, labels, group } = useObservation();
  const { players, from, to, badRows, unknownRows } = observation;
  return (
    <div className="row wrap real-choice">
      <Select
        label={observedSlots.columns.observation.label}
        options={all.map(({ key, name }) => ({ value: key, label: name }))}
        value={observation.key}
        onChange={(key) => useShown.setState({ observation: key })}
      />
      {(['cohort', 'variant'] as const)
        .filter((by) => labels[by].length > 0)
        .map((by) => (
          <Select
            key={by}
            label={roleNames[by]}
            options={[
              { value: '', label: messages[`${by}s`] },
              ...labels[by].map((value) => ({ value, label: value })),
            ]}
            value={group[by] ?? ''}
            onChange={(label) => useShown.setState({ [by]: label || null })}
          />
        ))}
      <span className="muted grow">
        {t(messages.span({ players: count(players), from: from ?? '?', to: to ?? '?' }))}{' '}
        {badRows + unknownRows > 0 && t(messages.leftOut({ count: badRows + unknownRows }))}
      </span>
      <IconButton icon={FileInput} label={logMessages.command} onClick={() => runCommand('read-log')} />
      <IconButton
        icon={Trash2}
        label={messages.remove}
        onClick={() => deleteRows(observations.name, [observation.key])}
      />
    </div>
  );
}

/** Where real players stall, and the cell behind it. */
export function RealView() {
  const resolver = useResolver();
  const { observation, group } = useObservation();
  const { shown, keys } = usePlayers();
  const chosen = useShown(({ policy }) => policy);
  const reports = useCompared(reportsJob, keys, 'baseline', campaignWorker);
  if (!observation) return null;
  const observed = readObserved(resolver, observation.key, group);
  // A result may be older than the project, and so be of a player who has since gone.
  const now = (reports.now ?? []).filter(({ policy }) => keys.includes(policy));
  const played = findFor(now, chosen) ?? findNearest(observed, now);
  const stalls = findStalls(resolver, observed, played);
  const against = played && (
    <Select
      label={messages.comparedWith}
      options={shown.map(({ key, label }) => ({ value: key, label: messages.against({ name: label }) }))}
      value={played.policy}
      onChange={(policy) => useShown.setState({ policy })}
    />
  );
  const name = [observation.name, group.cohort, group.variant].filter(Boolean).join(' · ');
  return (
    <>
      <div className="row wrap lab-controls">
        <PlayerToggles />
        <span className="grow" />
        <JobProgress label={labMessages.playing} jobs={reports.jobs} worker={campaignWorker} />
      </div>
      <ObservationChoice observation={observation} />
      <FailureNotices failures={[reports.failure, ...now.map(({ failure }) => failure)]} />
      <StallList
        stalls={stalls}
        hasTooFew={observed.every((each) => each.completed + each.left < ENOUGH_PLAYERS)}
        isWaiting={!played}
        pace={describePace(resolver, observed, played)}
        actions={against}
      />
      <RealCharts {...{ observed, stalls, reports }} isBusy={reports.isBusy} />
      <FitSection
        key={JSON.stringify([observation, group])}
        name={name}
        input={played && { observation: observation.key, group, policy: played.policy }}
      />
      <SlotTable observed={observed} />
    </>
  );
}
