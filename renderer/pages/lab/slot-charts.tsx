import type { ReactNode } from 'react';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Spreads } from '#core/game/lab/chance.ts';
import { type Clock, isAmount, MEASURES, type Measure, readCurve, recall, sampleCurve } from '#core/game/lab/curves.ts';
import { type Flag, flagWait } from '#core/game/lab/flags.ts';
import { describePurchase } from '#core/game/lab/names.ts';
import { readCampaign, readWorld } from '#core/game/progression/campaign.ts';
import type { PurchaseRecord } from '#core/game/simulation/purchases.ts';
import type { SlotTrace } from '#core/game/simulation/trace.ts';
import type { TargetResult } from '#core/game/targets/targets.ts';
import { Chart } from '#renderer/base/charts/chart.tsx';
import type { Point, Series } from '#renderer/base/charts/chart-types.ts';
import { Select } from '#renderer/base/controls/fields.tsx';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { useIsPlainClicker } from '#renderer/base/state/unused.ts';
import { targetsJob } from './campaign.job.ts';
import { isCampaignWide, isOnClock } from './campaign-axis.ts';
import {
  type Compared,
  drawCompared,
  drawGoal,
  drawPlayers,
  drawWallLimit,
  drawWideGoal,
  findFor,
  narrowTo,
  rangeOf,
} from './drawing.ts';
import { messages } from './messages.ts';
import { choose, showFlag, useChoices, usePlayers, useWallSeconds } from './store.ts';
import type { Timeline } from './timeline.ts';

interface SlotChartProps {
  slot: string;
  traces: Compared<readonly SlotTrace[]>;
  timeline: Timeline;
}

export const measureOf = ({ metric, upgrade }: TargetResult) =>
  metric === 'upgradeLevel' ? `upgrade.${upgrade}` : metric;

/** The targets that judge this slot alone. With one slot in a city, or in the game, theirs do too. */
export function useSlotTargets(slot: string): TargetResult[] {
  const resolver = useResolver();
  const [{ slots }, { cities }] = [readCampaign(resolver), readWorld(resolver)];
  const isAlone = (among: readonly { key: string }[] | undefined) => among?.length === 1 && among[0]?.key === slot;
  return (useJob(targetsJob, null).value ?? []).filter((target) =>
    isCampaignWide(target)
      ? isAlone(slots)
      : target.slot === slot || isAlone(cities.find(({ key }) => key === target.city)?.slots),
  );
}

/** Names the purchase at a time. Of several at once, it is the first. */
function describePurchases(purchases: readonly PurchaseRecord[], clock: Clock): Series['describeAt'] {
  let byTime: Map<number, PurchaseRecord> | undefined;
  return (time) => {
    byTime ??= new Map(purchases.toReversed().map((purchase) => [purchase[clock], purchase]));
    const purchase = byTime.get(time);
    return purchase && t(describePurchase(getResolver(), purchase));
  };
}

function markPurchases(
  look: Omit<Series, 'points'>,
  trace: SlotTrace,
  purchases: readonly PurchaseRecord[],
  measure: Measure,
  clock: Clock,
): Series {
  const times = purchases.map((purchase) => purchase[clock]);
  const points = sampleCurve(readCurve(trace, measure, clock), times).map(
    (value, at): Point => [times[at] ?? 0, value],
  );
  return { ...look, kind: 'dots', points, describeAt: describePurchases(purchases, clock) };
}

const MAX_MARKS = 80;

/** Every purchase is a step of the curve. Too many dots would bury it, so the least notable go without. */
function listLandmarks({ purchases, stars }: SlotTrace): readonly PurchaseRecord[] {
  const starTimes = new Set(stars.map(({ seconds }) => seconds));
  const notable = purchases.filter(
    ({ kind, key, seconds }) =>
      kind !== 'level' ||
      (starTimes.has(seconds) && stars.some((star) => star.seconds === seconds && star.station === key)),
  );
  const major = notable.filter(({ kind }) => kind === 'open' || kind === 'level');
  return [purchases, notable].find(({ length }) => length <= MAX_MARKS) ?? major;
}

interface GrowthChartProps extends SlotChartProps {
  flags: readonly Flag[];
  findSpreads(policy: string): Spreads | undefined;
  /** More controls. */
  children: ReactNode;
}

