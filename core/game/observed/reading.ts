import type { Text } from '#core/base/text/text.ts';
import { DAY_SECONDS } from '../economy/policy-tables.ts';
import { roleNames } from './log/messages.ts';
import { formatDay, YEAR_2000_MS } from './log/times.ts';
import { badRowMessages, messages } from './messages.ts';
import { ENOUGH_PLAYERS, type GroupFigures, type SlotFigures } from './tally.ts';

export interface BadRows {
  readonly reason: 'syntax' | 'player' | 'slot' | 'time';
  readonly rows: number;
  readonly firstRow: number;
  /** What the first had in that cell. */
  readonly example: string;
}

/** What became of a log's rows. */
export interface RowCounts {
  readonly rows: number;
  readonly bad: readonly BadRows[];
  readonly unknownRows: number;
  /** The commonest few. */
  readonly unknownIds: readonly { readonly id: string; readonly rows: number }[];
  /** Of slots that are no part of the campaign. */
  readonly outsideRows: number;
  /** After the time that was chosen as the end. */
  readonly lateRows: number;
  /** Those whose slot has another ID today, and those whose restaurant has been replaced. */
  readonly movedRows: number;
  readonly replacedRows: number;
  readonly unknownReleases: readonly { readonly release: string; readonly rows: number }[];
}

/** All that is known of a log once it has been read. It is plain data. */
export interface Reading extends RowCounts {
  readonly file: string;
  readonly churnDays: number;
  readonly players: number;
  readonly firstMs: number;
  readonly endMs: number;
  /** When all but a few players were last seen. A wrong clock puts `endMs` far beyond it. */
  readonly usualEndMs: number;
  /** How many have rows under more than one. */
  readonly mixedPlayers: Readonly<Record<'cohort' | 'variant', number>>;
  readonly slotKeys: readonly string[];
  /** The first is all players. */
  readonly groups: readonly GroupFigures[];
}

const LONE_END_DAYS = 30;
const DAY_MS = DAY_SECONDS * 1000;

export const countBadRows = ({ bad }: RowCounts) => bad.reduce((sum, { rows }) => sum + rows, 0);

const when = (count: number, say: (values: { count: number }) => Text) => (count > 0 ? [say({ count })] : []);

/** The rows that were left out, or not taken as they stand. */
export function describeRows(counts: RowCounts): Text[] {
  const ids = counts.unknownIds.map(({ id, rows }) => `${id.slice(0, 40)} (${rows})`).join(', ');
  return [
    ...counts.bad.map(({ reason, rows, firstRow, example }) =>
      badRowMessages[reason]({ count: rows, row: firstRow, example }),
    ),
    ...when(counts.unknownRows, ({ count }) => messages.unknownIds({ count, ids })),
    ...when(counts.outsideRows, messages.outside),
    ...when(counts.lateRows, messages.late),
    ...when(counts.movedRows, messages.moved),
    ...when(counts.replacedRows, messages.replaced),
    ...counts.unknownReleases.slice(0, 5).map(({ release, rows }) => messages.unknownRelease({ release, count: rows })),
  ];
}

/** All that the designer should know before trusting the figures. */
export function listNotes(reading: Reading): Text[] {
  const { firstMs, endMs, usualEndMs, churnDays, players, mixedPlayers, groups } = reading;
  const add = (read: (slot: SlotFigures) => number) => groups[0]?.slots.reduce((sum, slot) => sum + read(slot), 0) ?? 0;
  const hasLoneEnd = players >= ENOUGH_PLAYERS && endMs - usualEndMs > LONE_END_DAYS * DAY_MS;
  return [
    ...describeRows(reading),
    ...when(
      add(({ completed, timed }) => completed - timed),
      messages.untimed,
    ),
    ...when(
      add(({ doubtful }) => doubtful),
      ({ count }) => messages.doubtful({ count, days: churnDays }),
    ),
    ...(['cohort', 'variant'] as const).flatMap((role) =>
      when(mixedPlayers[role], ({ count }) => messages.mixed({ count, role: roleNames[role] })),
    ),
    ...(firstMs < YEAR_2000_MS ? [messages.earlyTimes({ day: formatDay(firstMs) })] : []),
    ...(hasLoneEnd ? [messages.loneEnd({ usual: formatDay(usualEndMs), last: formatDay(endMs) })] : []),
    ...(endMs - firstMs < churnDays * DAY_MS ? [messages.tooShort({ days: churnDays })] : []),
  ];
}

export function summariseReading({ rows, players, firstMs, endMs }: Reading): Text {
  const [from, to] = [formatDay(firstMs), formatDay(endMs)];
  return messages.summary({ rows: rows.toLocaleString('en'), players: players.toLocaleString('en'), from, to });
}
