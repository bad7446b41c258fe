import type { Problem } from '#core/engine/checks/problem.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import { reportFailure } from '../economy/checks.ts';
import { compileSlot } from '../economy/compile-slot.ts';
import { listEverySlot } from '../progression/slot-view.ts';
import { hasWallets } from '../wallets/compile.ts';
import { playCampaign, simulateSlot } from './campaign.ts';
import { advanceCarry, FIRST_CARRY } from './carry.ts';

/** One cause tends to break hundreds of slots, and a few examples are enough to find it. */
const MAX_BROKEN_SLOTS = 5;

/** Each is entered at the start of the day, so that an edit to one slot does not have all the later ones played again. */
function* playApart(resolver: Resolver, policies: readonly string[]): Generator<Problem | undefined> {
  for (const slot of listEverySlot(resolver)) {
    const [problem] = reportFailure(() => {
      compileSlot(resolver, slot);
      for (const policy of policies) simulateSlot(resolver, slot, policy);
    });
    yield problem;
  }
}

/** A late slot may be meant for a player with perks, so each is played with the wallet that the campaign brings. */
function* playInTurn(resolver: Resolver, policies: readonly string[]): Generator<Problem | undefined> {
  yield* playApart(resolver, []);
  for (const policy of policies) {
    const campaign = playCampaign(resolver, { policy });
    const unplayed = new Set(listEverySlot(resolver));
    let [carry, isOver] = [FIRST_CARRY, false];
    let problem: Problem | undefined;
    while (!isOver && !problem) {
      [problem] = reportFailure(() => {
        const next = campaign.next();
        if (next.done) isOver = true;
        else {
          unplayed.delete(next.value.key);
          carry = advanceCarry(next.value.carry, next.value);
        }
      });
      yield problem;
    }
    // Those of events, and any after an endless slot.
    for (const slot of problem ? [] : unplayed)
      yield reportFailure(() => simulateSlot(resolver, slot, policy, { wallet: carry.wallet, isAside: true }))[0];
  }
}

/** Plays every slot with every policy, and gives for each its problem, if that is a new one. */
export function* playEverySlot(resolver: Resolver): Generator<Problem | undefined> {
  const reported = new Set<string>();
  for (const problem of (hasWallets(resolver) ? playInTurn : playApart)(resolver, resolver.keys('policies'))) {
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
