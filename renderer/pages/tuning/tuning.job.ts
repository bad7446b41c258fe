import type { Project } from '#core/engine/project/project.ts';
import { measureTarget, measureTargets, type Target } from '#core/game/targets/targets.ts';
import { fitPacing } from '#core/game/tuning/fit-pacing.ts';
import { type Knob, listKnobs } from '#core/game/tuning/knobs.ts';
import { describeProposal, prepareTask } from '#core/game/tuning/proposal.ts';
import { fromShare, toShare } from '#core/game/tuning/scale.ts';
import { Bench, type Task, type Trial } from '#core/game/tuning/trial.ts';
import { defineJob } from '#renderer/base/jobs/job.ts';

const NEARBY_SHARE = 0.1;
const SWEEP_STEPS = 32;

const benches = new WeakMap<Project, Bench>();

function benchFor(project: Project): Bench {
  const bench = benches.get(project) ?? new Bench(project);
  benches.set(project, bench);
  return bench;
}

export const standingJob = defineJob({
  name: 'tuning standing',
  skipsUnfinished: true,
  run: (resolver, _input: null) => measureTargets(resolver),
});

export const taskJob = defineJob({
  name: 'tuning task',
  run: (resolver, _input: null) => prepareTask(resolver),
});

export const scoreJob = defineJob({
  name: 'tuning score',
  run: ({ project }, { task, trials }: { task: Task; trials: readonly Trial[] }) =>
    trials.map((trial) => benchFor(project).score(task, trial)),
});

export const proposalJob = defineJob({
  name: 'tuning proposal',
  run: (resolver, { knobs, values }: { knobs: readonly Knob[]; values: readonly number[] }) =>
    describeProposal(resolver, knobs, values),
});

/** A setting of one knob, and the figure that it gives: null where the game breaks down. */
export interface Reading {
  readonly setting: number;
  readonly value: number | null;
}

/** The figure with each knob turned down and up, the one that moves it most first. */
export const tornadoJob = defineJob({
  name: 'tuning tornado',
  run(resolver, { target, isNearby }: { target: Target; isNearby: boolean }, report) {
    const now = measureTarget(resolver, target).value;
    const swings = listKnobs(resolver).map((knob, at, all) => {
      const read = (direction: number): Reading => {
        const setting = fromShare(knob, toShare(knob, knob.value) + direction * (isNearby ? NEARBY_SHARE : 1));
        return { setting, value: benchFor(resolver.project).measure(target, knob, setting) };
      };
      report(at / all.length);
      return { knob, down: read(-1), up: read(1) };
    });
    const reach = ({ down, up }: (typeof swings)[number]) =>
      Math.abs((down.value ?? now) - now) + Math.abs((up.value ?? now) - now);
    return { now, swings: swings.sort((a, b) => reach(b) - reach(a)) };
  },
});

export const sweepJob = defineJob({
  name: 'tuning sweep',
  run(resolver, { target, knob }: { target: Target; knob: Knob }, report): Reading[] {
    const settings = new Set([
      knob.value,
      ...Array.from({ length: SWEEP_STEPS + 1 }, (_, step) => fromShare(knob, step / SWEEP_STEPS)),
    ]);
    return [...settings]
      .sort((a, b) => a - b)
      .map((setting, at) => {
        report(at / settings.size);
        return { setting, value: benchFor(resolver.project).measure(target, knob, setting) };
      });
  },
});

export const fitPacingJob = defineJob({
  name: 'tuning fit pacing',
  run: ({ project }, { policy, wanted }: { policy: string; wanted: readonly (readonly [string, number])[] }, report) =>
    fitPacing(project, policy, new Map(wanted), report),
});
