import { type JsonObject, type Project, rowsOf } from '#core/engine/project/project.ts';
import { schemaOf } from '#core/engine/systems/schema.ts';
import { isClicker } from './clicker-tables.ts';

/** A clicker that is no restaurant as well: it has no traffic, floor plans or further cookers. */
export function isPlainClicker(project: Project): boolean {
  const settings = rowsOf(project, 'settings')[0];
  const hasOneCooker = (row?: JsonObject) => (row?.maxCookers ?? 1) === 1;
  return (
    settings?.traffic === false &&
    isClicker({ schema: schemaOf(project) }) &&
    rowsOf(project, 'layouts').length === 0 &&
    hasOneCooker(settings) &&
    rowsOf(project, 'stations').every(hasOneCooker)
  );
}
