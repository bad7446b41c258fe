import type { PlainFailure } from '#core/base/text/failure.ts';
import type { Change } from '#core/engine/edits/change.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';

/**
 * Work that runs in a worker, on that worker's own resolver. Export it from a file named `*.job.ts` that imports
 * only the core and this. Its input and output are plain data. A Failure that it throws reaches the window.
 */
export interface Job<Input, Output> {
  readonly name: string;
  /** It takes milliseconds, and runs in a worker where it never waits behind the campaign. */
  readonly isQuick?: boolean;
  /** Nobody is waiting for it, so every other job goes first. */
  readonly goesLast?: boolean;
  /** It plays on without rows that are still being filled in. Its page says so with `<UnfinishedNotice>`. */
  readonly skipsUnfinished?: boolean;
  run(resolver: Resolver, input: Input, report: (progress: unknown) => void, hint?: Hint): Output;
  /**
   * Does the long part of `run` beforehand, in steps whose results the resolver keeps. Between steps the job gives way
   * to a more pressing one, and is dropped if it is out of date. They end at a Failure, which is for `run` to report. The
   * quick worker takes none: if it dropped a first run, there would be no hint for the next.
   */
  steps?(resolver: Resolver, input: NoInfer<Input>): Iterator<unknown>;
  /**
   * A quick job may cut a corner with a `hint` from its last exact result for the same input. If that makes the result
   * rough, it is shown while the slow worker runs the job again with no hint.
   */
  readonly shortcut?: { findHint(exact: Output): Hint; isRough(output: Output): boolean };
  /** Large arrays of the output that the worker does not keep. They are handed over instead of being copied. */
  listHandedOver?(output: Output): Float64Array[];
}

/** Plain data that only the job itself reads. */
export type Hint = readonly unknown[];

export function defineJob<Input, Output>(job: Job<Input, Output>): Job<Input, Output> {
  return job;
}

export interface JobRequest {
  /** A worker keeps one resolver for the present project, and one for any other, such as the baseline. */
  readonly isPresent: boolean;
  /** From that resolver's project. A new resolver starts from the other's, which spares sending every row. */
  readonly change: Change;
  readonly job: string;
  readonly input: unknown;
  readonly hint: Hint | undefined;
  readonly takesSteps: boolean;
  /** The language in which rows are named. */
  readonly shownLanguage?: string | undefined;
}

/** An interruption ends the run under way after its present step. */
export type JobMessage = JobRequest | 'interrupt';

export type JobReply =
  | { readonly progress: unknown }
  | { readonly wasInterrupted: true }
  | { readonly value: unknown }
  | { readonly failure: PlainFailure }
  | { readonly crash: string };
