import type { Text } from '#core/base/text/text.ts';
import type { CellAddress } from '#core/engine/project/address.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { CampaignSlot } from '../progression/campaign.ts';
import { viewFromSlot } from '../progression/slot-view.ts';
import { pushOverride } from './overrides.ts';
import { findReach } from './reach.ts';

/** Some slots that a push would bring to the same value. */
export interface PushOutcome {
  readonly slots: CampaignSlot[];
  /** The project as the first of them would see it. */
  readonly view: Resolver;
  readonly fault: Text | undefined;
}

/** What a push would change in the other slots. A formula is worked out in each, with that slot's own overrides. */
export function previewPush(resolver: Resolver, slot: string, at: CellAddress): PushOutcome[] {
  const pushed = new Resolver(pushOverride(resolver.project, slot, at));
  const read = (view: Resolver) => view.cell(at.table, at.key, at.column);
  const identify = (view: Resolver) => read(view)?.fault?.text.en ?? JSON.stringify(read(view)?.value);
  const outcomes = new Map<string, PushOutcome>();
  for (const other of findReach(resolver, at).touched) {
    const view = viewFromSlot(pushed, other.key);
    const id = identify(view);
    if (id === identify(viewFromSlot(resolver, other.key))) continue;
    const outcome = outcomes.get(id) ?? { slots: [], view, fault: read(view)?.fault?.text };
    outcome.slots.push(other);
    outcomes.set(id, outcome);
  }
  return [...outcomes.values()];
}
