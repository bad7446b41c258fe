import './sheets.css';
import './blocks.css';
import { FileDown, FileSpreadsheet, Play } from 'lucide-react';
import { pickFiles } from '#renderer/base/host/single-files.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { DropTarget, SHEET_EXTENSIONS } from './drop-target.tsx';
import { showExport } from './export-dialog.tsx';
import { importFile, startFromFile } from './import-file.tsx';
import { messages } from './messages.ts';
import { canPlay, showPlay } from './play-dialog.tsx';
import { playMessages } from './play-messages.ts';

async function chooseAndImport(): Promise<void> {
  for (const file of await pickFiles(SHEET_EXTENSIONS, { multiple: true })) await importFile(file);
}

async function chooseAndStart(): Promise<void> {
  const [file] = await pickFiles(SHEET_EXTENSIONS);
  if (file) await startFromFile(file);
}

export default defineFeature({
  widgets: [{ id: 'sheet-drop', spot: 'app', component: DropTarget }],
  commands: [
    {
      id: 'start-from-workbook',
      label: messages.startCommand,
      icon: FileSpreadsheet,
      menus: ['file'],
      order: 0.5,
      worksWithoutProject: true,
      run: chooseAndStart,
    },
    {
      id: 'play-table',
      label: playMessages.command,
      icon: Play,
      menus: ['table'],
      order: 93,
      isEnabled: canPlay,
      run: () => showPlay(),
    },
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
