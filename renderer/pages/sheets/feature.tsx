import './sheets.css';
import { FileDown, FileSpreadsheet } from 'lucide-react';
import { pickFiles } from '#renderer/base/host/single-files.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { DropTarget, SHEET_EXTENSIONS } from './drop-target.tsx';
import { showExport } from './export-dialog.tsx';
import { importFile } from './import-dialog.tsx';
import { messages } from './messages.ts';

async function chooseAndImport(): Promise<void> {
  for (const file of await pickFiles(SHEET_EXTENSIONS, { multiple: true })) await importFile(file);
}

export default defineFeature({
  widgets: [{ id: 'sheet-drop', spot: 'app', component: DropTarget }],
  commands: [
    {
      id: 'import-sheet',
      label: messages.importCommand,
      icon: FileSpreadsheet,
      menus: ['file'],
      order: 30,
      run: chooseAndImport,
    },
    { id: 'export-sheet', label: messages.exportCommand, icon: FileDown, menus: ['file'], order: 31, run: showExport },
  ],
});
