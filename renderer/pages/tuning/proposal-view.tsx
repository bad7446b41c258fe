import { formatPercent } from '#core/base/text/format.ts';
import { addressOf } from '#core/engine/project/address.ts';
import type { Project } from '#core/engine/project/project.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { listSlotsInPlayOrder } from '#core/game/progression/slot-view.ts';
import { describeRange, formatMetric, type TargetResult } from '#core/game/targets/targets.ts';
import type { Knob } from '#core/game/tuning/knobs.ts';
import type { Proposal, ProposedTarget } from '#core/game/tuning/proposal.ts';
import { displayNumber } from '#core/tools/grid/display.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import { AddressLink } from '#renderer/base/controls/layout.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { getLanguage, t } from '#renderer/base/state/appearance.ts';
import { useResolver } from '#renderer/base/state/project.ts';
import { PacingChart } from '#renderer/parts/preview/pacing-chart.tsx';
import { campaignJob, incomeCurveJob } from '#renderer/parts/preview/preview.job.ts';
import { usePolicy, useSlotInView } from '#renderer/parts/preview/store.ts';
import { messages } from './messages.ts';

const isProposed = (target: TargetResult): target is ProposedTarget => 'before' in target;

function Verdict({ target }: { target: TargetResult }) {
  if (target.met) return <span className="badge good">{t(messages.met)}</span>;
  if (!isProposed(target)) return <span className="badge warning">{t(messages.missed)}</span>;
  const amount = formatMetric(target, Math.abs(target.missedBy));
  return <span className="badge warning">{t((target.missedBy > 0 ? messages.over : messages.under)({ amount }))}</span>;
}

/** The targets as they stand, or before and after a proposal. */
export function TargetTable({ targets }: { targets: readonly TargetResult[] }) {
  return (
    <table className="report" aria-label={t(messages.target)}>
      <thead>
        <tr>
          <th>{t(messages.target)}</th>
          <th>{t(messages.wanted)}</th>
          <th className="number">{t(messages.now)}</th>
          {targets.some(isProposed) && <th className="number">{t(messages.proposed)}</th>}
          <td />
        </tr>
      </thead>
      <tbody>
        {targets.map((target) => (
          <tr key={target.key}>
            <th>
              <AddressLink address={addressOf('targets', target.key)}>{target.name}</AddressLink>
            </th>
            <td>{t(describeRange(target))}</td>
            {isProposed(target) && (
              <td className={`number ${target.wasMet ? '' : 'warning-text'}`} title={String(target.before)}>
                {t(formatMetric(target, target.before))}
              </td>
            )}
            <td className="number" title={String(target.value)}>
              {t(formatMetric(target, target.value))}
            </td>
            <td>
              <Verdict target={target} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The knobs that would move, and when targets are missed, those that could move no further. */
export function ChangeTable({ proposal }: { proposal: Proposal }) {
  const { tables } = useResolver().schema;
  const show = ({ cell, parameter }: Knob, value: number) => {
    const unit = parameter === null ? tables.get(cell.table)?.columns.get(cell.column)?.unit : undefined;
    return unit === undefined ? String(value) : displayNumber({ unit }, value, getLanguage());
  };
  const listed = proposal.knobs.filter(({ knob, to, bound }) => to !== knob.value || (bound && !proposal.met));
  if (listed.length === 0) return null;
  return (
    <table className="report" aria-label={t(messages.knobs)}>
      <thead>
        <tr>
          <th>{t(messages.knob)}</th>
          <th className="number">{t(messages.now)}</th>
          <th className="number">{t(messages.proposed)}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {listed.map(({ knob, to, bound }) => (
          <tr key={knob.key}>
            <th>
              <AddressLink address={knob.address}>{knob.name}</AddressLink>
            </th>
            <td className="number" title={String(knob.value)}>
              {show(knob, knob.value)}
            </td>
            <td className="number" title={String(to)}>
              <strong>{show(knob, to)}</strong>
            </td>
            <td className="muted">
              {knob.value !== 0 &&
                to !== knob.value &&
                `${to / knob.value > 1 ? '+' : ''}${formatPercent(to / knob.value - 1, 2)} `}
              {bound && <span className="badge">{t(bound === 'min' ? messages.atMin : messages.atMax)}</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The restaurant in view and the campaign, as they are and as proposed. */
export function BothCurves({ proposed }: { proposed: Project }) {
  const resolver = useResolver();
  const { slot } = useSlotInView();
  const policy = usePolicy();
  const played = slot === undefined || policy === undefined ? undefined : { slot, policy };
  const toured = policy !== undefined && listSlotsInPlayOrder(resolver).length > 1 ? { policy } : undefined;
  const [now, then] = [useJob(incomeCurveJob, played), useJob(incomeCurveJob, played, proposed)];
  const [paceNow, paceThen] = [useJob(campaignJob, toured), useJob(campaignJob, toured, proposed)];
  return (
    <div className="tuning-columns">
      <Chart
        title={messages.incomeCurves({ slot: nameOfRow(resolver, 'slots', slot ?? '') })}
        x={{ label: messages.time, unit: 'seconds', min: 0 }}
        y={{ label: messages.income, isLog: true }}
        series={[
          { id: 'proposed', label: messages.proposed, points: then.value?.points ?? [] },
          { id: 'now', label: messages.now, points: now.value?.points ?? [], isGhost: true },
        ]}
        isBusy={now.isPending || then.isPending}
      />
      {toured && (
        <PacingChart
          pacing={paceThen.value}
          label={messages.proposed}
          ghost={paceNow.value}
          ghostLabel={messages.now}
          isBusy={paceNow.isPending || paceThen.isPending}
        />
      )}
    </div>
  );
}
