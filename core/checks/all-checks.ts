import { checkTargets } from '../balance/targets.ts';
import { checkCosmetics } from '../cosmetics/checks.ts';
import { checkCombosCanBeMet } from '../dishes/combos.ts';
import { checkDishes, checkModifiers, checkPolicies, checkTemplates } from '../economy/checks.ts';
import { checkLayouts } from '../layout/checks.ts';
import { MARKET_CHECKS } from '../market/checks.ts';
import { checkConflicts } from '../merge/unsettled.ts';
import { checkPack, checkPackFolder } from '../pack/checks.ts';
import { checkPlay } from '../simulation/checks.ts';
import { checkKnobs } from '../tuning/knobs.ts';
import { checkCells } from './cells.ts';
import { checkCurves } from './curves.ts';
import { checkDefinitions } from './definitions.ts';
import type { Check } from './problem.ts';
import { checkOverrides, checkProgression } from './progression.ts';

export const COMMON_CHECKS: readonly Check[] = [
  checkConflicts,
  checkCells,
  checkDefinitions,
  checkCurves,
  checkPackFolder,
];

/** These need every cell to be sound, so they run once the others find no error. */
export const FINAL_CHECKS: readonly Check[] = [checkPack];

/** The checks that run while a system is on, by its key. */
export const SYSTEM_CHECKS: Readonly<Record<string, readonly Check[]>> = {
  tycoon: [
    checkProgression,
    checkOverrides,
    checkLayouts,
    checkKnobs,
    checkDishes,
    checkModifiers,
    checkCombosCanBeMet,
    checkPolicies,
    checkTemplates,
    checkPlay,
    checkTargets,
  ],
  cosmetics: [checkCosmetics],
  market: MARKET_CHECKS,
};
