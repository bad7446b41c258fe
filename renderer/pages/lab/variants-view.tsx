import { FlaskConical } from 'lucide-react';
import { useMemo } from 'react';
import { formatAmount, formatDuration } from '#core/base/text/format.ts';
import { verbatim } from '#core/base/text/text.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { sumSlots } from '#core/game/lab/campaign-report.ts';
import { readCurve } from '#core/game/lab/curves.ts';
import { findFinishSeconds, measurePeriods } from '#core/game/lab/periods.ts';
import type { VariantOutcome } from '#core/game/lab/variants.ts';
import type { CampaignSlot } from '#core/game/simulation/campaign.ts';
import { findLongestWaitSeconds } from '#core/game/simulation/slot-run.ts';
import { readRecording } from '#core/game/simulation/trace.ts';
import { describeRange, formatMetric } from '#core/game/targets/targets.ts';
import { listVariants } from '#core/tools/variants/view.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { type Series, seriesColor } from '#renderer/base/charts/chart-types.ts';
import { SharedZoom } from '#renderer/base/charts/shared-zoom.tsx';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { JobProgress } from '#renderer/base/jobs/job-progress.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import type { Command } from '#renderer/base/state/command.ts';
import { pickVariant } from '#renderer/base/state/editing.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject, getResolver, useResolver } from '#renderer/base/state/project.ts';
import { describeAmountChange, describeTimeChange } from '#renderer/parts/preview/changes.ts';
import { FailureNotices, Figure, PlayerName, Report } from '#renderer/parts/preview/parts.tsx';
import { layOutCampaign } from './campaign-axis.ts';
import { FocusChoice, SlotChoice } from './controls.tsx';
import { drawDurationAxis, drawTimeAxis, drawWallLimit } from './drawing.ts';
import { messages } from './messages.ts';
import { campaignWorker } from './runs.ts';
import { choose, useChoices, usePlayers, useSlot, useWallSeconds } from './store.ts';
import { variantMessages as words } from './variant-messages.ts';
import { variantSlotsJob, variantsJob } from './variants.job.ts';

type Read = (slots: readonly CampaignSlot[]) => number;

interface Shown extends VariantOutcome {
  readonly label: string;
  readonly color: string;
  readonly slots: readonly CampaignSlot[];
}

/** More than this many bars are too thin to tell apart. */
const MAX_BARS = 60;
const BASE_COLOR = seriesColor(7);

const MEASURES: readonly [heading: typeof messages.seconds, isTime: boolean, read: Read][] = [
  [messages.playSeconds, true, (slots) => sumSlots(slots, 'playSeconds')],
  [messages.seconds, true, (slots) => sumSlots(slots, 'seconds')],
  [messages.longestWait, true, findLongestWaitSeconds],
  [messages.endIncome, false, (slots) => slots.at(-1)?.income ?? 0],
];
const FIGURES = [words.cells, ...MEASURES.map(([heading]) => heading), words.targetsMet];

function Summary({ shown }: { shown: readonly Shown[] }) {
  const base = shown[0] as Shown;
  const isWhole = ({ reports }: Shown) => reports.every(({ failure }) => !failure);
  return (
    <Report label={words.sideBySide} headings={[words.variant, ...FIGURES]} numbers={FIGURES}>
      {shown.map((each) => (
        <tr key={each.variant ?? '.'}>
          <th scope="row">
            <Button variant="link" title={t(words.pick)} onClick={() => pickVariant(each.variant)}>
              <PlayerName player={each} />
            </Button>
          </th>
          <Figure value={each === base ? '–' : String(each.cellCount)} />
          {MEASURES.map(([{ en: id }, isTime, read]) => {
            if (!isWhole(each)) return <Figure key={id} value="–" />;
            const value = read(each.slots);
            const change = (isTime ? describeTimeChange : describeAmountChange)(
              value,
              isWhole(base) ? read(base.slots) : undefined,
            );
            return (
              <Figure key={id} value={(isTime ? formatDuration : formatAmount)(value)} change={change} exact={value} />
            );
          })}
          <Figure
            value={
              each.targets.length > 0 ? `${each.targets.filter(({ met }) => met).length} / ${each.targets.length}` : '–'
            }
          />
        </tr>
      ))}
    </Report>
  );
}

