import { ln } from '#core/base/math/portable.ts';
import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { measureTarget, type Target, type TargetResult } from '../targets/targets.ts';
import { type Knob, turnKnobs } from './knobs.ts';

/** What is turned and what is aimed at. Plain data, so that it can be sent to workers. */
export interface Task {
  readonly knobs: readonly Knob[];
  /** The quickest to measure first. */
  readonly targets: readonly Target[];
}

export interface Trial {
  /** One for each knob. */
  readonly values: readonly number[];
  /** A loss above this is of no interest, so measuring may stop there. */
  readonly limit: number;
}

const COUNTS: ReadonlySet<string> = new Set([
  'cookers',
  'dishes',
  'stars',
  'upgradeLevel',
  'slotsCompleted',
  'rungs',
  'perkLevel',
  'lives',
]);

/** Counts move in small ratios where incomes move in large ones, so a miss in a count weighs more. */
const COUNT_WEIGHT = 4;
/** What any miss costs, however slight. It makes meeting one more target worth more than nearing them all. */
const MISS_COST = 0.03;

/** 0 for a target that is met, and otherwise by how many times over it is missed, as a logarithm. */
function weighMiss({ value, met, min, max, metric, versus }: TargetResult): number {
  if (met) return 0;
  const bound = min !== null && value < min ? min : (max ?? value);
  const isCount = versus === null && COUNTS.has(metric);
  // The cushion keeps a value or a bound of zero from being infinitely far.
  const cushion = isCount ? 1 : Math.max(Math.abs(bound), Math.abs(value)) * 1e-9;
  return (
    MISS_COST +
    (isCount ? COUNT_WEIGHT : 1) * Math.abs(ln((Math.max(0, value) + cushion) / (Math.max(0, bound) + cushion)))
  );
}

/** Tries values of the knobs on a project. Each try recomputes only what the knobs reach. */
export class Bench {
  private readonly project: Project;
  private readonly resolver: Resolver;

  constructor(project: Project) {
    this.project = project;
    this.resolver = new Resolver(project);
  }

  /** The sum of the misses. It is Infinity past the trial's limit, or if the game breaks down under these values. */
  score({ knobs, targets }: Task, { values, limit }: Trial): number {
    this.resolver.update(turnKnobs(this.project, knobs, values));
    let loss = 0;
    for (const target of targets) {
      const result = catchFailure(() => measureTarget(this.resolver, target));
      loss += result instanceof Failure ? Number.POSITIVE_INFINITY : weighMiss(result);
      if (loss > limit || loss === Number.POSITIVE_INFINITY) return Number.POSITIVE_INFINITY;
    }
    return loss;
  }

  /** One target's figure with one knob turned, or null if the game breaks down there. */
  measure(target: Target, knob: Knob, value: number): number | null {
    this.resolver.update(turnKnobs(this.project, [knob], [value]));
    const result = catchFailure(() => measureTarget(this.resolver, target));
    return result instanceof Failure ? null : result.value;
  }
}

/** Deals items out among workers, and gathers the answers in the items' order whoever finishes first. */
export async function shareOut<Item, Answer>(
  items: readonly Item[],
  workers: readonly ((share: Item[]) => Answer[] | Promise<Answer[]>)[],
): Promise<Answer[]> {
  const busy = workers.slice(0, items.length);
  const answers = await Promise.all(busy.map((work, turn) => work(items.filter((_, at) => at % busy.length === turn))));
  return items.map((_, at) => answers[at % busy.length]?.[Math.floor(at / busy.length)] as Answer);
}
