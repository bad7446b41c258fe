import { deepEqual } from 'fast-equals';
import { useState } from 'react';
import type { Spread } from '#core/base/math/percentile.ts';
import { COLLECTION_RUNS, type Collection, type Spending } from '#core/game/cosmetics/collection.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Axis, type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { drawSpread } from '#renderer/base/charts/series.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { FailureNotice, Notice, Section } from '#renderer/base/controls/layout.tsx';
import { LeftOutNotice } from '#renderer/base/controls/left-out-notice.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { collectionJob } from './collection.job.ts';
import { messages } from './messages.ts';

const PLAYERS = ['free', 'adverts'] as const;
const LUCKS = ['p10', 'p50', 'p90'] as const;
const SPENDINGS = (['last', 'soon'] as const).map((value) => ({ value, label: messages[value] }));
const DAYS: Axis = { label: messages.day, unit: 'count', describe: (day) => t(messages.onDay({ day })) };

function describeDays({ days, lastDay }: Collection, luck: keyof Spread): string {
  return Number.isFinite(days[luck]) ? String(days[luck]) : t(messages.over({ days: lastDay }));
}

/** How long the collection takes, beside the baseline or else the pool as it was before the last edit. */
export function Outlook() {
  const [spending, setSpending] = useState<Spending>('last');
  const { now, old: earlier, failure, isBusy, isPinned } = useCompared(collectionJob, spending, 'ghost');
  if (failure) return <FailureNotice failure={failure} />;
  if (now?.size === 0)
    return now.leftOut.length > 0 ? <LeftOutNotice leftOut={now.leftOut} /> : <Notice>{t(messages.emptyPool)}</Notice>;
  const before = earlier?.size && PLAYERS.some((id) => !deepEqual(earlier[id], now?.[id])) ? earlier : undefined;

  const owned: Series[] = [];
  const finished: Series[] = [];
  for (const [at, id] of PLAYERS.entries()) {
    const look = { id, label: messages[id], color: seriesColor(at) };
    const label = messages[isPinned ? 'baseline' : 'earlier'](look);
    const faded = { ...look, id: `${id}-ghost`, label, isGhost: true };
    const [days, oldDays] = [now?.[id].progress ?? [], before?.[id].progress ?? []];
    owned.push(
      ...drawSpread(
        look,
        days.map((each) => [each.day, each.owned]),
      ),
      { ...faded, points: oldDays.map((each) => [each.day, each.owned.p50]) },
    );
    finished.push(
      { ...look, points: days.map((each) => [each.day, each.finishedShare]) },
      { ...faded, points: oldDays.map((each) => [each.day, each.finishedShare]) },
    );
  }

  return (
    <Section
      title={messages.daysToFinish}
      description={messages.players({ runs: COLLECTION_RUNS })}
      actions={
        <Segmented<Spending> label={messages.spending} options={SPENDINGS} value={spending} onChange={setSpending} />
      }
    >
      <LeftOutNotice leftOut={now?.leftOut} />
      <table className="report" aria-busy={isBusy}>
        <thead>
          <tr>
            <th>{t(messages.player)}</th>
            {LUCKS.map((luck) => (
              <th key={luck} className="number">
                {t(messages[luck])}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PLAYERS.map((player) => (
            <tr key={player}>
              <th scope="row">{t(messages[player])}</th>
              {LUCKS.map((luck) => {
                const [days, was] = [now, before].map((each) => each && describeDays(each[player], luck));
                return (
                  <td key={luck} className="number">
                    {was && was !== days && <span className="stat-change">{t(messages.was({ value: was }))} </span>}
                    <strong>{days}</strong>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="cosmetics-pair">
        <SharedZoom>
          <Chart
            title={messages.ownedTitle}
            x={DAYS}
            y={{ label: messages.owned, unit: 'count' }}
            series={owned}
            isBusy={isBusy}
          />
          <Chart
            title={messages.finished}
            x={DAYS}
            y={{ label: messages.share, unit: 'percent', max: 1.02 }}
            series={finished}
            isBusy={isBusy}
          />
        </SharedZoom>
      </div>
    </Section>
  );
}
