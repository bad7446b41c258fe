import type { Change } from '#core/edits/change.ts';
import type { Resolver } from '#core/resolve/resolver.ts';
import type { Place } from '#core/text/failure.ts';
import type { Text } from '#core/text/text.ts';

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
  /** A worker keeps one resolver for each lane, so that each stays incremental. */
  readonly lane: string;
  /** The lane whose project `change` starts from: this one, or for a new lane another, which spares sending every row. */
  readonly from: string;
  readonly change: Change;
  readonly job: string;
  readonly input: unknown;
  readonly hint: Hint | undefined;
}

export type JobReply =
  | { readonly progress: unknown }
  | { readonly value: unknown }
  | { readonly failure: { text: Text; place: Place } }
  | { readonly crash: string };
