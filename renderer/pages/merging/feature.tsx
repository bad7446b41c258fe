import { GitBranch } from 'lucide-react';
import { useEffect } from 'react';
import { host } from '#renderer/base/host/host.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { notify, reportError } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';

async function setUpMerging(): Promise<void> {
  const { folder = '' } = useProjectStore.getState();
  await host.call('setUpMerging', { folder }).then(() => notify(messages.isSetUp), reportError);
}

async function checkMerging(folder: string): Promise<void> {
  // With no git, or outside a repository, nothing merges, so there is nothing to tell.
  const state = await host.call('mendMerging', { folder }).catch(() => 'fine');
  if (folder !== useProjectStore.getState().folder) return;
  if (state === 'mended') notify(messages.mended);
  if (state === 'missing') notify(messages.missing, { action: { label: messages.setUpNow, run: setUpMerging } });
}

function MergingCheck() {
  const folder = useProjectStore((state) => state.folder);
  useEffect(() => {
    if (folder !== undefined) void checkMerging(folder);
  }, [folder]);
  return null;
}

export default defineFeature({
  widgets: [{ id: 'merging-check', spot: 'project', component: MergingCheck }],
  commands: [
    { id: 'set-up-merging', label: messages.setUp, icon: GitBranch, menus: ['file'], order: 15, run: setUpMerging },
  ],
});
