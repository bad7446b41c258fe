import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { CampaignReport } from '#core/game/lab/campaign-report.ts';
import type { Clock } from '#core/game/lab/curves.ts';
import type { Flag } from '#core/game/lab/flags.ts';
import { nameSlotInCity } from '#core/game/lab/names.ts';
import { flagPeriod, type Grouping, listPeriods, type Period } from '#core/game/lab/periods.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import type { TargetResult } from '#core/game/targets/targets.ts';
import type { Axis, Band } from '#renderer/base/charts/chart-types.ts';
import { t } from '#renderer/base/state/appearance.ts';
import type { Player } from '#renderer/parts/preview/players.ts';
import { drawGoal, rangeOf } from './drawing.ts';
import { messages } from './messages.ts';
import { showFlag, showSlot } from './store.ts';

/** The campaign laid along an x axis, with its slots, cities or rounds numbered from 1. */
export interface CampaignAxis {
  readonly grouping: Grouping;
  readonly periods: readonly Period[];
  readonly x: Axis;
  /** Opens the slot with the longest wait at a place on the axis, or the first if none has been played. */
  onPick(place: number): void;
  /** The same, and explains that wait. */
  onPickWait(place: number): void;
}

export function layOutCampaign(
  resolver: Resolver,
  grouping: Grouping,
  reports: readonly CampaignReport[] = [],
): CampaignAxis {
  const periods = listPeriods(readCampaign(resolver), grouping);
  const describe = (place: number) => {
    const key = periods[Math.round(place) - 1]?.key;
    if (key === undefined) return '';
    if (grouping === 'round') return t(messages.roundNumber({ round: key }));
    return grouping === 'city' ? nameOfRow(resolver, 'cities', key) : nameSlotInCity(resolver, key);
  };
  const open = (place: number, show: (wait: Flag) => void) => {
    const period = periods[Math.round(place) - 1];
    const wait = period && flagPeriod(reports, period);
    if (wait) show(wait);
    else if (period?.slots[0] !== undefined) showSlot(period.slots[0]);
  };
  return {
    grouping,
    periods,
    x: { label: messages.inPlayOrder({ period: messages[grouping] }), unit: 'count', describe },
    onPick: (place) => open(place, ({ slot }) => showSlot(slot)),
    onPickWait: (place) => open(place, showFlag),
  };
}

/** Whether a target's time is one that a chart on this clock shows. For a player who never leaves, both are. */
export function isOnClock({ metric, policy }: TargetResult, clock: Clock, players: readonly Player[]): boolean {
  const isTime = metric === 'seconds' || metric === 'playSeconds';
  return players.some(({ key, leaves }) => key === policy && isTime && (metric === clock || !leaves));
}

/** The targets that judge one period, or all of them, at its end. */
export function placeGoals(targets: readonly TargetResult[], { grouping, periods }: CampaignAxis): Band[] {
  return targets.flatMap((target) => {
    const key = grouping === 'round' ? null : target[grouping];
    const place = periods.findIndex((period) => period.key === key) + 1;
    if (place === 0 || target.atSeconds !== null) return [];
    return drawGoal(target, { x1: place - 0.5, x2: place + 0.5, ...rangeOf(target) });
  });
}

export const isCampaignWide = ({ slot, city, event }: TargetResult) => slot === null && city === null && !event;

/** The targets for the time taken by the whole campaign, and for the slots done by some time. */
export function placeProgressGoals(
  targets: readonly TargetResult[],
  { periods }: CampaignAxis,
  clock: Clock,
  players: readonly Player[],
): Band[] {
  const placeOfCount = (count: number) => {
    let left = count;
    for (const [at, { slots }] of periods.entries()) {
      if (left <= slots.length) return Math.max(1, at + left / Math.max(1, slots.length));
      left -= slots.length;
    }
    return periods.length;
  };
  return targets.filter(isCampaignWide).flatMap((target) => {
    const { metric, atSeconds, min, max } = target;
    if (atSeconds === null)
      return isOnClock(target, clock, players)
        ? drawGoal(target, { x1: periods.length - 0.5, x2: periods.length + 0.5, ...rangeOf(target) })
        : [];
    if (metric !== 'slotsCompleted' || !isOnClock({ ...target, metric: 'seconds' }, clock, players)) return [];
    return drawGoal(target, {
      x1: placeOfCount(min ?? max ?? 0),
      x2: placeOfCount(max ?? min ?? 0),
      y1: atSeconds,
      y2: atSeconds,
    });
  });
}
