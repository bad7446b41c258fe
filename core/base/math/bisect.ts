/** How many items at the start of a sorted list pass a test that, once it fails, fails for all the rest. */
export function countLeading<T>(sorted: ArrayLike<T>, passes: (item: T) => boolean): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(sorted[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}
