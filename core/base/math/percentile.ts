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

/** The same for `shares` in rising order, of values in any order. It moves them about, but far less than sorting would. */
export function selectPercentiles(values: Float64Array, shares: readonly number[]): number[] {
  let settled = 0;
  return shares.map((share) => {
    const rank = rankOf(share, values.length);
    for (let low = settled, high = values.length - 1; low < high; ) {
      const pivot = values[(low + high) >>> 1] as number;
      let [left, right] = [low, high];
      while (left <= right) {
        while ((values[left] as number) < pivot) left++;
        while ((values[right] as number) > pivot) right--;
        if (left > right) break;
        const moved = values[left] as number;
        values[left++] = values[right] as number;
        values[right--] = moved;
      }
      if (right < rank) low = left;
      if (rank < left) high = right;
    }
    settled = rank;
    return values[rank] ?? Number.NaN;
  });
}

export function findSpread(values: ArrayLike<number>): Spread {
  const sorted = Float64Array.from(values).sort();
  return { p10: percentile(sorted, 0.1), p50: percentile(sorted, 0.5), p90: percentile(sorted, 0.9) };
}
