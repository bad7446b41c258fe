/** Something that others can depend on. */
export class Signal {
  /** Most cells have one reader at most, and a set for each would be much of a long table's memory. */
  dependents: Computation<unknown> | Set<Computation<unknown>> | undefined;
  /** Whether an overlay overrides it, or has overridden something that it read. */
  isMarked = false;
}

/** A remembered result, which is worked out again only after something that it read has changed. */
export abstract class Computation<T> extends Signal {
  value: T | undefined;
  isFresh = false;
  isRunning = false;
  cycle: readonly Computation<unknown>[] | undefined;

  /** Whether chains of these can be as long as a table, and so must not be followed by recursion alone. */
  abstract readonly chains: boolean;
  /** Its address, for the path of a cycle. */
  abstract get name(): string;
  abstract compute(): T;
  /** The result when it turns out to depend on itself. */
  abstract giveUp(cycle: readonly Computation<unknown>[]): T;
}

/** How far a chain is followed by recursion. Each link may itself be a deeply nested formula. */
const MAX_DEPTH = 10;
const DEFERRED = Symbol('deferred');

/** Runs computations on demand, and records what each one reads. */
export class Graph {
  /** The computations under way, each waiting on the next. */
  private readonly path: Computation<unknown>[] = [];
  private depth = 0;

  get isComputing(): boolean {
    return this.path.length > 0;
  }

  dependOn(signal: Signal): void {
    const reader = this.path.at(-1);
    if (!reader) return;
    const { dependents = reader } = signal;
    if (dependents instanceof Set) dependents.add(reader);
    else signal.dependents = dependents === reader ? reader : new Set([dependents, reader]);
    if (signal.isMarked && !reader.isMarked) this.mark(reader);
  }

  /** Marks a signal, all that has read it, and all that ever will. */
  mark(signal: Signal): void {
    const reached = [signal];
    for (let next = reached.pop(); next; next = reached.pop()) {
      if (next.isMarked) continue;
      next.isMarked = true;
      if (next.dependents instanceof Set) for (const dependent of next.dependents) reached.push(dependent);
      else if (next.dependents) reached.push(next.dependents);
    }
  }

  read<T>(computation: Computation<T>): T {
    this.dependOn(computation);
    if (computation.isFresh) return computation.value as T;
    if (computation.isRunning) {
      const cycle = this.path.slice(this.path.lastIndexOf(computation));
      for (const member of cycle) member.cycle ??= cycle;
      return computation.giveUp(cycle);
    }
    computation.isRunning = true;
    this.path.push(computation);
    if (this.depth === 0) this.drive(computation.chains);
    else {
      if (this.depth >= MAX_DEPTH) throw DEFERRED;
      this.depth++;
      this.finishLast();
      this.depth--;
    }
    return computation.value as T;
  }

  invalidate(signal: Signal | undefined): void {
    const stale = signal ? [signal] : [];
    for (let next = stale.pop(); next; next = stale.pop()) {
      if (next instanceof Computation) {
        next.isFresh = false;
        next.cycle = undefined;
      }
      if (next.dependents instanceof Set) for (const dependent of next.dependents) stale.push(dependent);
      else if (next.dependents) stale.push(next.dependents);
      next.dependents = undefined;
    }
  }

  /**
   * A chain too deep for the stack is unwound to here with the path left standing. Its far end is then run first,
   * and each waiting link again once what it needs is known. So 50,000 rows can each read the row before.
   */
  private drive(chains: boolean): void {
    const base = this.path.length - 1;
    while (this.path.length > base) {
      this.depth = chains ? 1 : 0;
      try {
        this.finishLast();
      } catch (thrown) {
        if (thrown === DEFERRED) continue;
        for (const abandoned of this.path.splice(base)) abandoned.isRunning = false;
        throw thrown;
      } finally {
        this.depth = 0;
      }
    }
  }

  private finishLast(): void {
    const computation = this.path.at(-1) as Computation<unknown>;
    const value = computation.compute();
    computation.value = computation.cycle ? computation.giveUp(computation.cycle) : value;
    computation.isFresh = true;
    computation.isRunning = false;
    this.path.pop();
  }
}

/** A computation made of two functions. */
export class Memo<T> extends Computation<T> {
  readonly chains = false;
  readonly compute: () => T;
  readonly giveUp: (cycle: readonly Computation<unknown>[]) => T;
  private readonly address: string;

  constructor(address: string, compute: () => T, giveUp: (cycle: readonly Computation<unknown>[]) => T) {
    super();
    this.address = address;
    this.compute = compute;
    this.giveUp = giveUp;
  }

  get name(): string {
    return this.address;
  }
}
