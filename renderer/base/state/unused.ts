import type { Project } from '#core/engine/project/project.ts';
import { isPlainClicker } from '#core/game/economy/plain-clicker.ts';
import { listUnusedPlaces } from '#core/game/generators/clicker-project.ts';
import { useProjectState } from './project.ts';

/** The pages that are about restaurants, each with the table that it is hidden with, if it has one. */
const RESTAURANT_PAGES = {
  'world-map': 'slots',
  slot: 'slots',
  ids: 'slots',
  gates: 'gates',
  curves: 'curves',
  templates: 'templates',
  reuse: 'templates',
  combos: 'combos',
  layouts: 'layouts',
  'dish-tiers': undefined,
};

/** What a game has no use for, and the window therefore does not list. The palette still leads to all of it. */
export interface Unused {
  readonly pages: readonly string[];
  /** Tables and settings, by address. */
  readonly places: readonly string[];
}

let last: { readonly project?: Project; readonly unused: Unused } = { unused: { pages: [], places: [] } };

/** The same object comes back while the answer is the same. */
export function findUnused(project: Project): Unused {
  if (project === last.project) return last.unused;
  const places = listUnusedPlaces(project);
  const pages = Object.entries(RESTAURANT_PAGES).flatMap(([page, table]) =>
    (table ? places.includes(table) : places.length > 0) ? page : [],
  );
  last = { project, unused: places.join() === last.unused.places.join() ? last.unused : { pages, places } };
  return last.unused;
}

export function useUnused(): Unused {
  return useProjectState(({ project }) => findUnused(project));
}

export function useIsPlainClicker(): boolean {
  return useProjectState(({ project }) => isPlainClicker(project));
}
