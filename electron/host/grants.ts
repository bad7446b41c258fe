import { isAbsolute, join } from 'node:path';
import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import type { Disk } from './disk.ts';
import { isInside, resolveLinks } from './files.ts';
import type { Installation } from './installation.ts';
import { messages } from './messages.ts';
import { storeValue } from './stored-value.ts';

const MAX_REMEMBERED = 200;

export interface Grants {
  /** The designer chose this folder. Gives its real path. */
  grant(path: string): Promise<string>;
  /** The real path of a folder that is within reach, or a failure. */
  check(path: string): Promise<string>;
}

/** Choices are remembered, so that a recent project, or the folder that it exports to, needs no choosing again. */
export function createGrants(disk: Disk, { dataFolder, projectsFolder }: Installation): Grants {
  const remembered = storeValue(disk, join(dataFolder, 'chosen-folders.json'), z.array(z.string()), []);
  const thisRun = new Set<string>();
  return {
    async grant(path) {
      const folder = await resolveLinks(disk, path);
      thisRun.add(folder);
      // Where the data folder cannot be written, the choice still holds for this run.
      await remembered.update((folders) => [...new Set([folder, ...folders])].slice(0, MAX_REMEMBERED)).catch(() => {});
      return folder;
    },
    async check(path) {
      const folder = await resolveLinks(disk, path);
      const roots = [await resolveLinks(disk, projectsFolder), ...thisRun, ...(await remembered.read())];
      if (isAbsolute(path) && roots.some((root) => isInside(root, folder))) return folder;
      throw new Failure(messages.notChosen, { file: path });
    },
  };
}
