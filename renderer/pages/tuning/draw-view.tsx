import { PencilLine, WandSparkles } from 'lucide-react';
import { formatDuration, formatNumber, formatPercent } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { slots } from '#core/game/progression/tables.ts';
import { applyFits, type CityFit } from '#core/game/tuning/fit-pacing.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Point, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { Select } from '#renderer/base/controls/fields.tsx';
import { AddressLink, EmptyState, FailureNotice, Notice } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { findCitySeconds } from '#renderer/parts/preview/pacing-chart.tsx';
import { PolicyPicker } from '#renderer/parts/preview/pickers.tsx';
import { useCampaign, usePolicy } from '#renderer/parts/preview/store.ts';
import { useKeptState } from './kept-state.ts';
import { messages } from './messages.ts';
import { type Sketch, SketchPad } from './sketch-pad.tsx';
import { fitPacingJob } from './tuning.job.ts';

const worker = new JobWorker();
const GOOD_ENOUGH = 0.1;
const HEADROOMS = ['1.5', '3', '10'];

const NO_SKETCH: Sketch = new Map();

interface Request {
  readonly sketch: Sketch;
  readonly project: Project;
  readonly policy: string;
}

const missOf = ({ seconds, wantedSeconds }: CityFit) => Math.abs(seconds / wantedSeconds - 1);

function FitTable({ fits }: { fits: readonly CityFit[] }) {
  const resolver = useResolver();
  return (
    <table className="report" aria-label={t(messages.proposal)}>
      <thead>
        <tr>
          <th>{t(messages.city)}</th>
          {[messages.costMult, messages.wanted, messages.proposed].map((heading) => (
            <th key={heading.en} className="number">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {fits.map((fit) => (
          <tr key={fit.city}>
            <th>
              <AddressLink address={addressOf('cities', fit.city, 'costMult')}>
                {nameOfRow(resolver, 'cities', fit.city)}
              </AddressLink>
            </th>
            <td className="number">
              {formatNumber(fit.from)} → <strong>{formatNumber(fit.to)}</strong>
            </td>
            <td className="number">{t(formatDuration(fit.wantedSeconds))}</td>
            <td className={`number ${missOf(fit) > GOOD_ENOUGH ? 'warning-text' : ''}`}>
              {t(formatDuration(fit.seconds))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Sketch the time that each city should take, and get the cost multipliers that give it. */
export function DrawView() {
  const resolver = useResolver();
  const policy = usePolicy();
  const campaign = useCampaign();
  const [sketch, setSketch] = useKeptState('sketch', NO_SKETCH);
  const [headroom, setHeadroom] = useKeptState<string>('headroom', '1.5');
  const [asked, setAsked] = useKeptState<Request | undefined>('fit', undefined);
  const isCurrent = asked?.sketch === sketch && asked.project === resolver.project && asked.policy === policy;
  // A city may have been deleted since it was drawn.
  const wanted = [...sketch].filter(([city]) => resolver.keys('cities').includes(city));
  const fitting = useJob(fitPacingJob, isCurrent ? { policy: asked.policy, wanted } : undefined, 'present', worker);
  const fits = fitting.isPending ? undefined : fitting.value;

  const cities = resolver.keys('cities').flatMap((key) => {
    const seconds = findCitySeconds(campaign.value, key);
    const isEndless = resolver.rows(slots, key).some(({ endless }) => endless);
    return seconds === undefined || isEndless ? [] : { key, name: nameOfRow(resolver, 'cities', key), seconds };
  });
  if (campaign.failure) return <FailureNotice failure={campaign.failure} />;
  if (cities.length === 0)
    return campaign.isPending ? (
      <div aria-busy />
    ) : (
      <EmptyState icon={PencilLine} title={messages.needsCities} hint={messages.needsCitiesHint} />
    );

  const plot = (read: (key: string) => number | undefined) =>
    cities.flatMap(({ key }, at): Point[] => (read(key) === undefined ? [] : [[at + 1, read(key) ?? 0]]));
  const topOf = (times: string) => Number(times) * Math.max(...cities.map(({ seconds }) => seconds));
  const misses = fits?.map(missOf) ?? [];
  const far = misses.filter((miss) => miss > GOOD_ENOUGH).length;
  const accept = async () => {
    if (await edit(messages.acceptPacing, (project) => applyFits(project, fits ?? []))) setSketch(NO_SKETCH);
  };
  return (
    <>
      <div className="row wrap">
        <Button
          variant={fits ? undefined : 'primary'}
          icon={WandSparkles}
          disabled={wanted.length === 0 || isCurrent}
          onClick={() => policy && setAsked({ sketch, project: resolver.project, policy })}
        >
          {t(messages.fit)}
        </Button>
        <Button disabled={sketch.size === 0} onClick={() => setSketch(NO_SKETCH)}>
          {t(messages.clear)}
        </Button>
        <PolicyPicker />
        <JobProgress label={messages.fitting} jobs={[fitting]} worker={worker} />
      </div>
      <div>
        <Chart
          title={messages.timeByCity}
          x={{ label: messages.city, unit: 'count' }}
          y={{ label: messages.time, unit: 'seconds', max: topOf(headroom) }}
          series={[
            {
              id: 'now',
              label: messages.now,
              kind: 'bar',
              color: fits ? 'var(--ghost)' : seriesColor(0),
              points: cities.map(({ seconds }, at) => [at + 1, seconds]),
            },
            ...(fits
              ? [
                  {
                    id: 'proposed',
                    label: messages.proposed,
                    kind: 'bar' as const,
                    color: seriesColor(0),
                    points: plot((key) => fits.find(({ city }) => city === key)?.seconds),
                  },
                ]
              : []),
            {
              id: 'wanted',
              label: messages.wanted,
              kind: 'dots',
              color: seriesColor(1),
              points: plot((key) => sketch.get(key)),
            },
          ]}
          height={320}
          isBusy={campaign.isPending}
          actions={
            <Select
              label={messages.top}
              options={HEADROOMS.map((value) => ({
                value,
                label: `${t(messages.top)} ${t(formatDuration(topOf(value)))}`,
              }))}
              value={headroom}
              onChange={setHeadroom}
            />
          }
          overlay={(area) => <SketchPad plot={area} cities={cities} sketch={sketch} onChange={setSketch} />}
        />
        <p className="field-hint">{t(messages.drawHint)}</p>
      </div>
      {fitting.failure && <FailureNotice failure={fitting.failure} />}
      {fits && (
        <div className="stack">
          <Notice
            tone={far > 0 ? 'warning' : 'info'}
            actions={
              <Button variant="primary" onClick={accept}>
                {t(messages.accept)}
              </Button>
            }
          >
            {t(
              far > 0
                ? messages.notFitted({ count: far })
                : messages.fitted({ count: fits.length, miss: formatPercent(Math.max(0, ...misses), 2) }),
            )}
          </Notice>
          <FitTable fits={fits} />
        </div>
      )}
    </>
  );
}
