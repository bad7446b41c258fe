/**
 * How many items in a row are the very same in two lists, from a place in each. Every edit of a long table compares
 * its rows several times over, and one small loop that they all share is soon compiled to machine code.
 */
export function countSame(a: readonly unknown[], inA: number, b: readonly unknown[], inB: number): number {
  const most = Math.min(a.length - inA, b.length - inB);
  let count = 0;
  while (count < most && a[inA + count] === b[inB + count]) count++;
  return count;
}

/** How many items two lists share at their start, and how many others at their end. */
export function countSameEnds(a: readonly unknown[], b: readonly unknown[]): { head: number; tail: number } {
  const head = countSame(a, 0, b, 0);
  const most = Math.min(a.length, b.length) - head;
  // The tail is the run that reaches both ends.
  for (let left = most; left > 0; ) {
    const run = countSame(a, a.length - left, b, b.length - left);
    if (run === left) return { head, tail: run };
    left -= run + 1;
  }
  return { head, tail: 0 };
}

/** The places at which two lists of one length differ. */
export function listDifferences(a: readonly unknown[], b: readonly unknown[]): number[] {
  const places: number[] = [];
  for (let at = countSame(a, 0, b, 0); at < a.length; at += 1 + countSame(a, at + 1, b, at + 1)) places.push(at);
  return places;
}
