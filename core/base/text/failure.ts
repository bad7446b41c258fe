import type { Text } from './text.ts';

export interface Place {
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  readonly address?: string;
}

/** Something that a user can put right, said in their language and with its place. Any other error is a bug. */
export class Failure extends Error {
  readonly text: Text;
  readonly place: Place;

  constructor(text: Text, place: Place = {}) {
    super(text.en);
    this.text = text;
    this.place = place;
  }
}

/** Runs `work`, and gives a Failure that it throws as a value. */
export function catchFailure<T>(work: () => T): T | Failure {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Failure) return thrown;
    throw thrown;
  }
}

/** A Failure as plain data, which can leave a worker or the host. */
export type PlainFailure = Pick<Failure, 'text' | 'place'>;

export function toPlainFailure({ text, place }: PlainFailure): PlainFailure {
  return { text, place };
}

/** Runs `work` for a report that goes on without it, as when one player of several cannot finish. */
export function attempt<T>(work: () => T): { value?: T; failure?: PlainFailure } {
  const value = catchFailure(work);
  return value instanceof Failure ? { failure: toPlainFailure(value) } : { value };
}
