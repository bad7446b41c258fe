import { attempt } from '#core/base/text/failure.ts';
import { type AttentionCheck, compareOverTime } from '#core/game/lab/attention.ts';
import { reportCampaign } from '#core/game/lab/campaign-report.ts';
import { type CampaignChance, type SlotChance, spreadCampaign, spreadSlot } from '#core/game/lab/chance.ts';
import { playInRow } from '#core/game/simulation/campaign.ts';
import { targets } from '#core/game/targets/tables.ts';
import { approachTarget, measureTarget, type TargetResult } from '#core/game/targets/targets.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

const PROGRESS_STEPS = 20;

/** Each report redraws the window, so only a step that can be seen is passed on. */
export function throttle(report: (share: number) => void): (share: number) => void {
  let last = 0;
  return (share) => {
    const step = Math.floor(share * PROGRESS_STEPS);
    if (step > last) report(share);
    last = step;
  };
}

function countRuns(total: number, report: (share: number) => void): () => void {
  const tell = throttle(report);
  let done = 0;
  return () => tell(done++ / total);
}

export const reportsJob = defineJob({
  name: 'lab-campaign',
  skipsUnfinished: true,
  run(resolver, policies: readonly string[], report) {
    const tell = throttle(report);
    return policies.map((policy, at) =>
      reportCampaign(resolver, policy, (share) => tell((at + share) / policies.length)),
    );
  },
});

/** The targets that can be measured. Each of the others has a problem that says why not. */
export const targetsJob = defineJob({
  name: 'lab-targets',
  skipsUnfinished: true,
  *steps(resolver) {
    for (const target of resolver.rows(targets)) yield* approachTarget(resolver, target);
  },
  run: (resolver, _input: null): TargetResult[] =>
    resolver.rows(targets).flatMap((target) => attempt(() => measureTarget(resolver, target)).value ?? []),
});

export const attentionJob = defineJob({
  name: 'lab-attention',
  skipsUnfinished: true,
  run: (resolver, check: AttentionCheck, report) => compareOverTime(resolver, check, throttle(report)),
});

export const slotChanceJob = defineJob({
  name: 'lab-slot-chance',
  skipsUnfinished: true,
  run(resolver, { policies, ...chance }: SlotChance & { policies: readonly string[] }, report) {
    const onRun = countRuns(policies.length * chance.runs, report);
    return policies.map((policy) => ({ policy, spreads: spreadSlot(resolver, policy, chance, onRun) }));
  },
});

export const campaignChanceJob = defineJob({
  name: 'lab-campaign-chance',
  skipsUnfinished: true,
  run(resolver, { policies, ...chance }: CampaignChance & { policies: readonly string[] }, report) {
    const onRun = countRuns(policies.length * chance.runs, report);
    return policies.map((policy) => ({ policy, ...spreadCampaign(resolver, policy, chance, onRun) }));
  },
});

export const cityRunsJob = defineJob({
  name: 'lab-city',
  skipsUnfinished: true,
  run: (resolver, { city, policies }: { city: string; policies: readonly string[] }) =>
    policies.map((policy) => ({ policy, slots: playInRow(resolver, resolver.keys('slots', city), policy) })),
});
