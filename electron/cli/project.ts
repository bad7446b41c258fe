import type { Project } from '#core/engine/project/project.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { type DiskProject, parseFolder, saveToFolder } from '#core/tools/host/disk-project.ts';
import type { Disk } from '../host/disk.ts';
import { readProjectFolder, saveProjectFolder } from '../host/project-folder.ts';
import { applyAssignments } from './assignments.ts';
import { ContentFailure, type Parameter } from './command.ts';
import { messages } from './messages.ts';
import { argument, repeatedOption } from './parameters.ts';

export interface LoadedProject {
  /** With every `--set` applied. */
  readonly project: Project;
  readonly resolver: Resolver;
  readonly onDisk: DiskProject;
  /** Applies an edit to the project as it is on disk, so without any `--set`, and saves the result. */
  save(edit: (project: Project) => Project): Promise<DiskProject>;
  /** Reads the folder again, with the same `--set`. */
  reload(): Promise<LoadedProject>;
}

/** A command needs every file, so the first that is damaged is a failure. */
export async function readWholeFolder(disk: Disk, path: string): Promise<DiskProject> {
  const onDisk = parseFolder(await readProjectFolder(disk, path));
  for (const failure of onDisk.stored.damaged.values()) throw failure;
  return onDisk;
}

/** The PROJECT argument, which brings `--set` with it. */
export const projectArgument: Parameter<LoadedProject> = (command, context) => {
  const readPath = argument('PROJECT', messages.projectHelp)(command, context);
  const readAssignments = repeatedOption('--set <ADDRESS=VALUE>', messages.setHelp)(command, context);
  return async function load(): Promise<LoadedProject> {
    const onDisk = await readWholeFolder(context.disk, await readPath());
    const project = applyAssignments(onDisk.stored.project, await readAssignments());
    return {
      project,
      resolver: new Resolver(project),
      onDisk,
      reload: load,
      async save(edit) {
        const before = onDisk.stored.project;
        const edited = finishEdit(before, edit(before), { entropy: Math.random(), isByKey: true });
        const outcome = await saveToFolder(onDisk, edited, (changes) =>
          saveProjectFolder(context.disk, onDisk.folder, changes),
        );
        if ('saved' in outcome) return outcome.saved;
        throw new ContentFailure(messages.changedOnDisk, { file: outcome.conflicts[0] });
      },
    };
  };
};
