import { writeProject } from '#core/engine/files/files.ts';
import { rowsOf } from '#core/engine/project/project.ts';
import { deleteRows } from '#core/engine/references/delete-rows.ts';
import { readSample } from '#core/testing/projects.ts';

/** The World Tour's first round: its dishes, templates and layouts, with a quarter of the slots to simulate. */
export function cutToFirstRound() {
  const tour = readSample('world-tour');
  const later = rowsOf(tour, 'cities').flatMap(({ round }, index) => (Number(round) > 1 ? index : []));
  return { files: Object.fromEntries(writeProject(deleteRows(tour, 'cities', later, { takesDependents: true }))) };
}
