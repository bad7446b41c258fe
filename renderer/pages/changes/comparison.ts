import { useEffect, useMemo, useState } from 'react';
import { create } from 'zustand';
import type { Failure } from '#core/base/text/failure.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { parseFolder, readMergedProject } from '#core/tools/host/disk-project.ts';
import { reuseRows } from '#core/tools/merge/merge-projects.ts';
import { applyVariant } from '#core/tools/variants/view.ts';
import { host } from '#renderer/base/host/host.ts';
import { useFiles } from '#renderer/base/state/files.ts';
import { getProject, useProjectStore, useVariant } from '#renderer/base/state/project.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';
import { useRevisions } from './revisions.ts';

/** What the open project is compared with. The other kinds' choices are kept for when the designer comes back. */
export interface Comparison {
  readonly kind: 'saved' | 'revision' | 'folder';
  readonly revision: string;
  readonly folder?: string;
}

const FIRST: Comparison = { kind: 'saved', revision: 'HEAD' };

export const useComparison = create<Comparison>(() => FIRST);

useProjectStore.subscribe((now, before) => {
  if (now.resolver !== before.resolver) useComparison.setState(FIRST, true);
});

async function readOther({ kind, revision, folder }: Comparison, openFolder: string): Promise<Project | undefined> {
  if (kind === 'revision') {
    const files = await host.call('readRevision', { folder: openFolder, revision });
    return readMergedProject(new Map(files.map(({ path, text }) => [path, text])), readWholeProject).project;
  }
  if (kind === 'saved' || folder === undefined) return undefined;
  const { stored } = parseFolder(await host.call('readProject', { folder }));
  // A damaged file's rows would all pass for new.
  for (const failure of stored.damaged.values()) throw failure;
  return stored.project;
}

interface Reading {
  readonly comparison?: Comparison;
  readonly project?: Project;
  readonly failure?: Failure;
}

/** A reading that finds nothing new is dropped, so that both versions are not played all over again. */
function renew(last: Reading, next: Reading): Reading {
  const isSame = last.project && next.project && reuseRows(last.project, next.project) === last.project;
  return isSame && last.comparison === next.comparison ? last : next;
}

/** The project to compare with. It is read afresh when the page opens, the choice is made, or it may have changed. */
export function useEarlier(): { before?: Resolver; failure?: Failure; isReading: boolean } {
  const comparison = useComparison();
  const disk = useFiles((state) => state.disk);
  const folder = disk?.folder;
  const revisions = useRevisions();
  const [reading, setReading] = useState<Reading>({});
  useEffect(() => {
    let isWanted = true;
    const show = (outcome: Reading) => isWanted && setReading((last) => renew(last, { ...outcome, comparison }));
    const read = () => {
      if (folder === undefined) return;
      readOther(comparison, folder).then(
        (project) => show({ project: project && reuseRows(getProject(), project) }),
        (thrown) => show({ failure: toFailure(thrown) }),
      );
    };
    read();
    addEventListener('focus', read);
    return () => {
      isWanted = false;
      removeEventListener('focus', read);
    };
  }, [comparison, folder, revisions]);

  const isSaved = comparison.kind === 'saved';
  const read = reading.comparison === comparison ? reading : undefined;
  const project = isSaved ? disk?.stored.project : read?.project;
  // A variant is compared with itself as it was, or else with the base that it grew from.
  const variant = useVariant();
  const before = useMemo(() => project && new Resolver(applyVariant(project, variant)), [project, variant]);
  return { before, failure: read?.failure, isReading: !isSaved && !read };
}
