import { formatDuration } from '#core/base/text/format.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { variants } from '#core/engine/schema/variant-tables.ts';
import { describePlace } from '#core/engine/typing/place-names.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import type { Block, Section } from '#core/tools/document/blocks.ts';
import { describeIn } from '#core/tools/variants/describe.ts';
import { listVariantCells, listVariants, resolveVariant } from '#core/tools/variants/view.ts';
import { compareVariants } from '../lab/variants.ts';
import { findLongestWaitSeconds } from '../simulation/slot-run.ts';
import { messages } from './messages.ts';
import { describeContent, measureContent } from './opening.ts';
import { drawPace } from './pace.ts';
import { BLANK, namePlayer, noteMore, type Played } from './shared.ts';

const MOST_CELLS = 12;
/** More columns of players than this would not fit a page. */
const MOST_PLAYERS = 5;
const CHARTS = 2;

function comparePlay({ resolver, reports, wallSeconds }: Played): Block[] {
  const policies = reports.slice(0, MOST_PLAYERS).map(({ policy }) => policy);
  const outcomes = compareVariants(resolver, policies).map((outcome) => ({
    ...outcome,
    label: outcome.variant === undefined ? messages.base : nameOfRow(resolver, variants.name, outcome.variant),
    resolver: resolveVariant(resolver, outcome.variant),
  }));
  const count = resolver.keys('targets').length;
  const rows = outcomes.map(({ label, resolver, reports, targets }) => [
    label,
    ...reports.map((report) => (report.failure ? BLANK : describeContent(measureContent(resolver, report)))),
    formatDuration(findLongestWaitSeconds(reports.flatMap(({ slots }) => slots))),
    count > 0 ? messages.outOf({ some: targets.filter(({ met }) => met).length, all: count }) : BLANK,
  ]);
  const figures = [
    ...policies.map((policy) => namePlayer(resolver, policy)),
    messages.longestWait,
    messages.targetsColumn,
  ];
  // A player who comes and goes is more like a real one than one who never leaves.
  const focus = policies.find((policy) => resolver.keys('visits', policy).length > 0) ?? policies[0] ?? '';
  const contenders = outcomes.flatMap((outcome) =>
    outcome.reports.flatMap((report) => (report.policy === focus ? { ...outcome, report } : [])),
  );
  const player = namePlayer(resolver, focus);
  return [
    { paragraph: messages.variantsLead },
    { headings: [messages.variant, ...figures], rows, figures: figures.map((_, at) => at + 1) },
    ...drawPace(resolver, contenders, wallSeconds)
      .slice(0, CHARTS)
      .map((chart) => ({ chart: { ...chart, title: messages.forPlayer({ title: chart.title, player }) } })),
  ];
}

function listCells(resolver: Resolver, variant: string): Block[] {
  const cells = listVariantCells(resolver.project, variant);
  const description = resolver.value(variants, variant, 'description');
  const rows = cells
    .slice(0, MOST_CELLS)
    .map(({ cell }) => [
      describePlace(resolver, cell),
      describeIn(resolver, undefined, cell),
      describeIn(resolver, variant, cell),
    ]);
  return [
    { heading: nameOfRow(resolver, variants.name, variant) },
    ...(description ? [{ paragraph: description }] : []),
    rows.length > 0
      ? { headings: [messages.cell, messages.inBase, messages.inVariant], rows }
      : { paragraph: messages.sameAsBase },
    ...noteMore(cells, MOST_CELLS),
  ];
}

export function describeVariants(resolver: Resolver, played: Played | undefined): Section | undefined {
  const keys = listVariants(resolver.project);
  if (keys.length === 0) return undefined;
  const blocks = [...(played ? comparePlay(played) : []), ...keys.flatMap((key) => listCells(resolver, key))];
  return { title: messages.variants, blocks };
}
