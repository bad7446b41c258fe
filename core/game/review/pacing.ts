import { attempt } from '#core/base/text/failure.ts';
import { type Text, verbatim } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { pacingSettings } from '../economy/settings.ts';
import { reportCampaign } from '../lab/campaign-report.ts';
import type { Pacing } from '../lab/changes.ts';
import { targets } from '../targets/tables.ts';
import { describeRange, formatMetric, measureTarget, type TargetResult } from '../targets/targets.ts';
import { type EventPacing, measureEvents } from './event-pacing.ts';
import { messages } from './messages.ts';

export interface MeasuredPacing extends Pacing {
  readonly targets: readonly TargetResult[];
  readonly events: readonly EventPacing[];
}

/** Plays every policy through the campaign and measures the targets. Undefined if the project has no players. */
export function measurePacing(resolver: Resolver): MeasuredPacing | undefined {
  if (!resolver.schema.tables.has('policies')) return undefined;
  return {
    reports: [...new Set(resolver.keys('policies'))].map((policy) => reportCampaign(resolver, policy)),
    targets: resolver.rows(targets).flatMap((target) => attempt(() => measureTarget(resolver, target)).value ?? []),
    events: measureEvents(resolver),
    wallSeconds: resolver.value(pacingSettings, '', 'wallSeconds') ?? Infinity,
  };
}

export interface TargetShift {
  readonly now: TargetResult;
  readonly old: TargetResult | undefined;
  /** The name, the range, and the measure before and after: the cells under `TARGET_HEADINGS`. */
  readonly cells: readonly Text[];
}

export const TARGET_HEADINGS = [messages.target, messages.wanted, messages.before, messages.after];

function describeResult(result: TargetResult | undefined): Text {
  if (!result) return verbatim('–');
  return (result.met ? messages.met : messages.missed)({ value: formatMetric(result, result.value) });
}

/** The targets that are new or read differently now, those that are missed first. */
export function listTargetShifts(after: MeasuredPacing, before: MeasuredPacing): TargetShift[] {
  return after.targets
    .map((now) => ({ now, old: before.targets.find(({ key }) => key === now.key) }))
    .filter(({ now, old }) => describeResult(now).en !== describeResult(old).en)
    .sort((a, b) => Number(a.now.met) - Number(b.now.met))
    .map(({ now, old }) => ({
      now,
      old,
      cells: [verbatim(now.name), describeRange(now), describeResult(old), describeResult(now)],
    }));
}
