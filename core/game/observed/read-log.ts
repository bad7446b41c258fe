import { Failure } from '#core/base/text/failure.ts';
import { joinTexts, text } from '#core/base/text/text.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ListedPack } from '#core/tools/pack/open-pack.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { createSlotCounter } from './count-slots.ts';
import { cohortOf, Entries, Labels, toTag, variantOf } from './entries.ts';
import { interpretOnce } from './log/cell-index.ts';
import { Cell, isNull } from './log/cells.ts';
import {
  holdsMostly,
  isRecentTime,
  type LogColumns,
  type LogPreview,
  objectToColumns,
  objectToTimes,
  type Role,
} from './log/columns.ts';
import { createSplitter } from './log/log-rows.ts';
import { type LogFile, readLogText } from './log/log-text.ts';
import { YEAR_2000_MS } from './log/times.ts';
import { messages } from './messages.ts';
import { type BadRows, describeRows, type Reading, type RowCounts } from './reading.ts';
import { listReleases, TODAY } from './slot-ids.ts';
import { tallyEntries } from './tally.ts';

export const DEFAULT_CHURN_DAYS = 7;
export const MAX_CHURN_DAYS = 3650;
export const MAX_LOG_ROWS = 20_000_000;
/** Of cohorts, and of variants. Each adds a row to the project for every slot. */
export const MAX_LABELS = 40;
const MAX_KEPT_ROWS = 50_000;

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

/** Excel writes a long number as 1.23457E+17, which many players then share. */
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;

function isNobody(cell: Cell): boolean {
  const { text, start, end } = cell;
  if (end - start > 4 && text[end - 3] === '+') return ROUNDED.test(cell.read());
  return end - start < 10 && isNull(cell.read());
}

/** Streams a log into sums and quantiles. Throws a Failure if its columns will not do, or no row counts. */
export async function readLog(resolver: Resolver, file: LogFile, options: LogOptions): Promise<Reading> {
  const { preview, columns, shipped, churnDays = DEFAULT_CHURN_DAYS, maxRows = MAX_LOG_ROWS } = options;
  const { release = shipped?.release ?? TODAY, untilMs = Number.POSITIVE_INFINITY } = options;
  const place = { file: file.name };
  const slotKeys = listSlotsInPlayOrder(resolver);
  const objection = objectToColumns(columns) ?? objectToTimes(preview, columns.time ?? '');
  if (objection) throw new Failure(objection, place);
  const releases = [...listReleases(shipped), TODAY];
  if (!releases.includes(release)) throw new Failure(messages.noSuchRelease({ release, known: releases.join(', ') }));

  const cells = preview.columns.map((name) => (Object.values(columns).includes(name) ? new Cell() : undefined));
  // That of a column which is not there stays blank.
  const cellOf = (role: Role) => cells[preview.columns.indexOf(columns[role] ?? '')] ?? new Cell();
  const [playerCell, slotCell, timeCell, releaseCell] = [
    cellOf('player'),
    cellOf('slot'),
    cellOf('time'),
    cellOf('release'),
  ];
  // Among times of this century, one from 1970 is a clock that was never set, or a row that was cut short.
  const leastMs = holdsMostly(preview, columns.time ?? '', isRecentTime) ? YEAR_2000_MS : 0;
  const entries = new Entries();
  const [cohorts, variants] = [new Labels(cohortOf), new Labels(variantOf)];
  const slots = createSlotCounter(resolver, shipped, release);
  const bad = new Map<BadRows['reason'], BadRows>();
  let [rows, lateRows] = [0, 0];

  const refuse = (reason: BadRows['reason'], firstRow: number, cell?: Cell) => {
    const known = bad.get(reason) ?? { reason, rows: 0, firstRow, example: cell?.read().slice(0, 40) ?? '' };
    bad.set(reason, { ...known, rows: known.rows + 1 });
  };
  const createLabeller = (labels: Labels, role: Role) => {
    const cell = cellOf(role);
    const find = interpretOnce((name) => {
      const number = isNull(name) ? 0 : labels.add(name);
      if (number <= MAX_LABELS) return number;
      throw new Failure(messages.tooManyLabels({ name: columns[role] ?? '', most: MAX_LABELS }), place);
    });
    return () => find(cell);
  };
  const [findCohort, findVariant] = [createLabeller(cohorts, 'cohort'), createLabeller(variants, 'variant')];
  const split = createSplitter(preview, file.name, cells, (row, isParsed) => {
    if (++rows > maxRows) throw new Failure(messages.tooManyRows({ most: maxRows.toLocaleString('en') }), place);
    if (!isParsed) return refuse('syntax', row);
    if (isNobody(playerCell)) return refuse('player', row, playerCell);
    const timeMs = timeCell.readTimeMs();
    if (!(timeMs >= leastMs)) return refuse('time', row, timeCell);
    const named = slots.findRelease(releaseCell);
    const slot = named.findSlot(slotCell);
    if (!slot) return refuse('slot', row);
    if (timeMs > untilMs) return void lateRows++;
    named.rows++;
    slot.rows++;
    entries.add(playerCell, toTag(slot.order, findCohort(), findVariant()), timeMs);
  });
  for await (const piece of readLogText(file, options.onProgress)) split(piece, false);
  split('', true);

  const counts: RowCounts = { rows, lateRows, bad: [...bad.values()], ...slots.summarise() };
  const { firstMs, endMs } = entries;
  const rules = { slotCount: slotKeys.length, endMs, churnMs: churnDays * DAY_SECONDS * 1000 };
  const { groups, usualEndMs } = tallyEntries(entries.groupByPlayer(), { cohorts, variants }, rules);
  if (!groups[0]) throw new Failure(joinTexts([messages.nothingCounts, ...describeRows(counts)], text(' ', '')), place);
  const kept = groups.reduce((sum, group) => sum + group.slots.filter(({ entered }) => entered > 0).length, 0);
  if (kept > MAX_KEPT_ROWS) throw new Failure(messages.tooManyGroups({ count: kept, most: MAX_KEPT_ROWS }), place);
  return {
    ...counts,
    ...{ file: file.name, churnDays, slotKeys, groups, firstMs, endMs, usualEndMs },
    players: groups[0].players,
    mixedPlayers: { cohort: cohorts.mixedPlayers, variant: variants.mixedPlayers },
  };
}
