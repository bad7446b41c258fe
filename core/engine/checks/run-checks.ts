import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { addressOf, parseAddress } from '../project/address.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { notes } from '../schema/meta-tables.ts';
import { type Check, error, isError, type Problem } from './problem.ts';

/** Runs some checks. A cell gets the errors of the first check to fault it, since later ones tend to be echoes. */
export function runChecks(resolver: Resolver, checks: readonly Check[]): Problem[] {
  const problems = new Map<string, Problem>();
  const faulted = new Set<string>();
  for (const check of checks) {
    const found: Problem[] = [];
    const failure = catchFailure(() => {
      for (const problem of check(resolver)) found.push(problem);
    });
    if (failure instanceof Failure) found.push(error(failure.place.address ?? 'project', failure.text));
    const fresh = found.filter(({ address }) => !faulted.has(address));
    for (const problem of fresh) {
      problems.set(`${problem.address} ${problem.message.en}`, problem);
      if (isError(problem) && parseAddress(problem.address).column !== undefined) faulted.add(problem.address);
    }
  }

  const waived = new Set(resolver.rows(notes).flatMap((note) => (note.waives ? note.address : [])));
  const isWaived = ({ address }: Problem) => {
    const { table, key } = parseAddress(address);
    return waived.has(address) || waived.has(addressOf(table, key));
  };
  const all = [...problems.values()];
  return [...all.filter(isError), ...all.filter((problem) => !isError(problem) && !isWaived(problem))];
}
