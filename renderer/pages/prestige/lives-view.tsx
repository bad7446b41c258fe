import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import type { LifeReport } from '#core/game/prestige/lives.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { FailureNotice, Stat } from '#renderer/base/controls/layout.tsx';
import { UnfinishedNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { describeTimeChange } from '#renderer/parts/preview/changes.ts';
import { messages as previewMessages } from '#renderer/parts/preview/messages.ts';
import { Figure, Report, useFirst } from '#renderer/parts/preview/parts.tsx';
import { messages } from './messages.ts';
import { livesJob } from './prestige.job.ts';
import { SweepChart } from './sweep-chart.tsx';

const MOST_OVERLAID = 6;
const HEIGHT = 170;
const INCOME = { label: messages.income, isLog: true };
const NUMBERS = [messages.length, messages.earned, messages.gained];

/** Of many lives, some from first to last. */
function overlay(lives: readonly LifeReport[]): Series[] {
  const count = Math.min(lives.length, MOST_OVERLAID);
  return Array.from({ length: count }, (_, step) => {
    const at = Math.round((step * (lives.length - 1)) / Math.max(1, count - 1));
    return { id: `life${step}`, label: messages.lifeNumber({ number: at + 1 }), points: lives[at]?.income ?? [] };
  });
}

const joinLives = (lives: readonly LifeReport[]) =>
  lives.flatMap(({ startSeconds, income }) => income.map(([time, value]): Point => [startSeconds + time, value]));

function LifeTable({ lives }: { lives: readonly LifeReport[] }) {
  const [shown, more] = useFirst(lives, 8);
  return (
    <div className="column">
      <span className="chart-title">{t(messages.lives)}</span>
      <Report label={messages.lives} headings={[messages.life, ...NUMBERS]} numbers={NUMBERS}>
        {shown.map(({ seconds, earned, gained }, at) => (
          <tr key={at}>
            <td>{at + 1}</td>
            <Figure value={formatDuration(seconds)} exact={seconds} />
            <Figure value={formatAmount(earned)} exact={earned} />
            <Figure value={gained === undefined ? messages.notOver : formatAmount(gained)} exact={gained} />
          </tr>
        ))}
      </Report>
      {more}
    </div>
  );
}

export function LivesView({ policy }: { policy: string }) {
  const { now, old, failure, isBusy, isPinned } = useCompared(livesJob, policy, 'ghost');
  if (failure) return <FailureNotice failure={failure} />;
  const lives = now ?? [];
  const ended = lives.filter(({ gained }) => gained !== undefined);
  const [first, before] = [ended[0]?.seconds, old?.find(({ gained }) => gained !== undefined)?.seconds];
  const sum = (field: 'seconds' | 'gained') => lives.reduce((total, life) => total + (life[field] ?? 0), 0);
  const ghostLabel = isPinned ? previewMessages.baseline : previewMessages.before;
  return (
    <>
      <dl className="stats" aria-busy={isBusy}>
        <Stat
          label={messages.firstReset}
          value={first === undefined ? (now ? messages.never : '–') : formatDuration(first)}
          change={first === undefined ? undefined : describeTimeChange(first, before)}
          exact={first}
        />
        <Stat label={messages.resets} value={String(ended.length)} />
        <Stat label={messages.gainedInAll} value={formatAmount(sum('gained'))} exact={sum('gained')} />
        <Stat label={messages.playedFor} value={formatDuration(sum('seconds'))} address="settings.endlessSeconds" />
      </dl>
      <UnfinishedNotice />
      <div className="prestige-charts">
        <Chart
          title={messages.overlaid}
          x={{ label: messages.sinceReset, unit: 'seconds', isLog: true }}
          y={INCOME}
          series={overlay(lives)}
          {...{ height: HEIGHT, isBusy }}
        />
        <Chart
          title={messages.endToEnd}
          x={{ label: messages.time, unit: 'seconds' }}
          y={INCOME}
          series={[
            { id: 'now', label: previewMessages.now, color: seriesColor(0), points: joinLives(lives) },
            { id: 'old', label: ghostLabel, isGhost: true, points: joinLives(old ?? []) },
          ]}
          {...{ height: HEIGHT, isBusy }}
        />
        <SweepChart policy={policy} height={HEIGHT} />
        <LifeTable lives={lives} />
      </div>
    </>
  );
}
