import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import type { CallOutput, FolderEntry } from '#core/tools/host/contract.ts';
import type { Disk } from './disk.ts';
import { onFile } from './failures.ts';
import { findFolder } from './files.ts';
import { isProjectFolder } from './project-folder.ts';

const MAX_CHILDREN = 5000;
const byName = new Intl.Collator(undefined, { numeric: true });

export async function describeFolder(disk: Disk, folder: string): Promise<FolderEntry> {
  return { name: basename(folder) || folder, folder, isProject: await isProjectFolder(disk, folder) };
}

const leadsToFolder = (disk: Disk, path: string) => findFolder(disk, path).then(Boolean, () => false);

/** What the in-app folder browser shows. It names folders only, and gives access to none. */
export async function listFolders(
  disk: Disk,
  projectsFolder: string,
  path: string,
): Promise<CallOutput<'listFolders'>> {
  let here = resolve(path.replace(/^~(?=$|[\\/])/, homedir()));
  while (dirname(here) !== here && !(await leadsToFolder(disk, here))) here = dirname(here);

  const ancestors: string[] = [];
  for (let folder = here; dirname(folder) !== folder; folder = dirname(folder)) ancestors.unshift(dirname(folder));

  const children: string[] = [];
  for (const { name, kind } of await onFile(here, () => disk.list(here))) {
    if (name.startsWith('.') || children.length === MAX_CHILDREN) continue;
    if (kind === 'folder' || (kind === 'link' && (await leadsToFolder(disk, join(here, name))))) children.push(name);
  }

  return {
    here: await describeFolder(disk, here),
    ancestors: await Promise.all(ancestors.map((folder) => describeFolder(disk, folder))),
    children: await Promise.all(children.sort(byName.compare).map((name) => describeFolder(disk, join(here, name)))),
    places: [
      { place: 'projects', folder: projectsFolder },
      { place: 'home', folder: homedir() },
      { place: 'working', folder: process.cwd() },
    ],
  };
}