/** Income, or anything else that a target can measure, over time. */
export function GrowthChart({ slot, traces, timeline, flags, findSpreads, children }: GrowthChartProps) {
  const resolver = useResolver();
  const { clock, marks, ...shared } = timeline;
  const { shown, focus } = usePlayers();
  const measure = useChoices((choices) => choices.measure);
  const targets = useSlotTargets(slot).filter(({ versus }) => versus === null);
  const upgrades = [...targets.map(measureOf), measure].filter((each): each is Measure => each.startsWith('upgrade.'));
  const isClicker = useIsPlainClicker();
  const options = [
    ...MEASURES.filter((each) => !isClicker || each === measure || (each !== 'cookers' && each !== 'stars')).map(
      (value) => ({ value, label: messages[value] }),
    ),
    ...[...new Set(upgrades)].map((value) => ({
      value,
      label: nameOfRow(resolver, 'upgrades', value.slice('upgrade.'.length)),
    })),
  ];
  const label = options.find(({ value }) => value === measure)?.label ?? '';

  const series = drawPlayers(shown, traces, (trace) => readCurve(trace, measure, clock), { findSpreads });
  const focused = findFor(traces.now, focus?.key);
  if (focus && focused && !findSpreads(focus.key)) {
    const look = {
      id: 'purchases',
      label: messages.ofPlayer({ label: messages.purchases, player: focus.label }),
      color: focus.color,
      isUnlisted: true,
    };
    series.push(
      markPurchases(
        look,
        focused,
        recall(focused, 'landmarks', () => listLandmarks(focused)),
        measure,
        clock,
      ),
    );
  }
  for (const [at, trace] of (traces.now ?? []).entries()) {
    for (const kind of ['wall', 'loss'] as const) {
      const flagged = flags.flatMap(
        (flag) => (flag.policy === trace.policy && flag.kind === kind && flag.purchase) || [],
      );
      const look = {
        id: `${kind}${at}`,
        label: messages[`${kind}Mark`],
        color: kind === 'wall' ? 'var(--error)' : 'var(--warning)',
      };
      if (flagged.length > 0) series.push(markPurchases(look, trace, flagged, measure, clock));
    }
  }

  const goals = targets.flatMap((target) => {
    const { atSeconds, min, max, policy } = target;
    const end = findFor(traces.now, policy)?.run[clock];
    if (end === undefined) return [];
    if (atSeconds === null && isOnClock(target, clock, shown))
      return drawGoal(target, { x1: min ?? undefined, x2: max ?? undefined });
    const isTimed = atSeconds === null || isOnClock({ ...target, metric: 'seconds' }, clock, shown);
    const x = atSeconds ?? end;
    return isTimed && x <= end && measureOf(target) === measure
      ? drawGoal(target, { x1: x, x2: x, ...rangeOf(target) })
      : [];
  });

  return (
    <Chart
      {...shared}
      title={messages.overTime({ label })}
      y={{ label, unit: isAmount(measure) ? 'amount' : 'count', isLog: isAmount(measure) }}
      series={series}
      bands={[...goals, ...marks]}
      height={260}
      isLeading
      actions={
        <span className="row">
          {children}
          <Select<Measure>
            label={messages.measure}
            options={options}
            value={measure}
            onChange={(value) => choose({ measure: value })}
          />
        </span>
      }
    />
  );
}

/** What is bought at once after a windfall was not waited for, and would stretch the log axis down to nothing. */
const LEAST_WAIT_SECONDS = 0.01;

export function WaitChart({ slot, traces, timeline }: SlotChartProps) {
  const { clock, marks, ...shared } = timeline;
  const { shown, keys } = usePlayers();
  const listWaited = (trace: SlotTrace) =>
    recall(trace, 'waited for', () => trace.purchases.filter(({ waitSeconds }) => waitSeconds >= LEAST_WAIT_SECONDS));
  const series = shown.flatMap(({ key, label, color }, at) => {
    const trace = narrowTo(traces, key);
    const drawn = drawCompared({ id: `player${at}`, label, color, kind: 'dots' }, trace, (each) =>
      recall(each, `waits by ${clock}`, () =>
        listWaited(each).map((purchase): Point => [purchase[clock], purchase.waitSeconds]),
      ),
    );
    return drawn.map((each) => {
      const own = each.isGhost ? trace.old : trace.now;
      if (!own) return each;
      const explain = (time: number) =>
        showFlag(
          flagWait(
            key,
            own.run,
            listWaited(own).find((purchase) => purchase[clock] === time),
          ),
        );
      return {
        ...each,
        describeAt: describePurchases(listWaited(own), clock),
        onPickAt: each.isGhost ? undefined : explain,
      };
    });
  });
  const goals = useSlotTargets(slot)
    .filter(({ metric, policy, versus }) => metric === 'longestWaitSeconds' && keys.includes(policy) && versus === null)
    .map((target) => ({ ...drawWideGoal(target), x2: target.atSeconds ?? undefined }));
  const bands = [...goals, ...drawWallLimit(useWallSeconds()), ...marks];
  return (
    <Chart
      {...shared}
      title={messages.waits}
      y={{ label: messages.wait, unit: 'seconds', isLog: true }}
      series={series}
      bands={bands}
    />
  );
}
