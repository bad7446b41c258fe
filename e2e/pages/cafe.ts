import { writeProject } from '#core/engine/files/files.ts';
import { buildCafe } from '#core/engine/references/testing/cafe.ts';

/** The files of a small project with one of every kind of link, and no errors. */
export const CAFE_FILES = Object.fromEntries(writeProject(buildCafe()));
