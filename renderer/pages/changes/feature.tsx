import { GitCompareArrows, GitMerge } from 'lucide-react';
import { listUnsettled } from '#core/tools/merge/unsettled.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { goToPage } from '#renderer/base/state/navigation.ts';
import { getProject } from '#renderer/base/state/project.ts';
import { ChangesPage } from './changes-page.tsx';
import { MergeBanner, settleMerge } from './merge-banner.tsx';
import { messages } from './messages.ts';

export default defineFeature({
  pages: [
    {
      id: 'changes',
      label: messages.changes,
      icon: GitCompareArrows,
      component: ChangesPage,
      group: 'ship',
      order: 10,
      isWide: true,
    },
  ],
  widgets: [{ id: 'merge-banner', spot: 'banner', order: 10, component: MergeBanner }],
  commands: [
    {
      id: 'review-changes',
      label: messages.showChanges,
      icon: GitCompareArrows,
      menus: ['file'],
      order: 13,
      run: () => goToPage('changes'),
    },
    {
      id: 'settle-merge',
      label: messages.settle,
      icon: GitMerge,
      menus: ['file'],
      order: 14,
      isEnabled: () => listUnsettled(getProject()).length > 0,
      run: settleMerge,
    },
  ],
});
