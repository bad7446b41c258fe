/** The running totals of some weights, from which `pickByWeight` draws. */
export function sumWeights(weights: readonly number[]): number[] {
  let sum = 0;
  return weights.map((weight) => {
    sum += weight;
    return sum;
  });
}

/** The index that a random number in [0, 1) draws. A weight of 0 is never drawn. */
export function pickByWeight(totals: readonly number[], random: number): number {
  let low = 0;
  let high = totals.length - 1;
  const roll = random * (totals[high] as number);
  while (low < high) {
    const middle = (low + high) >> 1;
    if (roll < (totals[middle] as number)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/**
 * The index that would be furthest behind its share if the next draw passed it over, the first of equals. `counts`
 * says how often each has come. Only those that are `allowed` and have a weight can come.
 */
export function pickFurthestBehind(
  weights: readonly number[],
  counts: readonly number[],
  allowed: readonly boolean[],
): number {
  let total = 0;
  let draws = 1;
  for (let at = 0; at < weights.length; at++) {
    total += weights[at] as number;
    draws += counts[at] as number;
  }
  let best = -1;
  let most = Number.NEGATIVE_INFINITY;
  for (let at = 0; at < weights.length; at++) {
    const weight = weights[at] as number;
    const behind = (weight / total) * draws - (counts[at] as number);
    if (weight > 0 && allowed[at] && behind > most + 1e-9) {
      best = at;
      most = behind;
    }
  }
  return best;
}
