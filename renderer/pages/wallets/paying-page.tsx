import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { Text } from '#core/base/text/text.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { policies, visits } from '#core/game/economy/policy-tables.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { HABITS, type HabitWorth, type Journey, listRewardsOf } from '#core/game/wallet-lab/paying.ts';
import { addPayers } from '#core/game/wallet-lab/starters.ts';
import { policyHabits } from '#core/game/wallets/additions.ts';
import { wishes } from '#core/game/wallets/tables.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Axis, Point, Series } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { AddressLink, Notice, PageFrame } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import { useOwner } from '#renderer/parts/grid/owner.ts';
import { describeTimeChange } from '#renderer/parts/preview/changes.ts';
import { FailureNotices, Figure, PlayerName, useFirst } from '#renderer/parts/preview/parts.tsx';
import { listPlayers, type Player } from '#renderer/parts/preview/players.ts';
import { reportWorker, SpanChoice, useSpanSeconds, weighingWorker } from './choices.tsx';
import { messages } from './messages.ts';
import { Results, Split } from './split.tsx';
import { habitsJob, journeysJob } from './wallets.job.ts';
import { describeGain } from './words.ts';

const CITIES_AT_FIRST = 4;
const HABIT_COLUMNS = ['name', ...HABITS];
const HABIT_WORDS = {
  advertsPerDay: { count: messages.advertsWatched, each: messages.eachAdvert, none: messages.advertsGiveNothing },
  dollarsPerDay: { count: messages.dollarsPaid, each: messages.eachDollar, none: messages.dollarsGiveNothing },
};

type Journeys = readonly Journey[] | undefined;

const findJourney = (journeys: Journeys, { key }: Player) => journeys?.find(({ policy }) => policy === key);
const findEnd = (journey: Journey | undefined) => (journey?.isFinished ? journey.seconds : undefined);

interface SideBySideProps {
  now: Journeys;
  old: Journeys;
  worths: readonly HabitWorth[] | undefined;
  players: readonly Player[];
}

