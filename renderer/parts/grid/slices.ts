import { useEffect, useState } from 'react';

const SLICE_MS = 8;
const ITEMS_BETWEEN_CHECKS = 64;

/** Folds many items into one value, a few milliseconds at a time, so that typing and scrolling go on meanwhile. */
export async function foldInSlices<Item, Total>(
  items: Iterable<Item>,
  start: Total,
  add: (total: Total, item: Item) => Total,
  signal: AbortSignal,
): Promise<Total | undefined> {
  let total = start;
  let count = 0;
  let endsAtMs = performance.now() + SLICE_MS;
  for (const item of items) {
    total = add(total, item);
    if (++count % ITEMS_BETWEEN_CHECKS > 0 || performance.now() < endsAtMs) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    endsAtMs = performance.now() + SLICE_MS;
  }
  return total;
}

/** The result of `work`, which starts again whenever it is a new function. Nothing while it is under way. */
export function useSlicedResult<T>(work: (signal: AbortSignal) => Promise<T | undefined>): T | undefined {
  const [done, setDone] = useState<{ work: unknown; result: T | undefined }>();
  useEffect(() => {
    const controller = new AbortController();
    work(controller.signal).then((result) => controller.signal.aborted || setDone({ work, result }));
    return () => controller.abort();
  }, [work]);
  return done?.work === work ? done.result : undefined;
}
