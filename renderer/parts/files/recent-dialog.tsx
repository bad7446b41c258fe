import { FolderKanban } from 'lucide-react';
import { Dialog, openDialog } from '#renderer/base/controls/dialogs.tsx';
import { PickerList } from '#renderer/base/controls/picker.tsx';
import { host } from '#renderer/base/host/host.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { notify } from '#renderer/base/state/toasts.ts';
import { messages } from './messages.ts';
import { openFolder } from './opening.tsx';

/** Offers the recent projects that can still be opened. The latest is first, so Enter goes back to it. */
export async function chooseRecentAndOpen(): Promise<void> {
  const options = (await host.call('listRecentProjects'))
    .filter(({ folder, isProject }) => isProject && folder !== useProjectStore.getState().folder)
    .map(({ name, folder }) => ({ value: folder, label: name, hint: folder, icon: FolderKanban }));
  if (options.length === 0) return notify(messages.noOtherRecent);
  const folder = await openDialog<string>((close) => (
    <Dialog title={messages.recent} isBare>
      <PickerList options={options} placeholder={messages.findRecent} onPick={({ value }) => close(value)} />
    </Dialog>
  ));
  if (folder) await openFolder(folder);
}
