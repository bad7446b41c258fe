import './export.css';
import { Package } from 'lucide-react';
import { useEffect } from 'react';
import { openDialog } from '#renderer/base/controls/dialogs.tsx';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { reportError } from '#renderer/base/state/toasts.ts';
import { commitTyping, onSaved } from '#renderer/parts/files/saving.tsx';
import { ExportDialog, ExportPage } from './export-view.tsx';
import { exportAfterSave } from './exporting.ts';
import { messages } from './messages.ts';

let lastExport = Promise.resolve();

/** Exports take turns, so that an older one never lands on top of a newer. */
function ExportOnSave() {
  useEffect(
    () =>
      onSaved(() => {
        lastExport = lastExport.then(exportAfterSave).catch(reportError);
      }),
    [],
  );
  return null;
}

async function showExport(): Promise<void> {
  commitTyping();
  await openDialog((close) => <ExportDialog close={close} />);
}

export default defineFeature({
  pages: [
    {
      id: 'export',
      label: messages.page,
      icon: Package,
      component: ExportPage,
      group: 'ship',
      order: 60,
      isWide: true,
    },
  ],
  widgets: [{ id: 'export-on-save', spot: 'project', component: ExportOnSave }],
  commands: [
    {
      id: 'export',
      label: messages.command,
      icon: Package,
      menus: ['file'],
      shortcuts: ['Mod+E'],
      order: 40,
      worksInFields: true,
      run: showExport,
    },
  ],
});