function SideBySide({ now, old, worths = [], players }: SideBySideProps) {
  const resolver = useResolver();
  const visitCounts = players.map(({ key }) => resolver.keys(visits.name, key).length);
  const [cities, more] = useFirst(readCampaign(resolver).cities.slice(1), CITIES_AT_FIRST);
  const times = (read: (journey: Journey | undefined) => number | undefined) =>
    players.map((player) => {
      const [seconds, before] = [now, old].map((journeys) => read(findJourney(journeys, player)));
      if (seconds === undefined) return <Figure key={player.key} value="–" />;
      const change = describeTimeChange(seconds, before);
      return <Figure key={player.key} value={formatDuration(seconds)} change={change} exact={seconds} />;
    });
  const row = (label: Text, habit: HabitWorth['habit'], tell: (worth: HabitWorth) => Text | string) => (
    <tr title={t(messages.againstSamePlayer)}>
      <th scope="row">{t(label)}</th>
      {players.map(({ key }) => {
        const worth = worths.find((each) => each.policy === key && each.habit === habit);
        return <Figure key={key} value={worth ? tell(worth) : '–'} />;
      })}
    </tr>
  );
  return (
    <table className="report paying-table" aria-label={t(messages.sideBySide)}>
      <thead>
        <tr>
          <th>{t(messages.timeToCity)}</th>
          {players.map((player) => (
            <th key={player.key} className="number">
              <PlayerName player={player} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {new Set(visitCounts).size > 1 && (
          <tr className="muted">
            <th scope="row">{t(messages.inGame)}</th>
            {visitCounts.map((count, at) => (
              <Figure
                key={players[at]?.key}
                value={count > 0 ? messages.visitsADay({ count }) : messages.neverLeaves}
              />
            ))}
          </tr>
        )}
        {cities.map(({ key, name }) => (
          <tr key={key}>
            <th scope="row">
              <AddressLink address={addressOf('cities', key)}>{name}</AddressLink>
            </th>
            {times((journey) => journey?.arrivals.get(key))}
          </tr>
        ))}
        {more && (
          <tr>
            <td colSpan={players.length + 1}>{more}</td>
          </tr>
        )}
        <tr>
          <th scope="row">{t(messages.theEnd)}</th>
          {times(findEnd)}
        </tr>
      </tbody>
      {HABITS.filter((habit) => worths.some((worth) => worth.habit === habit)).map((habit) => (
        <tbody key={habit}>
          {row(HABIT_WORDS[habit].count, habit, ({ count }) => formatAmount(count))}
          {worths.some(({ lackingSeconds }) => lackingSeconds !== undefined) &&
            row(messages.endWithout, habit, ({ lackingSeconds }) =>
              lackingSeconds === undefined ? '–' : formatDuration(lackingSeconds),
            )}
          {row(messages.forThemAll, habit, ({ gain }) => describeGain(gain))}
          {row(HABIT_WORDS[habit].each, habit, ({ gain, count }) =>
            gain && 'seconds' in gain && count > 0 ? describeGain(gain, count) : '–',
          )}
        </tbody>
      ))}
    </table>
  );
}

function ArrivalChart({ now, players, isBusy }: { now: Journeys; players: readonly Player[]; isBusy: boolean }) {
  const { cities } = readCampaign(useResolver());
  const describe = (at: number) => cities[at]?.name ?? (at === cities.length ? t(messages.theEnd) : '');
  const x: Axis = { label: messages.city, unit: 'count', describe, formatTick: describe };
  const series = players.map((player, at): Series => {
    const journey = findJourney(now, player);
    const times = [...cities.map(({ key }) => journey?.arrivals.get(key)), findEnd(journey)];
    const points = times.flatMap((seconds, index): Point[] => (seconds === undefined ? [] : [[index, seconds]]));
    return { id: `player${at}`, label: player.label, color: player.color, points };
  });
  // A game in one endless place has nowhere to reach.
  if (!series.some(({ points }) => points.some(([index]) => index > 0))) return null;
  const y = { label: messages.timeSinceStart, unit: 'seconds' } as const;
  return <Chart title={messages.timeToCity} {...{ x, y, series, isBusy }} height={270} />;
}

/** Says what is missing, while no player has a habit or no reward answers one. */
function HabitNotices({ players }: { players: readonly Player[] }) {
  const resolver = useResolver();
  const held = HABITS.filter((habit) => players.some(({ key }) => resolver.value(policyHabits, key, habit) !== 0));
  const model = players.find(({ leaves }) => leaves) ?? players[0];
  if (held.length === 0 && model) {
    const label = messages.addPayers({ name: model.label });
    const add = () => edit(label, (project) => addPayers(project, model.key, model.label, getLanguage()));
    return <Notice actions={<Button onClick={add}>{t(label)}</Button>}>{t(messages.nobodyPays)}</Notice>;
  }
  return held
    .filter((habit) => listRewardsOf(resolver, habit).length === 0)
    .map((habit) => <Notice key={habit}>{t(HABIT_WORDS[habit].none)}</Notice>);
}

/** The players side by side, over their habits and their wishes. */
export function PayingPage() {
  const resolver = useResolver();
  const seconds = useSpanSeconds();
  const players = listPlayers(resolver);
  const input = { policies: players.map(({ key }) => key), seconds };
  const { now, old, failure, isBusy } = useCompared(journeysJob, input, 'ghost', reportWorker);
  const worths = useJob(habitsJob, { seconds }, 'present', weighingWorker);
  const selected = useOwner(policies.name, { wishes: 'policy' });
  const player = players.find(({ key }) => key === selected) ?? players[0];
  const actions = (
    <>
      <JobProgress label={messages.weighing} jobs={[worths]} worker={weighingWorker} />
      <SpanChoice />
    </>
  );
  const results = (
    <Results label={messages.paying}>
      <UnfinishedNotice />
      <FailureNotices failures={[failure, worths.failure, ...(now ?? []).map((journey) => journey.failure)]} />
      <HabitNotices players={players} />
      <div className="paying-results">
        <div className="scroll" aria-busy={isBusy || worths.isPending}>
          <SideBySide now={now} old={old} worths={worths.value} players={players} />
        </div>
        <ArrivalChart now={now} players={players} isBusy={isBusy} />
      </div>
    </Results>
  );
  const tables = (
    <div className="wallet-tables">
      <section className="column">
        <h2 className="clip">
          {t(messages.habits)} <small className="muted">{t(messages.pickForWishes)}</small>
        </h2>
        <Grid table={policies.name} columns={HABIT_COLUMNS} />
      </section>
      {player && (
        <section className="column">
          <h2 className="clip" title={t(wishes.description)}>
            {t(messages.wishesOf({ name: player.label }))} <small className="muted">{t(messages.thenPerks)}</small>
          </h2>
          <Grid table={wishes.name} parent={player.key} columns={['perk', 'chest', 'item', 'upTo']} />
        </section>
      )}
    </div>
  );
  return (
    <PageFrame title={messages.paying} description={messages.payingQuestion} actions={actions} isFlush>
      <Split top={results} bottom={tables} bottomShare={36} />
    </PageFrame>
  );
}
