import type { Resolver } from '../resolve/resolver.ts';
import { catchFailure, Failure } from '../text/failure.ts';

interface Entry<T> {
  readonly content: readonly unknown[];
  readonly result: T | Failure;
}

/**
 * Keeps a result for as long as what it is made from is equal. A resolver's memo starts again when something that it
 * read was touched, even to no effect; this goes by content. It holds one result an owner, so it cannot grow.
 */
export class ContentCache<T> {
  private readonly entries = new WeakMap<Resolver, Map<string, Entry<T>>>();

  get(resolver: Resolver, owner: string, content: readonly unknown[], make: () => T): T {
    let known = this.entries.get(resolver);
    if (!known) {
      known = new Map();
      this.entries.set(resolver, known);
    }
    let entry = known.get(owner);
    if (!entry?.content.every((part, at) => part === content[at])) {
      entry = { content, result: catchFailure(make) };
      known.set(owner, entry);
    }
    if (entry.result instanceof Failure) throw entry.result;
    return entry.result;
  }
}
