import { listSystems } from '#core/engine/systems/catalog.ts';
import { givesWay, isBuiltInTable } from '#core/engine/systems/schema.ts';
import type { System } from '#core/engine/systems/system.ts';
import type { Pack } from '#core/runtime/pack.ts';
import type { Comparison, Risk } from './risk.ts';

type Columns = readonly (readonly [table: string, column: string])[];

export interface Findings {
  readonly risks: readonly Risk[];
  /** The slot IDs that move, and those that start afresh. */
  readonly ids?: readonly number[][];
  readonly restarts?: readonly number[];
  /** Rows that live on, but in no save: each as its table and its shipped key. */
  readonly emptied?: readonly (readonly [table: string, key: string])[];
}

/** What players' saves hold of a system, and so what a new release may put at risk. */
export interface SaveShare {
  /** The tables of things that a player can reach, own or build. */
  readonly tables: readonly string[];
  /** Those whose keys are saved with no release beside them, so that no step can reach them. */
  readonly unversioned?: readonly string[];
  /** The columns that cap something which a save holds. */
  readonly maximums?: Columns;
  /** What `compare` reads besides a row's parent and ID. The record of a release keeps nothing else. */
  readonly compared?: Columns;
  /** Whether a table's rows may go at no cost to players, though saves follow their keys. */
  isIncidental?(pack: Pack, table: string): boolean;
  /** Its other risks. */
  compare?(comparison: Comparison): Findings[];
}

export interface SavedSystem extends System {
  readonly saves?: SaveShare;
}

/** Of every system, since a release may switch off one that the shipped pack had. */
export function listSaveShares(): SaveShare[] {
  return listSystems().flatMap(({ saves }: SavedSystem) => saves ?? []);
}

/** A designer's own table may hold anything. */
export function isSavedTable(table: string): boolean {
  return !isBuiltInTable(table) || givesWay(table) || listSaveShares().some(({ tables }) => tables.includes(table));
}

/** Whether a release follows a table's rows: for their keys, or for a maximum in them. */
export function isFollowedTable(table: string): boolean {
  return isSavedTable(table) || listSaveShares().some(({ maximums }) => maximums?.some(([name]) => name === table));
}
