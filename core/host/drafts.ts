import { type Merge, mergeProjects } from '../merge/merge-projects.ts';
import { planSave, readProject } from '../project/files.ts';
import type { Project } from '../project/project.ts';
import type { DraftFile } from './contract.ts';
import type { DiskProject } from './disk-project.ts';

/** Unsaved edits as the files that saving would write, so that a draft needs no format of its own. */
export function toDraft({ stored, texts }: DiskProject, project: Project): DraftFile[] {
  // A damaged file may not be saved over, but rows that were added to its table are still worth keeping.
  const { writes, deletes } = planSave({ ...stored, damaged: new Map() }, project);
  const changes = [...writes, ...deletes.map((path) => [path, null] as const)];
  return changes.map(([path, text]) => ({ path, base: texts.get(path) ?? null, text }));
}

/** Brings a draft's edits into `project`, though the files may have changed since. In a conflict, the draft is `theirs`. */
export function applyDraft(
  disk: DiskProject,
  project: Project,
  draft: readonly DraftFile[],
  side: 'ours' | 'theirs',
): Merge {
  const readWith = (version: 'base' | 'text') => {
    const texts = new Map(disk.texts);
    for (const { path, [version]: text } of draft) {
      if (text === null) texts.delete(path);
      else texts.set(path, text);
    }
    return readProject(texts).project;
  };
  return mergeProjects(readWith('base'), project, readWith('text'), () => side);
}
