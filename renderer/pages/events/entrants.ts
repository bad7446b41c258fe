import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { nameOfRow } from '#core/engine/typing/row-names.ts';
import { DAY_SECONDS } from '#core/game/economy/policy-tables.ts';
import type { Outcome } from '#core/game/events/outlook.ts';
import { seriesColor } from '#renderer/base/charts/chart-types.ts';
import type { PlayerOutlook } from './events.job.ts';

/** One player in one event. */
export interface Entrant {
  readonly key: string;
  readonly label: string;
  readonly color: string;
  /** The occurrences that they enter. */
  readonly entered: readonly Outcome[];
}

export function listEntrants(resolver: Resolver, outlook: readonly PlayerOutlook[], event: string): Entrant[] {
  return outlook.flatMap(({ policy, events }, at) => {
    const entered = events.find(({ key }) => key === event)?.value?.filter(({ isOpen }) => isOpen);
    return entered
      ? { key: policy, label: nameOfRow(resolver, 'policies', policy), color: seriesColor(at), entered }
      : [];
  });
}

export const dayOf = ({ startSeconds }: Outcome) => startSeconds / DAY_SECONDS;
