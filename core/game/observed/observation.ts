import { Failure } from '#core/base/text/failure.ts';
import { createKeyMaker } from '#core/engine/edits/keys.ts';
import { insertRows, patchRow, patchRows, removeRows } from '#core/engine/edits/rows.ts';
import { switchSystem } from '#core/engine/edits/systems.ts';
import { addressOf } from '#core/engine/project/address.ts';
import { findRow, type Project, type Row, rowsOf } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { ResolvedRow } from '#core/engine/schema/descriptor.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { formatDay } from './log/times.ts';
import { messages } from './messages.ts';
import { countBadRows, type Reading } from './reading.ts';
import { observedSystem } from './system.ts';
import { observations, observedSlots } from './tables.ts';
import { ENOUGH_PLAYERS, type Group, type SlotFigures } from './tally.ts';

export const EVERYONE: Group = { cohort: null, variant: null };

/** Throws a Failure unless a log could be read into this project. */
export function requireObservable(resolver: Resolver): void {
  if (!resolver.schema.tables.has('slots') || listSlotsInPlayOrder(resolver).length === 0)
    throw new Failure(messages.needsSlots);
  const own = observedSystem.tables.find(({ name }) => findRow(resolver.project, 'tables', name));
  if (own) throw new Failure(messages.tableTaken(own), { address: addressOf('tables', own.name) });
}

/** Adds an observation, or renews the one with this key. Rows that stay keep their keys, and so their notes. */
export function keepObservation(project: Project, key: string, reading: Reading, name?: string): Project {
  const { file, churnDays, players, rows, unknownRows, groups, slotKeys } = reading;
  const isOn = schemaOf(project).systems.includes(observedSystem);
  let edited = isOn ? project : switchSystem(project, observedSystem, true);
  if (!findRow(edited, observations.name, key)) edited = insertRows(edited, observations.name, [{ key }]);
  const [from, to] = [formatDay(reading.firstMs), formatDay(reading.endMs)];
  const cells = { file: file.replace(/.*[/\\]/, ''), from, to, churnDays, players, rows, unknownRows };
  edited = patchRows(edited, observations.name, [
    [key, { ...cells, badRows: countBadRows(reading), ...(name === undefined ? {} : { name }) }],
  ]);

  const isOwn = ({ observation }: Row) => observation === key;
  const nameOf = (row: Partial<Row>) => JSON.stringify([row.slot, row.cohort ?? null, row.variant ?? null]);
  const stored = rowsOf(edited, observedSlots.name);
  const earlier = new Map(stored.filter(isOwn).map((row) => [nameOf(row), row]));
  const makeKey = createKeyMaker(edited, observedSlots.name);
  const added = groups.flatMap(({ cohort, variant, slots }) =>
    slots.flatMap((figures, order) => {
      if (figures.entered === 0) return [];
      const row = { observation: key, slot: slotKeys[order], cohort, variant, ...figures };
      const wanted = [key, cohort, variant, row.slot].filter((part) => part !== null).join('_');
      const filled = Object.entries(row).map(([column, value]) => [column, value ?? undefined]);
      return patchRow(earlier.get(nameOf(row)) ?? { key: makeKey(wanted) }, Object.fromEntries(filled));
    }),
  );
  const at = stored.findIndex(isOwn);
  return insertRows(removeRows(edited, observedSlots.name, isOwn), observedSlots.name, added, at < 0 ? undefined : at);
}

export type Observation = ResolvedRow<typeof observations>;

/** None while the system is off. */
export function listObservations(resolver: Resolver): readonly Observation[] {
  return resolver.schema.systems.includes(observedSystem) ? resolver.rows(observations) : [];
}

/** The cohorts, or the variants, that an observation tells apart. */
export function listLabels(resolver: Resolver, observation: string, by: keyof Group): readonly string[] {
  return resolver.memo(`observed ${by}s ${observation}`, () => [
    ...new Set(resolver.rows(observedSlots, observation).flatMap((row) => row[by] || [])),
  ]);
}

export interface ObservedSlot extends SlotFigures {
  readonly slot: string;
  /** Its place in today's play order, from 0. */
  readonly order: number;
  /** Too few completed it for the quartiles to be trusted. */
  readonly hasTooFew: boolean;
  /** The share that left, of those who either completed it or left. Null if all are still playing. */
  readonly leftShare: number | null;
  /** The share of starters that gets this far. Those still playing count only as far as they have come. */
  readonly survival: number;
}

/** One group's figures in play order, for the slots that anybody entered. */
export function readObserved(
  resolver: Resolver,
  observation: string,
  { cohort, variant }: Group = EVERYONE,
): ObservedSlot[] {
  const rows = resolver
    .rows(observedSlots, observation)
    .filter((row) => (row.cohort || null) === cohort && (row.variant || null) === variant);
  const bySlot = new Map(rows.map((row) => [row.slot, row]));
  let remaining = 1;
  return listSlotsInPlayOrder(resolver).flatMap((slot, order) => {
    const row = bySlot.get(slot);
    if (!row) return [];
    const leftShare = row.left + row.completed > 0 ? row.left / (row.left + row.completed) : null;
    const survival = remaining;
    remaining *= 1 - (leftShare ?? 0);
    return { ...row, order, hasTooFew: row.timed < ENOUGH_PLAYERS, leftShare, survival };
  });
}
