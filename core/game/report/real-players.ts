import { formatPercent } from '#core/base/text/format.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { Block, DocumentAxis, DocumentSeries, Section } from '#core/tools/document/blocks.ts';
import { nameSlotInCity } from '../lab/names.ts';
import { findNearest, findStalls, timeAsLogged } from '../observed/compare.ts';
import {
  listLabels,
  listObservations,
  type Observation,
  type ObservedSlot,
  readObserved,
} from '../observed/observation.ts';
import { messages } from './messages.ts';
import { BLANK, describeWait, fitAxis, joinSentences, namePlayer, noteMore, type Played } from './shared.ts';

const MOST_STALLS = 8;
const SLOT_AXIS: DocumentAxis = { label: messages.inOrder({ period: messages.slot }), unit: 'count' };

interface Group {
  readonly label: string;
  readonly slots: readonly ObservedSlot[];
}

/** How far each variant's players come, as far as the log follows them all. */
function compareGroups(resolver: Resolver, groups: readonly Group[]): Block[] {
  const end = groups[0]?.slots.findLast(({ slot }) =>
    groups.every(({ slots }) => slots.some((each) => each.slot === slot)),
  );
  if (!end) return [];
  const rows = groups.map(({ label, slots }) => [
    label,
    String(Math.max(...slots.map(({ entered }) => entered))),
    String(slots.reduce((sum, { left }) => sum + left, 0)),
    formatPercent(slots.find(({ slot }) => slot === end.slot)?.survival ?? 0, 2),
  ]);
  const reach = messages.reach({ slot: nameSlotInCity(resolver, end.slot) });
  return [{ headings: [messages.group, messages.started, messages.haveLeft, reach], rows, figures: [1, 2, 3] }];
}

function describeLog({ resolver, reports }: Played, log: Observation) {
  const observed = readObserved(resolver, log.key);
  const nearest = findNearest(observed, reports);
  const stalls = findStalls(resolver, observed, nearest);
  const policy = namePlayer(resolver, nearest?.policy ?? BLANK);
  const predicted = timeAsLogged(nearest?.slots ?? []);
  const trusted = observed.filter(({ hasTooFew }) => !hasTooFew);
  const times: DocumentSeries[] = [
    {
      label: messages.middleHalf,
      kind: 'range',
      look: 0,
      points: trusted.map(({ order, p75, p25 }) => [order + 1, p75 ?? Number.NaN, p25 ?? Number.NaN]),
    },
    { label: messages.median, look: 0, points: trusted.map(({ order, p50 }) => [order + 1, p50 ?? Number.NaN]) },
    {
      label: messages.prediction({ policy }),
      look: 1,
      points: observed.map(({ order, slot }) => [order + 1, predicted.get(slot)?.seconds ?? Number.NaN]),
    },
  ];
  const groups = listLabels(resolver, log.key, 'variant').map((variant) => ({
    label: variant,
    slots: readObserved(resolver, log.key, { cohort: null, variant }),
  }));
  const survival = [{ label: messages.everyone, slots: observed }, ...(groups.length > 1 ? groups : [])].map(
    ({ label, slots }): DocumentSeries => ({
      label,
      points: slots.map(({ order, survival }) => [order + 1, survival]),
    }),
  );
  const rows = stalls
    .slice(0, MOST_STALLS)
    .map(({ observed, reasons, wait }) => [
      nameSlotInCity(resolver, observed.slot),
      joinSentences(reasons),
      wait ? describeWait(resolver, wait, true) : BLANK,
    ]);
  const { players, churnDays: days, badRows, unknownRows } = log;
  const facts = messages.logFacts({ players, from: log.from ?? BLANK, to: log.to ?? BLANK, days, policy });
  const [unused, thin] = [badRows + unknownRows, observed.length - trusted.length];
  const blocks: Block[] = [
    { heading: log.name },
    { paragraph: joinSentences([facts, unused > 0 && messages.logLeftOut({ count: unused })]) },
    rows.length > 0
      ? { headings: [messages.stallWhere, messages.stallWhy, messages.stallWait], rows }
      : { paragraph: messages.noStalls },
    ...noteMore(stalls, MOST_STALLS),
    {
      chart: {
        title: messages.realTimes,
        x: SLOT_AXIS,
        y: fitAxis(messages.calendarTime, 'seconds', times),
        series: times,
      },
    },
    ...(thin > 0 ? [{ paragraph: messages.tooFew({ count: thin }), tone: 'aside' as const }] : []),
    {
      chart: {
        title: messages.survival,
        x: SLOT_AXIS,
        y: { label: messages.shareOfPlayers, unit: 'percent', min: 0, max: 1 },
        series: survival,
      },
    },
    ...(groups.length > 1 ? compareGroups(resolver, groups) : []),
  ];
  return { blocks, log: log.name, stalls: stalls.map(({ observed }) => observed.slot) };
}

export interface RealPlayers {
  readonly section: Section;
  /** The name of the last log, and the slots in which its players stall. */
  readonly log: string;
  readonly stalls: readonly string[];
}

export function describeRealPlayers(played: Played): RealPlayers | undefined {
  const logs = listObservations(played.resolver).map((log) => describeLog(played, log));
  const last = logs.at(-1);
  return last && { ...last, section: { title: messages.realPlayers, blocks: logs.flatMap(({ blocks }) => blocks) } };
}
