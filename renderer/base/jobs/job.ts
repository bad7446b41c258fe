import type { PlainFailure } from '#core/base/text/failure.ts';
import type { Change } from '#core/engine/edits/change.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';

/**
 * Work that runs in a worker, on that worker's own resolver. Export it from a file named `*.job.ts` that imports
 * only the core and this. Its input and output are plain data. A Failure that it throws reaches the window.
 */
export interface Job<Input, Output> {
  readonly name: string;
  /**
   * A `quick` job takes milliseconds and has a worker of its own, so that it never waits behind the campaign. A
   * `patient` one shares the slow worker, and waits for a pause in the edits: the longer, the longer it last took.
   */
  readonly pace: 'quick' | 'slow' | 'patient';
  run(resolver: Resolver, input: Input, report: (progress: unknown) => void, hint?: Hint): Output;
  /**
   * Does the long part of `run` beforehand, in small steps whose results the resolver keeps. Between steps the worker
   * can give way to the slot in view. It ends at a Failure, which is for `run` to report.
   */
  groundwork?(resolver: Resolver, input: NoInfer<Input>): Iterator<unknown>;
  /**
   * A quick job may cut a corner with a `hint` from its last exact result for the same input. If that makes the result
   * rough, it is shown while the slow worker runs the job again with no hint.
   */
  readonly shortcut?: { findHint(exact: Output): Hint; isRough(output: Output): boolean };
  /** Large arrays of the output that the worker does not keep. They are handed over instead of being copied. */
  listHandedOver?(output: Output): Float64Array[];
}

export type Hint = readonly (number | undefined)[];

export function defineJob<Input, Output>(job: Job<Input, Output>): Job<Input, Output> {
  return job;
}

export interface JobRequest {
  /** A run is asked for again, with the same ID, for as long as the reply is that it is unfinished. */
  readonly id: number;
  /** A worker keeps one resolver for each lane, so that each stays incremental. */
  readonly lane: string;
  /** The lane whose project `change` starts from: this one, or for a new lane another, which spares sending every row. */
  readonly from: string;
  readonly change: Change;
  readonly job: string;
  readonly input: unknown;
  readonly hint: Hint | undefined;
  /** The window may want to interrupt this run, so its groundwork is done first. */
  readonly isSliced: boolean;
}

export type JobReply =
  | { readonly progress: unknown }
  | { readonly isUnfinished: true }
  | { readonly value: unknown }
  | { readonly failure: PlainFailure }
  | { readonly crash: string };
