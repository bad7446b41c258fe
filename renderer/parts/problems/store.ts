import { useEffect } from 'react';
import { create } from 'zustand';
import { error, type Problem } from '#core/engine/checks/problem.ts';
import { addressOf, parseAddress } from '#core/engine/project/address.ts';
import { useJob } from '#renderer/base/jobs/use-job.ts';
import { describeFailure } from '#renderer/base/state/describe-failure.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { useVariant } from '#renderer/base/state/project.ts';
import { useAssets } from '../assets/store.ts';
import { problemsJob } from './problems.job.ts';

export interface Problems {
  /** Errors first. */
  readonly all: readonly Problem[];
  /** Each problem is listed under its cell, its row and its table. */
  readonly within: ReadonlyMap<string, readonly Problem[]>;
  /** The checks have not yet caught up with the last edit. */
  readonly isChecking: boolean;
}

const NONE: readonly Problem[] = [];

export const useProblems = create<Problems>(() => ({ all: NONE, within: new Map(), isChecking: true }));

/** The problems of a cell, or of a row or a table with all that is in it. Errors come first. */
export function useProblemsWithin(address: string): readonly Problem[] {
  return useProblems((problems) => problems.within.get(address) ?? NONE);
}

function indexProblems(all: readonly Problem[], picked: string | undefined): Problems['within'] {
  const within = new Map<string, Problem[]>();
  for (const problem of all) {
    // A cell is not marked for what is wrong with it in a variant that is not shown.
    if (problem.variant !== undefined && problem.variant !== picked) continue;
    const { table, key } = parseAddress(problem.address);
    for (const address of new Set([table, addressOf(table, key), problem.address])) {
      const list = within.get(address) ?? [];
      within.set(address, list);
      list.push(problem);
    }
  }
  return within;
}

/** Runs the checks after every edit, for as long as a project is open. */
export function ProblemWatcher() {
  const { value, failure, isPending } = useJob(
    problemsJob,
    useAssets(({ assets }) => assets),
  );
  const damaged = useFiles(({ disk }) => disk?.stored.damaged);
  const variant = useVariant();
  useEffect(() => {
    // A damaged file stops `validate` and export, but the checks see only the rows that could be read.
    const failures = [...(damaged?.values() ?? []), ...(failure ? [failure] : [])];
    const found = !failure && value?.length ? value : NONE;
    const all =
      failures.length > 0 ? [...failures.map((each) => error('project', describeFailure(each))), ...found] : found;
    if (all.length + useProblems.getState().all.length > 0)
      useProblems.setState({ all, within: indexProblems(all, variant) });
  }, [value, failure, damaged, variant]);
  useEffect(() => useProblems.setState({ isChecking: isPending }), [isPending]);
  return null;
}
