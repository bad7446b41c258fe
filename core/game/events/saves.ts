import { addressOf } from '#core/engine/project/address.ts';
import type { Comparison, Risk } from '#core/tools/release/risk.ts';
import type { SaveShare } from '#core/tools/release/saved-system.ts';
import { events, rungs } from '../progression/event-tables.ts';
import { isEventRow } from '../shipping/slot-ids.ts';
import { messages } from './messages.ts';

/** A save knows an occurrence by its start. */
function compareSchedules({ shipped, next, words, follow }: Comparison): Risk[] {
  return shipped.rows(events.name).flatMap((row): Risk[] => {
    const heir = follow(events.name, row.key);
    if (!heir || !isEventRow(row) || !isEventRow(heir)) return [];
    const event = words.row(next, events.name, heir.key);
    const moved = ['firstDay', 'everyDays'].find((column) => (row[column] ?? null) !== (heir[column] ?? null));
    const isShorter = Number(heir.durationSeconds) < Number(row.durationSeconds);
    const column = moved ?? (isShorter ? 'durationSeconds' : undefined);
    if (column === undefined) return [];
    return [
      {
        kind: 'movedEvent',
        address: addressOf(events.name, heir.key, column),
        message: (moved ? messages.startsMoved : messages.shortened)({ event }),
        from: (row[column] ?? 0) as number,
        to: (heir[column] ?? null) as number | null,
      },
    ];
  });
}

export const eventSaves: SaveShare = {
  tables: [events.name, rungs.name],
  compared: [
    ['cities', 'event'],
    ...['firstDay', 'everyDays', 'durationSeconds', 'idOffset'].map((column) => [events.name, column] as const),
  ],
  compare: (comparison) => [{ risks: compareSchedules(comparison) }],
};
