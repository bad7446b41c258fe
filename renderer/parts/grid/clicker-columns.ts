import { type Project, rowsOf } from '#core/engine/project/project.ts';
import { isPlainClicker } from '#core/game/economy/plain-clicker.ts';
import { listUnusedPlaces } from '#core/game/generators/clicker-project.ts';
import { sayOfClicker } from '#renderer/base/state/clicker-words.ts';
import type { GridColumn, GridOptions } from './options.ts';

/** Metrics and stats that only a restaurant has. */
const KITCHEN_CHOICES = ['cookers', 'slotsCompleted', 'traffic', 'tipRate', 'queuePlaces'];

/**
 * A plain clicker's choices are in its own words. Its editors also leave out what it has no use for, such as a
 * target's city, unless a row has it. A table's own page keeps everything.
 */
export function suitToClicker(project: Project, { table, isPage }: GridOptions, columns: GridColumn[]): GridColumn[] {
  if (!isPlainClicker(project)) return columns;
  const [unused, rows] = [listUnusedPlaces(project), rowsOf(project, table)];
  const isNeeded = ({ name, target = '', required }: GridColumn) =>
    isPage || required || !unused.includes(target) || rows.some((row) => row[name] !== undefined);
  return columns.filter(isNeeded).map((column) => {
    if (!column.choices || column.link) return column;
    const choices = column.choices
      .filter(
        ({ value }) => isPage || !KITCHEN_CHOICES.includes(value) || rows.some((row) => row[column.name] === value),
      )
      .map((choice) => ({ ...choice, label: sayOfClicker(choice.label) }));
    return { ...column, choices };
  });
}
