import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { ResolvedRow, TableSpec } from '../schema/descriptor.ts';
import type { Resolver } from './resolver.ts';

/** Why a row is missing from a result, and where to mend it. It is plain data, so it can leave a worker. */
export type LeftOut = Pick<Failure, 'text' | 'place'>;

/** The good rows of a table or of one parent, and the fault of each of the others, for a view that goes on without them. */
export function siftRows<T extends TableSpec>(resolver: Resolver, table: T, parent?: string) {
  const rows: ResolvedRow<T>[] = resolver.rows(table, parent);
  const leftOut = resolver.keys(table.name, parent).flatMap((key): LeftOut[] => {
    const found = catchFailure(() => resolver.requireRow(table, key));
    return found instanceof Failure ? [{ text: found.text, place: found.place }] : [];
  });
  return { rows, leftOut };
}
