import { patchRows } from '#core/engine/edits/rows.ts';
import { type JsonObject, SINGLE_KEY } from '#core/engine/project/project.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { isInProject, resolvePlace, writePlace } from '#renderer/base/host/places.ts';
import { edit } from '#renderer/base/state/editing.ts';
import { getPreference, setPreference } from '#renderer/base/state/preferences.ts';
import { useProjectStore } from '#renderer/base/state/project.ts';
import { messages } from './messages.ts';

type PlaceColumn = 'exportFolder' | 'exportAgainst';

export interface Place {
  readonly folder: string;
  /** The designer has picked this folder, or exported to it, for this project and on this computer. */
  readonly isChosen: boolean;
  /** A project may be a stranger's, so it cannot by itself send us outside its own folder. */
  readonly isAllowed: boolean;
}

const DEFAULT_FOLDER = 'pack';

export function getExportSettings() {
  const { resolver, folder: project = '' } = useProjectStore.getState();
  const locate = (column: PlaceColumn, written: string): Place => {
    const folder = resolvePlace(project, written);
    const isChosen = getPreference(`${column}.${project}`, '') === folder;
    return { folder, isChosen, isAllowed: isChosen || isInProject(project, folder) };
  };
  const against = resolver.value(projectTable, SINGLE_KEY, 'exportAgainst');
  return {
    out: locate('exportFolder', resolver.value(projectTable, SINGLE_KEY, 'exportFolder') || DEFAULT_FOLDER),
    against: against ? locate('exportAgainst', against) : undefined,
    loaders: resolver.value(projectTable, SINGLE_KEY, 'exportLoaders') ?? [],
    isOnSave: resolver.value(projectTable, SINGLE_KEY, 'exportOnSave') ?? false,
  };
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
