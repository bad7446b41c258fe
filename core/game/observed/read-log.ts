import { selectPercentiles } from '#core/base/math/percentile.ts';
import { Failure } from '#core/base/text/failure.ts';
import { joinTexts, text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ListedPack } from '#core/tools/pack/open-pack.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { Entries, Labels } from './entries.ts';
import { holdsMostly, isRecentTime, type LogColumns, type LogPreview, objectToColumns, ROLES } from './log/columns.ts';
import { createSplitter, tidy } from './log/log-rows.ts';
import { type LogFile, readLogText } from './log/log-text.ts';
import { readTimeMs, YEAR_2000_MS } from './log/times.ts';
import { messages } from './messages.ts';
import { type BadRows, describeRows, type Reading, type RowCounts } from './reading.ts';
import { createSlotMatcher, listReleases, OUTSIDE, type SlotMatch, TODAY, UNKNOWN } from './slot-ids.ts';
import { tallyEntries } from './tally.ts';

export const DEFAULT_CHURN_DAYS = 7;
export const MAX_CHURN_DAYS = 3650;
export const MAX_LOG_ROWS = 20_000_000;
/** Of cohorts, and of variants. Each adds a row to the project for every slot. */
export const MAX_LABELS = 40;
const MAX_KEPT_ROWS = 50_000;
/** A wrong column may have a different value in every row. */
const MAX_REMEMBERED = 20_000;
const MAX_RELEASES = 100;
const LISTED_IDS = 10;

export interface LogOptions {
  readonly preview: LogPreview;
  readonly columns: LogColumns;
  readonly churnDays?: number;
  /** The record of what shipped, which has the maps between releases. */
  readonly shipped?: ListedPack;
  /** That of rows which name none: by default the one that shipped last, or else `TODAY`. */
  readonly release?: string;
  /** Later rows are left out. */
  readonly untilMs?: number;
  readonly maxRows?: number;
  onProgress?(share: number): void;
}

type Counted = SlotMatch & { readonly cell: string; rows: number };

const NULL_WORDS = new Set(['', 'null', 'NULL', 'None', 'undefined', 'NaN', 'nan', '\\N', '(null)', '#N/A']);
const isNull = (cell: string) => cell.length < 10 && NULL_WORDS.has(cell);
/** Excel writes a long number as 1.23457E+17, which many players then share. */
const isRounded = (cell: string) => cell.at(-3) === '+' && /^\d([.,]\d+)?E\+\d\d$/i.test(cell);

/** Counts the rows of each ID in each release, and so matches each only once. */
function countSlots(resolver: Resolver, shipped: ListedPack | undefined) {
  const match = createSlotMatcher(resolver, shipped);
  const known = listReleases(shipped);
  const byRelease = new Map<string, Map<string, Counted>>();
  const overflow: Counted = { order: UNKNOWN, cell: '', rows: 0 };
  const all = [overflow];
  return {
    find(cell: string, named: string): number {
      const release = byRelease.size < MAX_RELEASES || byRelease.has(named) || known.includes(named) ? named : TODAY;
      let seen = byRelease.get(release);
      if (!seen) {
        seen = new Map();
        byRelease.set(release, seen);
      }
      let counted = seen.get(cell);
      if (!counted) {
        const found = match(cell, release);
        counted = found.order === UNKNOWN && all.length > MAX_REMEMBERED ? overflow : { ...found, cell, rows: 0 };
        if (counted !== overflow) all.push(counted);
        if (counted !== overflow) seen.set(cell, counted);
      }
      counted.rows++;
      return counted.order;
    },
    summarise() {
      const sum = (list: Iterable<Counted>) => [...list].reduce((total, { rows }) => total + rows, 0);
      const unknown = new Map<string, number>();
      for (const { cell, rows, order } of all.slice(1))
        if (order === UNKNOWN) unknown.set(cell, (unknown.get(cell) ?? 0) + rows);
      const strangers = [...byRelease].filter(([name]) => shipped && name !== TODAY && !known.includes(name));
      return {
        unknownRows: sum(all.filter(({ order }) => order === UNKNOWN)),
        unknownIds: [...unknown]
          .sort(([a, rowsOfA], [b, rowsOfB]) => rowsOfB - rowsOfA || (a < b ? -1 : 1))
          .slice(0, LISTED_IDS)
          .map(([id, rows]) => ({ id, rows })),
        outsideRows: sum(all.filter(({ order }) => order === OUTSIDE)),
        movedRows: sum(all.filter(({ isMoved }) => isMoved)),
        replacedRows: sum(all.filter(({ isReplaced, order }) => isReplaced && order >= 0)),
        unknownReleases: strangers.map(([release, seen]) => ({ release, rows: sum(seen.values()) })),
      };
    },
  };
}

