import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { MEASURES, type Measure } from '#core/game/lab/curves.ts';
import { readCampaign } from '#core/game/progression/campaign.ts';
import { targets } from '#core/game/targets/tables.ts';
import { describeRange, formatMetric, type TargetResult } from '#core/game/targets/targets.ts';
import { Button } from '#renderer/base/controls/buttons.tsx';
import { PageFrame } from '#renderer/base/controls/layout.tsx';
import { useCompared } from '#renderer/base/jobs/use-compared.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { useWatched } from '#renderer/base/state/location.ts';
import { goTo } from '#renderer/base/state/navigation.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { Grid } from '#renderer/parts/grid/grid.tsx';
import type { ExtraColumn } from '#renderer/parts/grid/options.ts';
import { pickPolicy, pickSlot } from '#renderer/parts/preview/store.ts';
import { targetsJob } from './campaign.job.ts';
import { targetMessages as messages } from './messages.ts';
import { measureOf } from './slot-charts.tsx';
import { openLab, usePlayers } from './store.ts';

/** These come first, and then whatever else the table has, such as the life, perk or currency that a system adds. */
const LEADING_COLUMNS = ['metric', 'policy', 'slot', 'city', 'event', 'atSeconds', 'min', 'max'];
const STATES = {
  met: [CircleCheck, 'good-text'],
  low: [CircleX, 'error-text'],
  high: [CircleX, 'error-text'],
  unknown: [CircleHelp, 'muted'],
} as const;

function judge(result: TargetResult | undefined): keyof typeof STATES {
  if (!result) return 'unknown';
  return result.met ? 'met' : result.value < (result.min ?? -Infinity) ? 'low' : 'high';
}

/** Opens the chart on which a target is drawn. */
function showTarget(target: TargetResult, shown: readonly string[]): void {
  const { metric, policy, versus, city } = target;
  if (target.event !== undefined) {
    goTo(addressOf('events', target.event));
    return;
  }
  const { slots } = readCampaign(getResolver());
  const slot = target.slot ?? (slots.length === 1 ? slots[0]?.key : undefined);
  const measure = measureOf(target);
  const isCurve = measure.startsWith('upgrade.') || MEASURES.some((each) => each === measure);
  pickPolicy(policy);
  if (slot !== undefined) pickSlot(slot);
  openLab({
    view: versus !== null || metric === 'sameStall' ? 'attention' : slot === undefined ? 'campaign' : 'slot',
    policies: [...new Set([...shown, policy])],
    clock: metric === 'playSeconds' ? 'playSeconds' : 'seconds',
    measure: isCurve ? (measure as Measure) : 'income',
    ...(city !== null && { grouping: 'city' }),
  });
}

function listColumns(
  now: readonly TargetResult[] | undefined,
  old: readonly TargetResult[] | undefined,
): ExtraColumn[] {
  const find = (results: typeof now, key: string) => results?.find((result) => result.key === key);
  const valueColumn = (name: 'value' | 'baseline', results: typeof now): ExtraColumn => ({
    name,
    label: messages[name],
    description: messages[`${name}Description`],
    width: 96,
    read: ({ key }) => find(results, key)?.value,
    render({ key }) {
      const result = find(results, key);
      return result && t(formatMetric(result, result.value));
    },
  });
  return [
    {
      name: 'state',
      label: messages.state,
      description: messages.stateDescription,
      type: 'text',
      width: 116,
      read: ({ key }) => now && t(messages[judge(find(now, key))]),
      render({ key }) {
        const state = judge(find(now, key));
        const [Icon, className] = STATES[state];
        return (
          now && (
            <span className={`row ${className}`}>
              <Icon size={14} aria-hidden />
              {t(messages[state])}
            </span>
          )
        );
      },
    },
    valueColumn('value', now),
    ...(old ? [valueColumn('baseline', old)] : []),
    {
      name: 'range',
      label: messages.range,
      description: messages.rangeDescription,
      type: 'text',
      width: 150,
      read({ key }) {
        const target = getResolver().row(targets, key);
        return target && (target.min !== null || target.max !== null) ? t(describeRange(target)) : undefined;
      },
    },
  ];
}

export function TargetsPage() {
  const resolver = useResolver();
  const total = resolver.keys(targets.name).length;
  const own = resolver.schema.tables.get(targets.name)?.columns.keys() ?? [];
  const { now, old, isBusy } = useCompared(targetsJob, null, 'baseline');
  const { keys } = usePlayers();
  const { table, key } = parseAddress(useWatched() ?? '');
  const selected = table === targets.name ? now?.find((target) => target.key === key) : undefined;
  const met = now?.filter((target) => target.met).length;
  const extras = listColumns(now, old);
  const actions = (
    <>
      {met !== undefined && total > 0 && (
        <span className={`badge ${met === total ? 'good' : 'warning'}`} aria-busy={isBusy}>
          {t(messages.tally({ met, total }))}
        </span>
      )}
      <Button disabled={!selected} onClick={() => selected && showTarget(selected, keys)} data-keeps-grid>
        {t(messages.showOnChart)}
      </Button>
    </>
  );
  return (
    <PageFrame title={targets.label} description={targets.description} actions={actions} isFlush>
      {total === 0 && <p className="muted lab-hint">{t(messages.none)}</p>}
      <Grid
        table={targets.name}
        columns={[...new Set(['name', ...extras.map(({ name }) => name), ...LEADING_COLUMNS, ...own, 'key'])]}
        extraColumns={extras}
      />
    </PageFrame>
  );
}
