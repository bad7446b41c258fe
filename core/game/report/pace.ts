import { attempt } from '#core/base/text/failure.ts';
import { formatDuration } from '#core/base/text/format.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { DocumentAxis, DocumentChart, DocumentSeries, Section, Words } from '#core/tools/document/blocks.ts';
import { type CampaignReport, sumSlots } from '../lab/campaign-report.ts';
import { readCurve, sampleCurve } from '../lab/curves.ts';
import { nameSlotInCity } from '../lab/names.ts';
import { findFinishSeconds, listPeriods, measurePeriods } from '../lab/periods.ts';
import { readCampaign } from '../progression/campaign.ts';
import type { CampaignSlot } from '../simulation/campaign.ts';
import { findLongestWaitSeconds } from '../simulation/slot-run.ts';
import { retraceSlot } from '../simulation/trace.ts';
import { messages } from './messages.ts';
import { fitAxis, namePlayer, type Played, TIME_AXIS } from './shared.ts';

/** A longer campaign is drawn city by city. */
const MOST_SLOTS_DRAWN = 100;

/** One line on each chart: a player, or a variant. */
export interface Contender {
  readonly label: Words;
  readonly resolver: Resolver;
  readonly report: CampaignReport;
}

/** An endless slot does most of its growing early, so its time is on a log axis, which starts here. */
const FIRST_LOG_SECONDS = 10;

function drawIncome(resolver: Resolver, slot: string, isLog: boolean, contenders: readonly Contender[]): DocumentChart {
  const series = contenders.flatMap(({ label, resolver, report: { policy, slots } }, look): DocumentSeries[] => {
    const run = slots.findLast(({ key }) => key === slot);
    const trace = run && attempt(() => retraceSlot(resolver, run, policy)).value;
    const curve = trace ? readCurve(trace, 'income', 'seconds') : [];
    const start = isLog ? FIRST_LOG_SECONDS : 0;
    const first = sampleCurve(curve, [start]).map((income) => [start, income] as const);
    return trace ? [{ label, look, points: [...first, ...curve.filter(([time]) => time > start)] }] : [];
  });
  const title = messages.income({ slot: nameSlotInCity(resolver, slot) });
  return {
    title,
    x: isLog ? { ...TIME_AXIS, isLog, min: undefined } : TIME_AXIS,
    y: fitAxis(messages.coinsPerSecond, 'amount', series),
    series,
  };
}

/** The telling ones first. A campaign of one slot, or an endless last one, is shown by its income. */
export function drawPace(resolver: Resolver, contenders: readonly Contender[], wallSeconds: number): DocumentChart[] {
  const campaign = readCampaign(resolver);
  const last = campaign.slots.at(-1);
  const income =
    last && (last.endless || campaign.slots.length === 1)
      ? [drawIncome(resolver, last.key, last.endless, contenders)]
      : [];
  if (campaign.slots.length <= 1) return income;
  const grouping = campaign.slots.length > MOST_SLOTS_DRAWN && campaign.cities.length > 1 ? 'city' : 'slot';
  const periods = listPeriods(campaign, grouping);
  const x: DocumentAxis = { label: messages.inOrder({ period: messages[grouping] }), unit: 'count' };
  const draw = (measure: (slots: readonly CampaignSlot[]) => number): DocumentSeries[] =>
    contenders.map(({ label, report }) => ({ label, points: measurePeriods(report, periods, measure) }));
  const finished = draw((slots) => findFinishSeconds(slots, 'seconds'));
  const taken = draw((slots) => sumSlots(slots, 'playSeconds'));
  const waits: DocumentSeries[] = [
    ...draw(findLongestWaitSeconds),
    { label: messages.wallLimit({ time: formatDuration(wallSeconds) }), kind: 'limit', points: [[1, wallSeconds]] },
  ];
  return [
    { title: messages.progress, x, y: { label: messages.calendarTime, unit: 'seconds' }, series: finished },
    { title: messages.waits, x, y: { label: messages.playTime, unit: 'seconds', isLog: true }, series: waits },
    {
      title: messages.timeEach({ period: messages[`${grouping}InText`] }),
      x,
      y: fitAxis(messages.playTime, 'seconds', taken),
      series: taken,
    },
    ...income,
  ];
}

export function describePace({ resolver, reports, wallSeconds }: Played): Section | undefined {
  if (reports.every(({ slots }) => slots.length === 0)) return undefined;
  const players = reports.map((report) => ({ label: namePlayer(resolver, report.policy), resolver, report }));
  return { title: messages.pace, blocks: drawPace(resolver, players, wallSeconds).map((chart) => ({ chart })) };
}
