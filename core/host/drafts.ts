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

/** The project that a draft's edits were made to, and the project with them. The files may have changed since. */
export function readDraft(disk: DiskProject, draft: readonly DraftFile[]): { base: Project; edited: Project } {
  const readWith = (version: 'base' | 'text') => {
    const texts = new Map(disk.texts);
    for (const { path, [version]: text } of draft) {
      if (text === null) texts.delete(path);
      else texts.set(path, text);
    }
    return readProject(texts).project;
  };
  return { base: readWith('base'), edited: readWith('text') };
}
