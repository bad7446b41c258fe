import { keepAccounts } from '#core/game/wallet-lab/accounts.ts';
import { waitForDrops } from '#core/game/wallet-lab/drop-waits.ts';
import { traceJourney, weighHabits } from '#core/game/wallet-lab/paying.ts';
import { tracePerks, weighPerks } from '#core/game/wallet-lab/perk-worth.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

/** With no `seconds`, the whole campaign is played. */
interface Span {
  readonly seconds?: number;
}
type OnePlayer = Span & { readonly policy: string };
type Players = Span & { readonly policies: readonly string[] };

export const accountsJob = defineJob({
  name: 'wallet-accounts',
  skipsUnfinished: true,
  run: (resolver, { policy, seconds }: OnePlayer) => keepAccounts(resolver, policy, seconds),
});

export const allAccountsJob = defineJob({
  name: 'wallet-all-accounts',
  skipsUnfinished: true,
  run: (resolver, { policies, seconds }: Players) => policies.map((policy) => keepAccounts(resolver, policy, seconds)),
});

export const perksJob = defineJob({
  name: 'wallet-perks',
  skipsUnfinished: true,
  run: (resolver, { policies, seconds }: Players) => policies.map((policy) => tracePerks(resolver, policy, seconds)),
});

export const perkGainsJob = defineJob({
  name: 'wallet-perk-gains',
  skipsUnfinished: true,
  run: (resolver, input: OnePlayer, report) => weighPerks(resolver, input, report),
});

export const journeysJob = defineJob({
  name: 'wallet-journeys',
  skipsUnfinished: true,
  run: (resolver, { policies, seconds }: Players) => policies.map((policy) => traceJourney(resolver, policy, seconds)),
});

export const habitsJob = defineJob({
  name: 'wallet-habits',
  skipsUnfinished: true,
  run: (resolver, { seconds }: Span, report) => weighHabits(resolver, seconds, report),
});

export const dropWaitsJob = defineJob({
  name: 'wallet-drop-waits',
  skipsUnfinished: true,
  run: (resolver, { policy, seconds }: OnePlayer) => waitForDrops(resolver, policy, seconds),
});
