import { catchFailure, Failure } from '#core/base/text/failure.ts';

/**
 * The simulator's memo: what has been worked out from a compiled slot, template or player. Those keep their identity
 * while their content is the same, so a result lasts through every edit that cannot change it, and goes with its owner.
 */
export class Recall<T> {
  private readonly results = new WeakMap<object, Map<string, T | Failure>>();
  private readonly limit: number;

  /** It keeps the `limit` results last asked for, for each owner. */
  constructor(limit: number) {
    this.limit = limit;
  }

  /** `id` names all else that `make` reads. A Failure that it throws is kept too. */
  get(owner: object, id: string, make: () => T): T {
    let known = this.results.get(owner);
    if (!known) {
      known = new Map();
      this.results.set(owner, known);
    }
    const result = known.get(id) ?? catchFailure(make);
    known.delete(id);
    known.set(id, result);
    if (known.size > this.limit) known.delete(known.keys().next().value as string);
    if (result instanceof Failure) throw result;
    return result;
  }
}
