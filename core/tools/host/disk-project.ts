import { catchFailure, Failure } from '#core/base/text/failure.ts';
import { PROJECT_FILE } from '#core/engine/files/file-layout.ts';
import { parseFile } from '#core/engine/files/file-text.ts';
import {
  type ProjectFiles,
  planSave,
  readProject,
  type StoredProject,
  writeProject,
} from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import { catchUpWithRenames } from '#core/engine/references/catch-up.ts';
import type { CallOutput, FileChange, FolderContents, TextFile } from './contract.ts';

/** A project together with what its folder held when it was last read or saved. */
export interface DiskProject {
  readonly folder: string;
  readonly stored: StoredProject;
  readonly texts: ReadonlyMap<string, string>;
  readonly stamps: ReadonlyMap<string, string>;
}

/** Reads a project whose files git may have taken from different branches. The next save writes what that changes. */
export function readMergedProject(files: ProjectFiles, read = readProject): StoredProject {
  const stored = read(files);
  return { ...stored, project: catchUpWithRenames(stored.project) };
}

/** A file that the host could not read counts as damaged, just as one that does not parse. */
export function parseFolder({ folder, files, unreadable }: FolderContents): DiskProject {
  const failures = new Map(unreadable.map(({ path, failure }) => [path, new Failure(failure.text, failure.place)]));
  const fatal = failures.get(PROJECT_FILE);
  if (fatal) throw fatal;
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const stored = readMergedProject(texts);
  return {
    folder,
    stored: { ...stored, damaged: new Map([...failures, ...stored.damaged]) },
    texts,
    stamps: new Map(files.map(({ path, stamp }) => [path, stamp])),
  };
}

/**
 * The folder as it is now, or `known` itself if no file has changed. A file that has become damaged, as by a merge
 * conflict in git, keeps the rows that it last had, so that the open project does not lose a table meanwhile.
 */
export function reparseFolder(known: DiskProject, contents: FolderContents): DiskProject {
  const isSame =
    contents.files.length === known.stamps.size &&
    contents.files.every(({ path, stamp }) => known.stamps.get(path) === stamp) &&
    contents.unreadable.every(({ path }) => known.stored.damaged.has(path)) &&
    [...known.stored.damaged.keys()].every(
      (path) => known.stamps.has(path) || contents.unreadable.some((file) => file.path === path),
    );
  if (isSame) return known;
  const now = parseFolder(contents);
  const { damaged } = now.stored;
  if (damaged.size === 0) return now;
  return { ...now, stored: readFillingIn(now.texts, damaged, writeProject(known.stored.project, known.stored)) };
}

/** Reads a project, with another version's file in place of each damaged one. */
function readFillingIn(texts: ProjectFiles, damaged: StoredProject['damaged'], others: ProjectFiles): StoredProject {
  const standIns = [...others].filter(([path]) => damaged.has(path));
  return { ...readMergedProject(new Map([...texts, ...standIns])), damaged };
}

/** The project of a backup. Where one of its files is damaged, the rows are those of `current`. */
export function readBackup(files: readonly TextFile[], current: Project): StoredProject {
  const texts = new Map(files.map(({ path, text }) => [path, text]));
  const main = catchFailure(() => parseFile(PROJECT_FILE, texts.get(PROJECT_FILE) ?? ''));
  const others = writeProject(current);
  if (main instanceof Failure) texts.set(PROJECT_FILE, others.get(PROJECT_FILE) as string);
  const damaged = new Map(readProject(texts).damaged);
  if (main instanceof Failure) damaged.set(PROJECT_FILE, main);
  return readFillingIn(texts, damaged, others);
}

export type SaveOutcome = { readonly saved: DiskProject } | { readonly conflicts: readonly string[] };

/** Saves the files in which `project` differs from the disk, through `write`: the host, or a call to it. */
export async function saveToFolder(
  disk: DiskProject,
  project: Project,
  write: (changes: FileChange[]) => Promise<CallOutput<'saveProject'>>,
): Promise<SaveOutcome> {
  const { writes, deletes, stored } = planSave(disk.stored, project);
  for (const path of deletes) {
    const damage = disk.stored.damaged.get(path);
    if (damage) throw damage;
  }
  const changes = [...writes, ...deletes.map((path) => [path, null] as const)];
  const written = await write(changes.map(([path, text]) => ({ path, text, stamp: disk.stamps.get(path) ?? null })));
  if (written.conflicts.length > 0) return { conflicts: written.conflicts };
  const texts = new Map([...disk.texts, ...writes]);
  const stamps = new Map([...disk.stamps, ...written.stamps.map(({ path, stamp }) => [path, stamp] as const)]);
  for (const path of deletes) {
    texts.delete(path);
    stamps.delete(path);
  }
  return { saved: { folder: disk.folder, stored, texts, stamps } };
}

/** Every file of a project, for a new folder. */
export function toTextFiles(project: Project, stored?: StoredProject): TextFile[] {
  return [...writeProject(project, stored)].map(([path, text]) => ({ path, text }));
}
