import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { type CampaignSlot, groupSlotsByTemplate } from '../progression/campaign.ts';

export interface TemplateReuse {
  readonly key: string;
  readonly name: string;
  readonly uses: readonly CampaignSlot[];
  /** How many other slots are played between each use and the next. */
  readonly gaps: readonly number[];
  readonly shortestGap: number | undefined;
  readonly meanGap: number | undefined;
}

export interface Reuse {
  readonly templates: readonly TemplateReuse[];
  /** What the campaign gets out of each template authored, unused ones included. */
  readonly slotsPerTemplate: number;
}

export function measureReuse(resolver: Resolver): Reuse {
  return resolver.memo('template reuse', () => {
    const templates = [...groupSlotsByTemplate(resolver)].map(([key, all]): TemplateReuse => {
      const uses = all.filter(({ event }) => event === undefined);
      const gaps = uses.slice(1).map(({ order }, at) => order - (uses[at] as CampaignSlot).order - 1);
      const hasGaps = gaps.length > 0;
      return {
        key,
        name: nameOfRow(resolver, 'templates', key),
        uses,
        gaps,
        shortestGap: hasGaps ? gaps.reduce((a, b) => Math.min(a, b)) : undefined,
        meanGap: hasGaps ? gaps.reduce((a, b) => a + b) / gaps.length : undefined,
      };
    });
    const placed = templates.reduce((count, { uses }) => count + uses.length, 0);
    return { templates, slotsPerTemplate: placed / Math.max(1, templates.length) };
  });
}
