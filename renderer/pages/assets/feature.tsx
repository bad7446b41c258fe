import { FolderOpen, RefreshCw } from 'lucide-react';
import { setCell } from '#core/engine/edits/rows.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import { hasFileColumns } from '#core/tools/assets/checks.ts';
import { Button, IconButton } from '#renderer/base/controls/buttons.tsx';
import { Notice } from '#renderer/base/controls/layout.tsx';
import { writePlace } from '#renderer/base/host/places.ts';
import { t } from '#renderer/base/state/appearance.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { defineFeature } from '#renderer/base/state/feature.ts';
import { useLocation } from '#renderer/base/state/location.ts';
import { setPreference } from '#renderer/base/state/preferences.ts';
import { getResolver, useResolver } from '#renderer/base/state/project.ts';
import { AssetWatcher, locateAssets, nameChoice, refreshAssets, useAssets } from '#renderer/parts/assets/store.ts';
import { listFileOptions } from '#renderer/parts/assets/thumbnail.tsx';
import { chooseFolder } from '#renderer/parts/files/folder-browser.tsx';
import { messages } from './messages.ts';

async function chooseAssetsFolder(): Promise<void> {
  const { folder, root, isChosen } = locateAssets();
  const { assets } = useAssets.getState();
  // Not even a dialog starts in a folder that only the project has named.
  const startIn = isChosen || (assets && 'files' in assets) ? root : folder;
  const chosen = await chooseFolder(messages.folder, { startIn });
  if (chosen === undefined) return;
  setPreference(nameChoice(folder), chosen);
  const cell = { table: 'project', key: SINGLE_KEY, column: 'assetsFolder' };
  await edit(messages.changeFolder, (project) =>
    setCell(project, cell, chosen === folder ? undefined : writePlace(folder, chosen)),
  );
}

/** Over a table that has a file column, and wherever the folder's own problem leads. */
function FolderBar({ isAboveTable }: { isAboveTable: boolean }) {
  const { tables } = useResolver().schema;
  const assets = useAssets((state) => state.assets);
  const isShown = useLocation(({ table = '', selection }) =>
    isAboveTable
      ? [...(tables.get(table)?.columns.values() ?? [])].some(({ isFile }) => isFile)
      : selection === 'project.assetsFolder',
  );
  if (!isShown || !assets) return null;
  const { root } = locateAssets();
  const buttons = (
    <>
      <IconButton icon={RefreshCw} label={messages.lookAgain} onClick={refreshAssets} />
      <Button variant="quiet" icon={FolderOpen} onClick={chooseAssetsFolder}>
        {t(messages.choose)}
      </Button>
    </>
  );
  if ('failure' in assets)
    return (
      <Notice tone="warning" actions={buttons}>
        {t(assets.failure)}
      </Notice>
    );
  return (
    <div className="assets-bar row">
      <span className="muted">{t(messages.folder)}</span>
      <span className="clip">{root}</span>
      <span className="muted grow">{t(messages.count({ count: listFileOptions().length }))}</span>
      {buttons}
    </div>
  );
}

export default defineFeature({
  widgets: [
    { id: 'asset-watcher', spot: 'project', component: AssetWatcher },
    { id: 'assets-bar', spot: 'aboveTable', order: 5, component: () => <FolderBar isAboveTable /> },
    { id: 'assets-banner', spot: 'banner', component: () => <FolderBar isAboveTable={false} /> },
  ],
  commands: [
    {
      id: 'choose-assets-folder',
      label: messages.chooseFolder,
      icon: FolderOpen,
      isEnabled: () => hasFileColumns(getResolver().schema),
      run: chooseAssetsFolder,
    },
  ],
});
