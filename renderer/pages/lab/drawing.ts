import { formatDuration } from '#core/base/text/format.ts';
import type { Spreads } from '#core/game/lab/chance.ts';
import type { Clock } from '#core/game/lab/curves.ts';
import { findFlags } from '#core/game/lab/flags.ts';
import type { SlotTrace } from '#core/game/simulation/trace.ts';
import type { TargetResult } from '#core/game/targets/targets.ts';
import type { Axis, Band, Point, Series } from '#renderer/base/charts/chart-types.ts';
import { drawSpread } from '#renderer/base/charts/series.ts';
import type { Player } from '#renderer/parts/preview/players.ts';
import { messages } from './messages.ts';

/** A result for the present project, and the same for the baseline. */
export interface Compared<T> {
  readonly now?: T;
  readonly old?: T;
}

export const findFor = <T extends { policy: string }>(results: readonly T[] | undefined, policy: string | undefined) =>
  results?.find((result) => result.policy === policy);

/** One policy's share of a comparison. */
export function narrowTo<T extends { policy: string }>(
  { now, old }: Compared<readonly T[]>,
  policy: string | undefined,
): Compared<T> {
  return { now: findFor(now, policy), old: findFor(old, policy) };
}

/** Traces in the shape of a campaign's results, each with its one slot. */
export function asPlayed({ now, old }: Compared<readonly SlotTrace[]>) {
  const play = ({ policy, run }: SlotTrace) => ({ policy, slots: [run] });
  return { now: now?.map(play), old: old?.map(play) };
}

export const listFlags = (traces: readonly SlotTrace[] | undefined, wallSeconds: number) =>
  (traces ?? []).flatMap(({ policy, run, purchases }) => findFlags(policy, run, wallSeconds, purchases));

/** A series, and its baseline's ghost if there is one. */
export function drawCompared<T>(
  look: Omit<Series, 'points'>,
  { now, old }: Compared<T>,
  read: (result: T) => readonly Point[],
): Series[] {
  const ghost = {
    ...look,
    id: `${look.id}-baseline`,
    label: messages.ofBaseline({ label: look.label }),
    // Dots cannot be dashed, so they are faded.
    color: look.kind === 'dots' ? `color-mix(in srgb, ${look.color} 28%, transparent)` : look.color,
    describeAt: undefined,
    isGhost: true,
  } as const;
  return [...(now ? [{ ...look, points: read(now) }] : []), ...(old ? [{ ...ghost, points: read(old) }] : [])];
}

/** The policies overlaid. One that has seeded runs is drawn as their band and median. */
export function drawPlayers<T extends { policy: string }>(
  players: readonly Player[],
  results: Compared<readonly T[]>,
  read: (result: T) => readonly Point[],
  { kind, findSpreads }: { kind?: Series['kind']; findSpreads?(policy: string): Spreads | undefined } = {},
): Series[] {
  return players.flatMap(({ key, label, color }, at) => {
    const look = { id: `player${at}`, label, color, kind };
    const { now, old } = narrowTo(results, key);
    const spreads = findSpreads?.(key);
    if (!spreads) return drawCompared(look, { now, old }, read);
    const [band, median] = drawSpread(look, spreads);
    return [{ ...median, label: messages.median({ label }) }, band, ...drawCompared(look, { old }, read)];
  });
}

export function drawTimeAxis(clock: Clock, isLog = false): Axis {
  return { label: messages[clock], unit: 'seconds', isLog, min: isLog ? undefined : 0 };
}

/** Durations go on a log axis once the longest would flatten the shortest. */
export function drawDurationAxis(label: Axis['label'], series: readonly Series[]): Axis {
  let [least, most] = [Infinity, 0];
  for (const { points } of series)
    for (const [, y] of points) if (y > 0) [least, most] = [Math.min(least, y), Math.max(most, y)];
  return { label, unit: 'seconds', isLog: most / least > 50 };
}

export function drawGoal({ met }: TargetResult, place: Band): Band {
  return {
    ...place,
    isGoal: true,
    color: met ? 'var(--good)' : 'var(--error)',
    label: met ? messages.targetMet : messages.targetMissed,
  };
}

/** A target's range as a band's heights. */
export const rangeOf = ({ min, max }: TargetResult) => ({ y1: min ?? undefined, y2: max ?? undefined });

/** A range that runs across the whole chart. With one bound it is a line, or it would flood the chart with colour. */
export function drawWideGoal(target: TargetResult): Band {
  const { min, max } = target;
  const bound = min ?? max ?? 0;
  if (min !== null && max !== null) return drawGoal(target, rangeOf(target));
  return { ...drawGoal(target, { y1: bound, y2: bound }), isGoal: false };
}

export function drawWallLimit(seconds: number): Band[] {
  if (!Number.isFinite(seconds)) return [];
  return [
    { y1: seconds, y2: seconds, color: 'var(--error)', label: messages.wallLimit({ time: formatDuration(seconds) }) },
  ];
}
