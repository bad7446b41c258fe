import { patchRows } from '#core/engine/edits/rows.ts';
import { type JsonObject, SINGLE_KEY } from '#core/engine/project/project.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import { hasSides } from '#core/tools/pack/sides.ts';
import { isInProject, resolvePlace, writePlace } from '#renderer/base/host/places.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getPreference, setPreference, usePreference } from '#renderer/base/state/preferences.ts';
import { useProjectStore, useResolver } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

type PlaceColumn = 'exportFolder' | 'exportServerFolder' | 'exportCodeFolder' | 'exportAgainst';

export interface Place {
  readonly column: PlaceColumn;
  readonly folder: string;
  /** The designer has picked this folder, or exported to it, for this project and on this computer. */
  readonly isChosen: boolean;
  /** A project may be a stranger's, so it cannot by itself send us outside its own folder. */
  readonly isAllowed: boolean;
}

const DEFAULT_FOLDERS = { exportFolder: 'pack', exportServerFolder: 'server-pack' };

export function getExportSettings() {
  const { resolver, folder: project = '' } = useProjectStore.getState();
  const locate = (column: PlaceColumn, written: string): Place => {
    const folder = resolvePlace(project, written);
    const isChosen = getPreference(`${column}.${project}`, '') === folder;
    return { column, folder, isChosen, isAllowed: isChosen || isInProject(project, folder) };
  };
  const against = resolver.value(projectTable, SINGLE_KEY, 'exportAgainst');
  const isSided = hasSides(resolver.schema);
  // The client's pack is the one that is safe to hand out. A colleague's choice must not change that, so it is no setting.
  const chosen = getPreference<string>(`exportSide.${project}`, 'client');
  const side: Side | undefined = !isSided || chosen === 'whole' ? undefined : chosen === 'server' ? chosen : 'client';
  const column = side === 'server' ? 'exportServerFolder' : 'exportFolder';
  const code = side !== 'server' && resolver.value(projectTable, SINGLE_KEY, 'exportCodeFolder');
  return {
    side,
    hasSides: isSided,
    out: locate(column, resolver.value(projectTable, SINGLE_KEY, column) || DEFAULT_FOLDERS[column]),
    code: code ? locate('exportCodeFolder', code) : undefined,
    hasStableNames: resolver.value(projectTable, SINGLE_KEY, 'exportStableNames') ?? false,
    against: against ? locate('exportAgainst', against) : undefined,
    loaders: resolver.value(projectTable, SINGLE_KEY, 'exportLoaders') ?? [],
    isOnSave: resolver.value(projectTable, SINGLE_KEY, 'exportOnSave') ?? false,
  };
}

export type ExportSettings = ReturnType<typeof getExportSettings>;

export function useExportSettings(): ExportSettings {
  useResolver();
  const project = useProjectStore(({ folder }) => folder);
  usePreference(`exportSide.${project}`, '');
  usePreference(`exportFolder.${project}`, '');
  usePreference(`exportServerFolder.${project}`, '');
  usePreference(`exportCodeFolder.${project}`, '');
  usePreference(`exportAgainst.${project}`, '');
  return getExportSettings();
}

export function chooseSide(side: Side | 'whole'): void {
  setPreference(`exportSide.${useProjectStore.getState().folder}`, side);
}

export function changeExportSettings(cells: JsonObject): void {
  void edit(messages.changeSettings, (project) => patchRows(project, projectTable.name, [[SINGLE_KEY, cells]]));
}

export function markChosen(column: PlaceColumn, folder: string): void {
  setPreference(`${column}.${useProjectStore.getState().folder}`, folder);
}

export function choosePlace(column: PlaceColumn, folder: string): void {
  markChosen(column, folder);
  changeExportSettings({ [column]: writePlace(useProjectStore.getState().folder ?? '', folder) });
}
