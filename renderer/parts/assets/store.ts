import { useEffect } from 'react';
import { create } from 'zustand';
import { isSameJson, SINGLE_KEY } from '#core/engine/project/project.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { type Assets, hasFileColumns } from '#core/tools/assets/checks.ts';
import { host } from '#renderer/base/host/host.ts';
import { resolvePlace } from '#renderer/base/host/places.ts';
import { getPreference, usePreference } from '#renderer/base/state/preferences.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { toFailure } from '#renderer/base/state/toasts.ts';

/** `assets` is null for a project with no file column, and until the folder has been listed. `look` counts listings. */
export const useAssets = create<{ assets: Assets | null; look: number }>(() => ({ assets: null, look: 0 }));

/** The preference that holds the folder which the designer chose for a project, on this computer. */
export const nameChoice = (project: string | undefined) => `assetsFolder.${project}`;

export function locateAssets() {
  const { resolver, folder = '' } = useProjectStore.getState();
  const root = resolvePlace(folder, resolver.value(projectTable, SINGLE_KEY, 'assetsFolder') || '.');
  return { folder, root, isChosen: getPreference(nameChoice(folder), '') === root };
}

let lastTurn = 0;

/** Lists the folder again. */
export async function refreshAssets(): Promise<Assets | null> {
  const turn = ++lastTurn;
  const { resolver, folder } = useProjectStore.getState();
  const found: Assets | null =
    folder !== undefined && hasFileColumns(resolver.schema)
      ? await host.call('listAssets', locateAssets()).catch((thrown) => ({ failure: toFailure(thrown).text }))
      : null;
  if (turn === lastTurn)
    useAssets.setState(({ assets, look }) => ({ assets: isSameJson(assets, found) ? assets : found, look: look + 1 }));
  return found;
}

/** An engine's folder is too large to watch. Files arrive while the designer is in another program, so we look after. */
export function AssetWatcher() {
  const isUsed = useProjectStore(({ resolver }) => hasFileColumns(resolver.schema));
  const root = useProjectStore(() => locateAssets().root);
  const chosen = usePreference(nameChoice(locateAssets().folder), '');
  useEffect(() => {
    if (!isUsed) return;
    const look = () => void refreshAssets();
    look();
    addEventListener('focus', look);
    return () => {
      lastTurn++;
      removeEventListener('focus', look);
      useAssets.setState({ assets: null });
    };
  }, [isUsed, root, chosen]);
  return null;
}
