import { listSystems } from '#core/engine/systems/catalog.ts';
import type { System } from '#core/engine/systems/system.ts';
import type { Pack } from '#core/runtime/pack.ts';
import type { Risk } from './risk.ts';

/** What players' saves hold of a system, and so what a new release may put at risk. */
export interface SaveShare {
  /** The tables of things that a player can reach, own or build. */
  readonly tables: readonly string[];
  /** The columns that cap something which a save holds. */
  readonly maximums?: readonly (readonly [table: string, column: string])[];
  /** Its other risks, with the slot IDs that move and those that start afresh. */
  compare?(shipped: Pack, next: Pack): { risks: Risk[]; ids?: number[][]; restarts?: number[] };
}

export interface SavedSystem extends System {
  readonly saves?: SaveShare;
}

/** Of every system, since a release may switch off one that the shipped pack had. */
export function listSaveShares(): SaveShare[] {
  return listSystems().flatMap(({ saves }: SavedSystem) => saves ?? []);
}
