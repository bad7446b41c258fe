/** The indexes of a longest rising run within `places`. The rest are the fewest moves that explain a new order. */
export function findUnmoved(places: readonly number[]): Set<number> {
  const ends: number[] = [];
  const previous = places.map((place, at) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((places[ends[middle] as number] as number) < place) low = middle + 1;
      else high = middle;
    }
    ends[low] = at;
    return ends[low - 1];
  });
  const unmoved = new Set<number>();
  for (let at = ends.at(-1); at !== undefined; at = previous[at]) unmoved.add(at);
  return unmoved;
}
