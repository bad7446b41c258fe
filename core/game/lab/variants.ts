import { attempt } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { listVariantCells, listVariants, resolveVariant } from '#core/tools/variants/view.ts';
import { targets } from '../targets/tables.ts';
import { measureTarget, type TargetResult } from '../targets/targets.ts';
import { type CampaignReport, reportCampaign } from './campaign-report.ts';

export interface VariantOutcome {
  /** Missing for the base. */
  readonly variant: string | undefined;
  readonly cellCount: number;
  /** By player, in the order asked for. */
  readonly reports: readonly CampaignReport[];
  /** Those that can be measured. */
  readonly targets: readonly TargetResult[];
}

/** How the base plays, and then each variant. */
export function compareVariants(
  resolver: Resolver,
  policies: readonly string[],
  onProgress?: (share: number) => void,
): VariantOutcome[] {
  return [undefined, ...listVariants(resolver.project)].map((variant, at, all) => {
    onProgress?.(at / all.length);
    const view = resolveVariant(resolver, variant);
    return {
      variant,
      cellCount: variant === undefined ? 0 : listVariantCells(resolver.project, variant).length,
      reports: policies.map((policy) => reportCampaign(view, policy)),
      targets: view.rows(targets).flatMap((target) => attempt(() => measureTarget(view, target)).value ?? []),
    };
  });
}