function Targets({ shown }: { shown: readonly Shown[] }) {
  const targets = shown[0]?.targets ?? [];
  if (targets.length === 0) return null;
  // Two variants may have one name, and a heading is known by its words.
  const names = shown.map(({ label }, at) => verbatim(label + ' '.repeat(at)));
  return (
    <Report label={words.targets} headings={[words.target, words.wanted, ...names]} numbers={names}>
      {targets.map((target) => (
        <tr key={target.key}>
          <th scope="row">{target.name}</th>
          <td>{t(describeRange(target))}</td>
          {shown.map(({ variant = '.', targets: results }) => {
            const result = results.find(({ key }) => key === target.key);
            return (
              <td key={variant} className="number">
                {result ? t(formatMetric(result, result.value)) : '–'}{' '}
                {result?.met === false && <span className="badge error">{t(words.missed)}</span>}
              </td>
            );
          })}
        </tr>
      ))}
    </Report>
  );
}

/** The restaurant in view, as each variant has it. */
function Growth({ shown }: { shown: readonly Shown[] }) {
  const clock = useChoices((choices) => choices.clock);
  const { slot, stopSeconds, isLogTime } = useSlot();
  const { focus } = usePlayers();
  const input = focus && { slot, policies: [focus.key], stopSeconds };
  const { value, isPending } = useJob(variantSlotsJob, input, 'present', campaignWorker);
  const traces = useMemo(() => value?.map((recording) => recording && readRecording(recording)), [value]);
  const series = shown.flatMap(({ label, color }, at): Series[] => {
    const trace = traces?.[at];
    return trace ? [{ id: `variant${at}`, label, color, points: readCurve(trace, 'income', clock) }] : [];
  });
  return (
    <Chart
      title={words.income}
      x={drawTimeAxis(clock, isLogTime)}
      y={{ label: words.coinsPerSecond, isLog: true }}
      series={series}
      isBusy={isPending}
      actions={<SlotChoice />}
    />
  );
}

/** Which variant does what was hoped? One player's campaign in each, against the base. */
export function VariantsView() {
  const resolver = useResolver();
  const { clock, grouping } = useChoices();
  const { focus } = usePlayers();
  const wallSeconds = useWallSeconds();
  const job = useJob(variantsJob, focus && [focus.key], 'present', campaignWorker);
  const { periods, x, onPick } = layOutCampaign(resolver, grouping);
  const shown = (job.value ?? []).map(
    (outcome, at): Shown => ({
      ...outcome,
      label: outcome.variant === undefined ? t(words.base) : nameOfRow(resolver, 'variants', outcome.variant),
      color: at === 0 ? BASE_COLOR : seriesColor((at - 1) % 7),
      slots: outcome.reports[0]?.slots ?? [],
    }),
  );
  const draw = (read: Read, kind?: Series['kind']) =>
    shown.flatMap(({ label, color, reports }, at): Series[] =>
      reports.map((report) => ({
        id: `variant${at}`,
        label,
        color,
        kind,
        points: measurePeriods(report, periods, read),
      })),
    );
  const kind = periods.length * shown.length <= MAX_BARS ? 'bar' : 'line';
  const taken = draw((slots) => sumSlots(slots, clock), kind);
  const finished = draw((slots) => findFinishSeconds(slots, clock));
  const failures = shown.flatMap(({ label: name, reports }) =>
    reports.map(({ failure }) => failure && { ...failure, text: words.stops({ name, reason: failure.text }) }),
  );
  const shared = { x, onPick, isBusy: job.isPending };
  return (
    <>
      <div className="row wrap lab-controls">
        <FocusChoice />
        <span className="grow" />
        <JobProgress label={messages.playing} jobs={[job]} worker={campaignWorker} />
      </div>
      <FailureNotices failures={[job.failure, ...failures]} />
      {shown.length > 0 && <Summary shown={shown} />}
      {periods.some(({ slots }, at) => at > 0 || slots.length > 1) && (
        <SharedZoom key={grouping}>
          <Chart
            {...shared}
            title={messages[`${grouping}Times`]}
            y={drawDurationAxis(messages[clock], taken)}
            series={taken}
          />
          <div className="lab-charts">
            <Chart
              {...shared}
              title={messages.progress}
              y={drawDurationAxis(messages[clock], finished)}
              series={finished}
            />
            <Chart
              {...shared}
              title={messages.longestWaits}
              y={{ label: messages.playSeconds, unit: 'seconds', isLog: true }}
              series={draw(findLongestWaitSeconds, kind)}
              bands={drawWallLimit(wallSeconds)}
            />
          </div>
        </SharedZoom>
      )}
      <Growth shown={shown} />
      <Targets shown={shown} />
    </>
  );
}

export const COMPARE_VARIANTS: Command = {
  id: 'compare-variants',
  label: words.compare,
  icon: FlaskConical,
  isEnabled: () => listVariants(getProject()).length > 0 && getResolver().schema.tables.has('policies'),
  run() {
    choose({ view: 'variants' });
    goToPage('lab');
  },
};
