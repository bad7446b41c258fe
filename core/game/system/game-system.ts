import type { PackedSystem } from '#core/tools/pack/packed-system.ts';
import type { SavedSystem } from '#core/tools/release/saved-system.ts';
import type { CheckedSystem } from '#core/tools/validate/find-problems.ts';
import type { PlayedSystem } from '../simulation/sideline.ts';

/** A system brings all that is its own: tables and functions, checks, its share of a pack, and its risks to saves. */
export interface GameSystem extends CheckedSystem, PackedSystem, PlayedSystem, SavedSystem {}
