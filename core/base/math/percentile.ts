import { createRandom } from './random.ts';

/** The unlucky, the typical and the lucky outcome of many runs, from least to most. */
export interface Spread {
  readonly p10: number;
  readonly p50: number;
  readonly p90: number;
}

const rankOf = (share: number, count: number) => Math.max(0, Math.ceil(share * count - 1e-9) - 1);

/** The least of the sorted values that at least `share` of them do not exceed. It is always one that occurred. */
export function percentile(sorted: ArrayLike<number>, share: number): number {
  return sorted[rankOf(share, sorted.length)] ?? Number.NaN;
}

/** Moves the values below the pivot, or else those equal to it, to the front of a stretch, and tells where they end. */
function partition(values: Float64Array, from: number, to: number, pivot: number, takesEqual: boolean): number {
  let front = from;
  for (let at = from; at < to; at++) {
    const value = values[at] as number;
    values[at] = values[front] as number;
    values[front] = value;
    // An `if` here would be guessed wrong half of the time.
    front += takesEqual ? +(value === pivot) : +(value < pivot);
  }
  return front;
}

/** The same for `shares` in rising order, of values in any order. It moves them about, but far less than sorting would. */
export function selectPercentiles(values: Float64Array, shares: readonly number[]): number[] {
  const random = createRandom(1);
  let from = 0;
  return shares.map((share) => {
    const rank = rankOf(share, values.length);
    for (let to = values.length; to - from > 1; ) {
      const pivot = values[from + Math.floor(random() * (to - from))] as number;
      const below = partition(values, from, to, pivot, false);
      if (rank < below) to = below;
      else if (below > from) from = below;
      else {
        const equal = partition(values, from, to, pivot, true);
        if (rank < equal || equal === from) break;
        from = equal;
      }
    }
    return values[rank] ?? Number.NaN;
  });
}

export function findSpread(values: ArrayLike<number>): Spread {
  const sorted = Float64Array.from(values).sort();
  return { p10: percentile(sorted, 0.1), p50: percentile(sorted, 0.5), p90: percentile(sorted, 0.9) };
}
