import './files.css';
import { FolderClock, FolderOpen, History, Plus, Save } from 'lucide-react';
import { CommandButton } from '#renderer/base/commands/menus.tsx';
import { host } from '#renderer/base/host/host.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { showBackups } from './backups-dialog.tsx';
import { FileBanners } from './banners.tsx';
import { FileLifecycle } from './lifecycle.ts';
import { messages } from './messages.ts';
import { chooseAndOpen, closeProject, startNewProject } from './opening.tsx';
import { chooseRecentAndOpen } from './recent-dialog.tsx';
import { save, saveAs } from './saving.tsx';
import { Welcome } from './welcome.tsx';

/** A browser keeps these keys for its own windows and tabs. */
const onDesktop = (shortcut: string) => (host.shell === 'electron' ? [shortcut] : []);

function FileButtons() {
  return (
    <>
      <CommandButton id="save" />
      <CommandButton id="export" variant="primary">
        {t(messages.export)}
      </CommandButton>
    </>
  );
}

const shared = { menus: ['file'], worksInFields: true } as const;

export default defineFeature({
  widgets: [
    { id: 'file-lifecycle', spot: 'app', component: FileLifecycle },
    { id: 'welcome', spot: 'welcome', component: Welcome },
    { id: 'file-banners', spot: 'banner', order: 0, component: FileBanners },
    { id: 'file-buttons', spot: 'toolbar', order: 90, component: FileButtons },
  ],
  commands: [
    {
      ...shared,
      id: 'new-project',
      label: messages.newProject,
      icon: Plus,
      shortcuts: onDesktop('Mod+N'),
      order: 0,
      worksWithoutProject: true,
      run: startNewProject,
    },
    {
      ...shared,
      id: 'open-project',
      label: messages.openProject,
      icon: FolderOpen,
      shortcuts: ['Mod+O'],
      order: 1,
      worksWithoutProject: true,
      run: chooseAndOpen,
    },
    {
      ...shared,
      id: 'open-recent',
      label: messages.openRecent,
      icon: FolderClock,
      order: 2,
      worksWithoutProject: true,
      run: chooseRecentAndOpen,
    },
    { ...shared, id: 'save', label: messages.save, icon: Save, shortcuts: ['Mod+S'], order: 10, run: save },
    { ...shared, id: 'save-as', label: messages.saveAs, shortcuts: ['Mod+Shift+S'], order: 11, run: saveAs },
    { ...shared, id: 'restore-backup', label: messages.restoreBackup, icon: History, order: 12, run: showBackups },
    {
      ...shared,
      id: 'close-project',
      label: messages.closeProject,
      shortcuts: onDesktop('Mod+W'),
      order: 90,
      run: closeProject,
    },
  ],
});
