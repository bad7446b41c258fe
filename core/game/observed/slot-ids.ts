import { pairRows } from '#core/engine/project/identity.ts';
import type { Row } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { followSlotId, listSteps, type Migration } from '#core/runtime/migrations.ts';
import { readRows } from '#core/runtime/pack.ts';
import { MIGRATIONS } from '#core/tools/pack/migrations-file.ts';
import type { ListedPack } from '#core/tools/pack/open-pack.ts';
import { listSources } from '#core/tools/release/plan-release.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { slots } from '../progression/tables.ts';
import { guessColumns, type LogPreview } from './log/columns.ts';

/** Stands for a release where the IDs are those of the project as it is. */
export const TODAY = 'today';

export const UNKNOWN = -1;
/** A slot that is no part of the campaign, such as an event's. */
export const OUTSIDE = -2;

export interface SlotMatch {
  /** The slot's place in play order, `UNKNOWN` or `OUTSIDE`. */
  readonly order: number;
  /** It has another ID today. */
  readonly isMoved?: boolean;
  /** The restaurant that the player was in has since been replaced. */
  readonly isReplaced?: boolean;
}

/** The releases whose IDs can be followed to today's, the newest first. */
export function listReleases(shipped: ListedPack | undefined): string[] {
  return shipped ? [...new Set([shipped.release, ...listSources(shipped).reverse()])] : [];
}

/** Finds today's slot from an ID in a release, or from a slot's key. A release that has not shipped is today's. */
export function createSlotMatcher(resolver: Resolver, shipped: ListedPack | undefined) {
  const orders = new Map(listSlotsInPlayOrder(resolver).map((key, order) => [key, order]));
  const today = resolver.storedRows(slots.name);
  const keys = new Set(today.map(({ key }) => key));
  const idOf = (key: string) => resolver.value(slots, key, 'id');
  const keysById = new Map(today.map(({ key }) => [idOf(key), key]));
  const old = (shipped?.tables.includes(slots.name) ? shipped.rows(slots.name) : []) as readonly Row[];
  const heirsById = new Map(pairRows(old, today).map((source, at) => [old[source ?? -1]?.id, today[at]?.key]));
  const releases = listReleases(shipped);
  const place = (key: string | undefined) => (key === undefined ? UNKNOWN : (orders.get(key) ?? OUTSIDE));

  return (cell: string, release: string): SlotMatch => {
    // A column of numbers with blanks in it comes out of some tools as 101.0.
    if (!/^\d+(\.0+)?$/.test(cell)) return { order: place(keys.has(cell) ? cell : undefined) };
    const written = Number(cell);
    if (!shipped || !releases.includes(release)) return { order: place(keysById.get(written)) };
    const steps = listSteps(readRows<Migration>(shipped, MIGRATIONS), release, shipped.release);
    const { id, restarts } = followSlotId(steps, written);
    const key = heirsById.get(id);
    return { order: place(key), isMoved: key !== undefined && idOf(key) !== written, isReplaced: restarts };
  };
}

/** `guessColumns`, which knows a column of slots by its IDs too. */
export function guessLogColumns(
  resolver: Resolver,
  preview: LogPreview,
  shipped: ListedPack | undefined,
  chosen?: Parameters<typeof guessColumns>[2],
) {
  const match = createSlotMatcher(resolver, shipped);
  return guessColumns(preview, (cell) => match(cell, shipped?.release ?? TODAY).order !== UNKNOWN, chosen);
}
