import { SlidersHorizontal } from 'lucide-react';
import { measuresTime } from '#core/game/targets/tables.ts';
import { formatMetric } from '#core/game/targets/targets.ts';
import { listKnobs } from '#core/game/tuning/knobs.ts';
import { isLogarithmic, snap } from '#core/game/tuning/scale.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Band, type Point, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { Segmented } from '#renderer/base/controls/buttons.tsx';
import { EmptyState, FailureNotice, Section } from '#renderer/base/controls/layout.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { JobWorker } from '#renderer/base/jobs/job-worker.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { useKeptState } from './kept-state.ts';
import { turnKnob } from './knob-sliders.tsx';
import { useMeasure } from './measure-picker.tsx';
import { messages } from './messages.ts';
import { Tornado } from './tornado.tsx';
import { sweepJob, tornadoJob } from './tuning.job.ts';

const worker = new JobWorker();
const SWINGS = (['nearby', 'toBounds'] as const).map((value) => ({ value, label: messages[value] }));
/** A figure that spans more than this many times is drawn on a log axis. */
const LOG_SPAN = 30;

export function SensitivityView() {
  const knobs = listKnobs(useResolver());
  const { target, hasRange, controls } = useMeasure();
  const [swing, setSwing] = useKeptState<string>('swing', 'nearby');
  const [picked, setPicked] = useKeptState<string | undefined>('swept', undefined);
  const tornado = useJob(
    tornadoJob,
    target && knobs.length > 0 ? { target, isNearby: swing === 'nearby' } : undefined,
    'present',
    worker,
  );
  const findKnob = (wanted: string | undefined) => knobs.find(({ key }) => key === wanted);
  const knob = findKnob(picked) ?? findKnob(tornado.value?.swings[0]?.knob.key);
  const sweep = useJob(sweepJob, target && knob && { target, knob }, 'present', worker);
  if (knobs.length === 0)
    return <EmptyState icon={SlidersHorizontal} title={messages.noKnobs} hint={messages.noKnobsHint} />;

  const points = (sweep.value ?? []).flatMap(({ setting, value }): Point[] =>
    value === null ? [] : [[setting, value]],
  );
  const heights = points.map(([, value]) => value);
  const swept = sweep.input;
  const bands: Band[] =
    swept && hasRange
      ? [
          {
            y1: swept.target.min ?? undefined,
            y2: swept.target.max ?? undefined,
            color: seriesColor(2),
            label: messages.wanted,
          },
        ]
      : [];
  return (
    <>
      <div className="row wrap tuning-controls">
        {controls}
        <Segmented label={messages.swing} options={SWINGS} value={swing} onChange={setSwing} />
        <JobProgress label={messages.measuring} jobs={[tornado, sweep]} worker={worker} />
      </div>
      {tornado.failure && <FailureNotice failure={tornado.failure} />}
      {tornado.value && tornado.input && (
        <Section
          title={messages.tornado}
          description={messages.tornadoAbout({ value: formatMetric(tornado.input.target, tornado.value.now) })}
        >
          <Tornado target={tornado.input.target} {...tornado.value} picked={knob?.key} onPick={setPicked} />
        </Section>
      )}
      {swept && knob && (
        <div>
          <Chart
            key={`${swept.knob.key} ${swept.target.key}`}
            title={messages.sweep({ knob: swept.knob.name })}
            x={{ label: swept.knob.name, isLog: isLogarithmic(swept.knob) }}
            y={{
              label: swept.target.name,
              unit: measuresTime(swept.target) ? 'seconds' : 'amount',
              isLog: Math.min(...heights) > 0 && Math.max(...heights) > LOG_SPAN * Math.min(...heights),
            }}
            series={[
              { id: 'sweep', label: swept.target.name, points },
              {
                id: 'now',
                label: messages.now,
                kind: 'dots',
                points: points.filter(([setting]) => setting === swept.knob.value),
              },
            ]}
            bands={bands}
            height={230}
            isBusy={sweep.isPending}
            onPick={(setting) => swept.knob.key === knob.key && turnKnob(knob, snap(knob, setting))}
          />
          <p className="field-hint">{t(messages.sweepHint)}</p>
        </div>
      )}
    </>
  );
}
