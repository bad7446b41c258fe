/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A seeded generator: a Weyl sequence through a 32-bit mixer. Each `stream` of one seed is independent. */
export function createRandom(seed: number, stream = 0): Random {
  let state = mix(mix(seed | 0) + Math.imul(stream | 0, 0x632be5ab));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return (mix(state) >>> 0) / 0x1_0000_0000;
  };
}

function mix(input: number): number {
  let bits = Math.imul(input ^ (input >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}