/** Streams a log into sums and quantiles. Throws a Failure if its columns will not do, or no row counts. */
export async function readLog(resolver: Resolver, file: LogFile, options: LogOptions): Promise<Reading> {
  const { preview, columns, shipped, churnDays = DEFAULT_CHURN_DAYS, maxRows = MAX_LOG_ROWS } = options;
  const { release = shipped?.release ?? TODAY, untilMs = Number.POSITIVE_INFINITY } = options;
  const place = { file: file.name };
  const slotKeys = listSlotsInPlayOrder(resolver);
  const objection = objectToColumns(columns);
  if (objection) throw new Failure(objection, place);
  const releases = [...listReleases(shipped), TODAY];
  if (!releases.includes(release)) throw new Failure(messages.noSuchRelease({ release, known: releases.join(', ') }));

  const places = ROLES.map((role) => preview.columns.indexOf(columns[role] ?? '\0'));
  const [playerAt = 0, slotAt = 0, timeAt = 0, cohortAt = -1, variantAt = -1, releaseAt = -1] = places;
  // Among times of this century, one from 1970 is a clock that was never set, or a row that was cut short.
  const leastMs = holdsMostly(preview, columns.time ?? '', isRecentTime) ? YEAR_2000_MS : 0;
  const [entries, cohorts, variants] = [new Entries(), new Labels(), new Labels()];
  const slots = countSlots(resolver, shipped);
  const bad = new Map<BadRows['reason'], BadRows>();
  let [rows, lateRows] = [0, 0];

  const refuse = (reason: BadRows['reason'], firstRow: number, cell = '') => {
    const known = bad.get(reason) ?? { reason, rows: 0, firstRow, example: cell.slice(0, 40) };
    bad.set(reason, { ...known, rows: known.rows + 1 });
  };
  const label = (labels: Labels, role: 'cohort' | 'variant', cell: string, player: number, timeMs: number) => {
    if (isNull(cell)) return;
    labels.note(player, cell, timeMs);
    if (labels.names.length > MAX_LABELS + 1)
      throw new Failure(messages.tooManyLabels({ name: columns[role] ?? '', most: MAX_LABELS }), place);
  };
  const wanted = places.filter((at) => at >= 0);
  const split = createSplitter(preview, file.name, wanted, (cells, row) => {
    if (++rows > maxRows) throw new Failure(messages.tooManyRows({ most: maxRows.toLocaleString('en') }), place);
    if (!cells) return refuse('syntax', row);
    const [id, slot, time] = [tidy(cells[playerAt]), tidy(cells[slotAt]), tidy(cells[timeAt])];
    const timeMs = readTimeMs(time);
    if (isNull(id) || isRounded(id)) return refuse('player', row, id);
    if (!(timeMs >= leastMs)) return refuse('time', row, time);
    if (isNull(slot)) return refuse('slot', row);
    if (timeMs > untilMs) return void lateRows++;
    const player = entries.see(id, timeMs);
    if (cohortAt >= 0) label(cohorts, 'cohort', tidy(cells[cohortAt]), player, timeMs);
    if (variantAt >= 0) label(variants, 'variant', tidy(cells[variantAt]), player, timeMs);
    const named = releaseAt >= 0 ? tidy(cells[releaseAt]) : '';
    const order = slots.find(slot, isNull(named) ? release : named);
    if (order >= 0) entries.add(player, order, timeMs);
  });
  for await (const piece of readLogText(file, options.onProgress)) split(piece, false);
  split('', true);

  const counts: RowCounts = { rows, lateRows, bad: [...bad.values()], ...slots.summarise() };
  if (entries.count === 0)
    throw new Failure(joinTexts([messages.nothingCounts, ...describeRows(counts)], text(' ', '')), place);
  const churnMs = churnDays * DAY_SECONDS * 1000;
  const groups = tallyEntries(entries, { cohorts, variants }, slotKeys.length, churnMs);
  const kept = groups.reduce((sum, group) => sum + group.slots.filter(({ entered }) => entered > 0).length, 0);
  if (kept > MAX_KEPT_ROWS) throw new Failure(messages.tooManyGroups({ count: kept, most: MAX_KEPT_ROWS }), place);
  return {
    ...counts,
    ...{ file: file.name, churnDays, slotKeys, groups, firstMs: entries.firstMs, endMs: entries.endMs },
    players: groups[0]?.players ?? 0,
    mixedPlayers: { cohort: cohorts.mixedPlayers, variant: variants.mixedPlayers },
    usualEndMs: findUsualEnd(entries.lastMs),
  };
}

/** When all but the last few players were last seen. */
function findUsualEnd(lastMs: readonly number[]): number {
  return selectPercentiles(Float64Array.from(lastMs), [Math.min(0.99, 1 - 1 / lastMs.length)])[0] ?? 0;
}
