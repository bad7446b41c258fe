import type { Text } from '#core/base/text/text.ts';
import type { Span } from '../formula/fault.ts';
import type { Resolver } from '../resolve/resolver.ts';

/** An error blocks export. A warning does not, and a note can waive it. */
export type Severity = 'error' | 'warning';

export interface Problem {
  readonly severity: Severity;
  /** The table, row or cell to go to in order to mend it. */
  readonly address: string;
  readonly message: Text;
  /** The characters at fault, when the cell holds a formula. */
  readonly span?: Span;
  /** The key of the variant that has it, if the base does not. */
  readonly variant?: string;
}

/**
 * Finds one kind of problem. Every bad cell is already reported, so a check passes over the rows that `resolver.rows`
 * leaves out. If it throws a Failure, that is reported unless its address already has an error.
 */
export type Check = (resolver: Resolver) => Iterable<Problem>;

export function error(address: string, message: Text, span?: Span): Problem {
  return span ? { severity: 'error', address, message, span } : { severity: 'error', address, message };
}

export function warning(address: string, message: Text): Problem {
  return { severity: 'warning', address, message };
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}
