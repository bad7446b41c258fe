import { useEffect, useState } from 'react';
import type { Project } from '#core/engine/project/project.ts';
import { span } from '#core/tools/grid/selection.ts';
import type { GridSheet } from './grid-model.ts';
import { foldInSlices } from './slices.ts';

/** A chain this short is worked out while drawing. */
const ROWS_AT_ONCE = 1000;

/**
 * A column whose formula reads the row before makes a far row depend on all above it. This works such columns out
 * down to `neededIndex` without blocking, and gives the index of the last row that is now cheap to draw.
 */
export function useWorkedOutIndex({ resolver, table }: GridSheet, neededIndex: number): number {
  const { project, schema } = resolver;
  const columns = [...(schema.tables.get(table)?.columns.values() ?? [])];
  const chained = columns.flatMap(({ name, formula = '' }) => (/\bprev\b/i.test(formula) ? name : [])).join();
  const [done, setDone] = useState<{ project: Project; index: number }>();
  const doneIndex = done?.project === project ? done.index : 0;
  const isBehind = chained !== '' && neededIndex > doneIndex + ROWS_AT_ONCE;

  useEffect(() => {
    if (!isBehind) return;
    const controller = new AbortController();
    const names = chained.split(',');
    const workOut = (_: number, index: number) => {
      for (const name of names) resolver.cellAt(table, index, name);
      return index;
    };
    foldInSlices(span(doneIndex, neededIndex), 0, workOut, controller.signal).then(
      (index) => index === undefined || setDone({ project, index }),
    );
    return () => controller.abort();
  }, [isBehind, chained, resolver, project, table, doneIndex, neededIndex]);

  return isBehind ? doneIndex + ROWS_AT_ONCE : Infinity;
}
