import type { Problem } from '../checks/problem.ts';
import { reportFailure } from '../economy/checks.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { simulateSlot } from './campaign.ts';

/** One cause tends to break hundreds of slots, and a few examples are enough to find it. */
const MAX_BROKEN_SLOTS = 5;

/**
 * Plays every slot with every policy, to find zero income, overflow and slots that never end. Each is entered at the
 * start of the day, so that an edit to one slot does not have all the later ones played again.
 */
export function* checkPlay(resolver: Resolver): Iterable<Problem> {
  const policies = resolver.keys('policies');
  const reported = new Set<string>();
  for (const slot of listSlotsInPlayOrder(resolver)) {
    const [problem] = reportFailure(() => {
      compileSlot(resolver, slot);
      for (const policy of policies) simulateSlot(resolver, slot, policy);
    });
    if (!problem || reported.has(problem.address)) continue;
    yield problem;
    if (reported.add(problem.address).size === MAX_BROKEN_SLOTS) return;
  }
}
