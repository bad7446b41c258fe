import type { Problem } from '#core/engine/checks/problem.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { reportFailure } from '../economy/checks.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { listEverySlot } from '../progression/slot-view.ts';
import { simulateSlot } from './campaign.ts';

/** One cause tends to break hundreds of slots, and a few examples are enough to find it. */
const MAX_BROKEN_SLOTS = 5;

/**
 * Plays every slot with every policy, and gives for each its problem, if that is a new one. Each is entered at the
 * start of the day, so that an edit to one slot does not have all the later ones played again.
 */
export function* playEverySlot(resolver: Resolver): Generator<Problem | undefined> {
  const policies = resolver.keys('policies');
  const reported = new Set<string>();
  for (const slot of listEverySlot(resolver)) {
    const [problem] = reportFailure(() => {
      compileSlot(resolver, slot);
      for (const policy of policies) simulateSlot(resolver, slot, policy);
    });
    yield problem && !reported.has(problem.address) ? problem : undefined;
    if (problem && reported.add(problem.address).size === MAX_BROKEN_SLOTS) return;
  }
}

/** Finds zero income, overflow and slots that never end. */
export function* checkPlay(resolver: Resolver): Iterable<Problem> {
  // With all compiled first, the engine sees every shape of data before it optimises play. Failures are told below.
  for (const slot of listEverySlot(resolver)) reportFailure(() => compileSlot(resolver, slot));
  for (const problem of playEverySlot(resolver)) if (problem) yield problem;
}
