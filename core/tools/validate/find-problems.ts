import { checkCells } from '#core/engine/checks/cells.ts';
import { checkDefinitions } from '#core/engine/checks/definitions.ts';
import { type Check, isError, type Problem } from '#core/engine/checks/problem.ts';
import { runChecks } from '#core/engine/checks/run-checks.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { System } from '#core/engine/systems/system.ts';
import { type Assets, createAssetCheck } from '../assets/checks.ts';
import { checkCurves } from '../curves/checks.ts';
import { checkReusedKeys } from '../merge/reused-keys.ts';
import { checkConflicts } from '../merge/unsettled.ts';
import { checkPack, checkPackFolder } from '../pack/checks.ts';
import { checkSides } from '../pack/sides.ts';
import { checkTranslations } from '../translations/checks.ts';
import { checkEveryVariant, checkVariantRows } from '../variants/checks.ts';

export interface CheckedSystem extends System {
  /** They run while it is on, in this order. */
  readonly checks?: readonly Check[];
}

const COMMON_CHECKS: readonly Check[] = [
  checkConflicts,
  checkCells,
  checkReusedKeys,
  checkDefinitions,
  checkCurves,
  checkVariantRows,
  checkPackFolder,
  checkSides,
  checkTranslations,
];

/** These need every cell to be sound, so they run once the others find no error. */
const FINAL_CHECKS: readonly Check[] = [checkPack];

/**
 * Every problem of a project and of its variants, errors first. The Problems panel, `validate` and `export` all go by
 * this. Files are checked if the host has listed the `assets`.
 */
export function findProblems(resolver: Resolver, assets?: Assets | null): Problem[] {
  const checkAssets = createAssetCheck(assets);
  return checkEveryVariant(resolver, (view) => findOwnProblems(view, checkAssets));
}

function findOwnProblems(resolver: Resolver, checkAssets: Check): Problem[] {
  const problems = runChecks(resolver, [
    ...COMMON_CHECKS,
    checkAssets,
    ...resolver.schema.systems.flatMap(({ checks = [] }: CheckedSystem) => checks),
  ]);
  return problems.some(isError) ? problems : [...runChecks(resolver, FINAL_CHECKS), ...problems];
}
