import { Failure } from '#core/base/text/failure.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { listSlotsInPlayOrder } from '../progression/slot-view.ts';
import { targets as targetsTable } from '../targets/tables.ts';
import { measureTarget, type Target, type TargetResult } from '../targets/targets.ts';
import { type Knob, readKnob, turnKnobs } from './knobs.ts';
import { messages } from './messages.ts';
import { findEnds } from './scale.ts';
import { knobs as knobsTable } from './tables.ts';
import type { Task } from './trial.ts';

/** The knobs that are not held, and every target. Throws a Failure if one is bad, or there is nothing to do. */
export function prepareTask(resolver: Resolver): Task {
  const knobs = resolver
    .requireRows(knobsTable)
    .filter(({ held }) => !held)
    .map((row) => readKnob(resolver, row));
  const targets = resolver.requireRows(targetsTable);
  if (knobs.length === 0) throw new Failure(messages.noKnobs, { address: knobsTable.name });
  if (targets.length === 0) throw new Failure(messages.noTargets, { address: targetsTable.name });
  // What is broken now is for the designer to mend, not for the search to stumble on thousands of times.
  for (const target of targets) measureTarget(resolver, target);

  const SECONDS_A_SLOT = 3600;
  const guessEffort = ({ slot, city, atSeconds, versus }: Target) => {
    const slots =
      slot !== null ? 1 : city !== null ? resolver.keys('slots', city).length : listSlotsInPlayOrder(resolver).length;
    return (atSeconds ?? slots * SECONDS_A_SLOT) * (versus === null ? 1 : 2);
  };
  return { knobs, targets: targets.toSorted((a, b) => guessEffort(a) - guessEffort(b)) };
}

export interface ProposedTarget extends TargetResult {
  readonly before: number;
  readonly wasMet: boolean;
  /** How far the value is outside its range: negative below it, and 0 within. */
  readonly missedBy: number;
}

export interface Proposal {
  readonly knobs: readonly { readonly knob: Knob; readonly to: number; readonly bound: 'min' | 'max' | null }[];
  readonly targets: readonly ProposedTarget[];
  readonly met: boolean;
}

/** What these values would do. Every figure comes from simulating the project as it would be written. */
export function describeProposal(resolver: Resolver, knobs: readonly Knob[], values: readonly number[]): Proposal {
  const turned = new Resolver(turnKnobs(resolver.project, knobs, values));
  const targets = resolver.requireRows(targetsTable).map((target): ProposedTarget => {
    const before = measureTarget(resolver, target);
    // A target's own bounds may be formulas over what was turned.
    const after = measureTarget(turned, turned.requireRow(targetsTable, target.key));
    const { value, met, min, max } = after;
    return {
      ...after,
      before: before.value,
      wasMet: before.met,
      missedBy: met ? 0 : value - (min !== null && value < min ? min : (max ?? value)),
    };
  });
  return {
    knobs: knobs.map((knob, at) => {
      const to = values[at] ?? knob.value;
      const [low, high] = findEnds(knob);
      return { knob, to, bound: to <= low ? 'min' : to >= high ? 'max' : null };
    }),
    targets,
    met: targets.every(({ met }) => met),
  };
}
