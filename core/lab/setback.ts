import { catchFailure, Failure } from '../text/failure.ts';

/** A Failure as plain data, so that one player's can leave a worker along with the others' results. */
export type Setback = Pick<Failure, 'text' | 'place'>;

export function attempt<T>(work: () => T): { value?: T; setback?: Setback } {
  const value = catchFailure(work);
  return value instanceof Failure ? { setback: { text: value.text, place: value.place } } : { value };
}
