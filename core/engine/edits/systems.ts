import { findRow, type Project, rowsOf, SINGLE_KEY } from '../project/project.ts';
import { listSystems } from '../systems/catalog.ts';
import type { System } from '../systems/system.ts';
import { insertRows, patchRows, setCell } from './rows.ts';

/**
 * Switching a system off keeps its rows, so that switching it on again loses nothing. What it needs comes on with it,
 * and what needs it goes off with it.
 */
export function switchSystem(project: Project, system: System, isOn: boolean): Project {
  const listed = rowsOf(project, 'project')[0]?.systems;
  const isListed = (key: string) => Array.isArray(listed) && listed.includes(key);
  const first = listSystems().find(({ key, needs }) =>
    isOn ? system.needs?.includes(key) && !isListed(key) : needs?.includes(system.key) && isListed(key),
  );
  if (first) return switchSystem(switchSystem(project, first, isOn), system, isOn);
  const others = Array.isArray(listed) ? listed.filter((key) => key !== system.key) : [];
  let edited = setCell(
    project,
    { table: 'project', key: SINGLE_KEY, column: 'systems' },
    isOn ? [...others, system.key] : others,
  );
  const hasBeenUsed = system.tables.some(({ name }) => name !== 'settings' && rowsOf(project, name).length > 0);
  if (!isOn || hasBeenUsed) return edited;
  for (const [table, rows] of Object.entries(system.starterRows ?? {})) {
    edited = insertRows(
      edited,
      table,
      rows.filter((row) => !findRow(project, table, row.key)),
    );
  }
  return patchRows(edited, 'settings', [[SINGLE_KEY, system.starterSettings ?? {}]]);
}

/** The keys of the systems that a new project has unless others are chosen. */
export function listStarterSystems(): string[] {
  return listSystems()
    .slice(0, 1)
    .map(({ key }) => key);
}

export function createProject(name: string, systemKeys: readonly string[] = listStarterSystems()): Project {
  const empty: Project = { tables: new Map([['project', [{ key: SINGLE_KEY, name }]]]) };
  return listSystems()
    .filter(({ key }) => systemKeys.includes(key))
    .reduce((project, system) => switchSystem(project, system, true), empty);
}
