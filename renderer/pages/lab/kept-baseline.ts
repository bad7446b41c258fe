import { useEffect } from 'react';
import { readWholeProject } from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import { toTextFiles } from '#core/tools/host/disk-project.ts';
import { reuseRows } from '#core/tools/merge/merge-projects.ts';
import { host } from '#renderer/base/host/host.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { notify, toFailure } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

/** A pin and an unpin must reach the disk in their order. */
let keeping: Promise<void> = Promise.resolve();

/** Pins a state, or unpins, now and for the next time that the project is opened. */
export function setBaseline(baseline: Project | undefined): void {
  const { folder } = useProjectStore.getState();
  useProjectStore.setState({ baseline });
  if (folder === undefined) return;
  keeping = keeping
    .then(() => host.call('keepBaseline', { folder, files: baseline ? toTextFiles(baseline) : null }))
    .catch((thrown) => notify(messages.baselineNotKept({ reason: toFailure(thrown).text }), { isError: true }));
}

async function recallBaseline(folder: string): Promise<void> {
  await keeping;
  const files = await host.call('readBaseline', { folder });
  const { folder: open, baseline, history } = useProjectStore.getState();
  if (!files || open !== folder || baseline) return;
  const { project } = readWholeProject(new Map(files.map(({ path, text }) => [path, text])));
  // Rows are compared by identity, so those that have not changed since must be the project's own.
  useProjectStore.setState({ baseline: reuseRows(history.project, project) });
}

/** Brings back the baseline of each project that is opened. */
export function BaselineKeeper() {
  const resolver = useProjectStore((state) => state.resolver);
  const folder = useProjectStore((state) => state.folder);
  useEffect(() => {
    if (folder !== undefined) recallBaseline(folder).catch(() => notify(messages.baselineNotRead, { isError: true }));
  }, [folder, resolver]);
  return null;
}
