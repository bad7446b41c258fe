import { catchFailure, Failure } from '#core/base/text/failure.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';

interface Entry<T> {
  content: readonly unknown[];
  readonly result: T | Failure;
}

/** Whether two pieces of plain data are equal but for names, which change no number. */
function isAlike(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isAlike(item, b[at]));
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([field, value]) => field === 'name' || isAlike(value, (b as Record<string, unknown>)[field]))
  );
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
    if (!entry?.content.every((part, at) => isAlike(part, content[at]))) {
      entry = { content, result: catchFailure(make) };
      known.set(owner, entry);
    }
    // The next comparison is then by identity alone.
    entry.content = content;
    if (entry.result instanceof Failure) throw entry.result;
    return entry.result;
  }
}
