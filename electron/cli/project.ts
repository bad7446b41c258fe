import { Failure } from '#core/base/text/failure.ts';
import type { Problem } from '#core/engine/checks/problem.ts';
import { type Project, SINGLE_KEY } from '#core/engine/project/project.ts';
import { finishEdit } from '#core/engine/references/pins.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { type Assets, hasFileColumns } from '#core/tools/assets/checks.ts';
import { messages as assetMessages } from '#core/tools/assets/messages.ts';
import { type DiskProject, parseFolder, saveToFolder } from '#core/tools/host/disk-project.ts';
import { findProblems } from '#core/tools/validate/find-problems.ts';
import { foldEdit } from '#core/tools/variants/fold.ts';
import { applyVariant, requireVariant } from '#core/tools/variants/view.ts';
import { findInsideProject, listAssets } from '../host/assets.ts';
import type { Disk } from '../host/disk.ts';
import { findFolder } from '../host/files.ts';
import { readProjectFolder, saveProjectFolder } from '../host/project-folder.ts';
import { applyAssignments } from './assignments.ts';
import { ContentFailure, type Parameter } from './command.ts';
import { messages } from './messages.ts';
import { argument, option, repeatedOption } from './parameters.ts';
import { messages as variantMessages } from './variant-messages.ts';

export interface LoadedProject {
  /** With `--variant` and every `--set` applied. */
  readonly project: Project;
  readonly resolver: Resolver;
  readonly variant: string | undefined;
  /** Its project is the one that `save` gives an edit: with the variant applied, and without any `--set`. */
  readonly onDisk: DiskProject;
  /** Applies an edit to the project as it is on disk, and saves the result. Changed cells go to the variant, if any. */
  save(edit: (project: Project) => Project, options?: { isInBase?: boolean }): Promise<DiskProject>;
  /** The files under `--assets`, or else under the project's own setting. Nothing is read unless a column needs it. */
  listAssets(resolver: Resolver): Promise<Assets | undefined>;
  /** Reads the folder again, with the same `--set`. */
  reload(): Promise<LoadedProject>;
}

/** The problems of the project, or of what a command has made of it. */
export async function checkProject(loaded: LoadedProject, project = loaded.project): Promise<Problem[]> {
  const resolver = project === loaded.project ? loaded.resolver : new Resolver(project);
  return findProblems(resolver, await loaded.listAssets(resolver));
}

/** A command needs every file, so the first that is damaged is a failure. */
export async function readWholeFolder(disk: Disk, path: string): Promise<DiskProject> {
  const onDisk = parseFolder(await readProjectFolder(disk, path));
  for (const failure of onDisk.stored.damaged.values()) throw failure;
  return onDisk;
}

export const variantOption = option('--variant <KEY>', variantMessages.option);

/** The project as a variant has it, or the base. An unknown key is a failure. */
function showVariant(project: Project, variant: string | undefined): Project {
  if (variant !== undefined) requireVariant(project, variant);
  return applyVariant(project, variant);
}

function requireFolded(view: Project, edited: Project) {
  const folded = foldEdit(view, edited);
  if (folded.objection) throw new Failure(variantMessages.needsBase({ reason: folded.objection }));
  return folded;
}

/** With `--variant` and then `--set` applied, so that a value which is set wins. */
export function adjustProject(project: Project, variant: string | undefined, assignments: readonly string[]): Project {
  const view = showVariant(project, variant);
  return applyVariant(requireFolded(view, applyAssignments(view, assignments)).project, variant);
}

/** The PROJECT argument, which brings `--set`, `--variant` and `--assets` with it. */
export const projectArgument: Parameter<LoadedProject> = (command, context) => {
  const readPath = argument('PROJECT', messages.projectHelp)(command, context);
  const readAssignments = repeatedOption('--set <ADDRESS=VALUE>', messages.setHelp)(command, context);
  const readVariant = variantOption(command, context);
  const readAssets = option('--assets <DIR>', assetMessages.option)(command, context);
  return async function load(): Promise<LoadedProject> {
    const base = await readWholeFolder(context.disk, await readPath());
    const variant = await readVariant();
    const project = adjustProject(base.stored.project, variant, await readAssignments());
    const given = await readAssets();
    const assetsFolder = given === undefined ? undefined : await findFolder(context.disk, given);
    const show = (onDisk: DiskProject): DiskProject => ({
      ...onDisk,
      stored: { ...onDisk.stored, project: applyVariant(onDisk.stored.project, variant) },
    });
    return {
      project,
      resolver: new Resolver(project),
      variant,
      onDisk: show(base),
      reload: load,
      async listAssets(resolver) {
        if (!hasFileColumns(resolver.schema)) return undefined;
        const written = resolver.value(projectTable, SINGLE_KEY, 'assetsFolder') ?? '';
        return listAssets(
          context.disk,
          async () => assetsFolder ?? findInsideProject(context.disk, base.folder, written),
        );
      },
      async save(edit, { isInBase } = {}) {
        const before = base.stored.project;
        const start = isInBase ? before : applyVariant(before, variant);
        const { project: folded, shared } = requireFolded(start, edit(start));
        const edited = finishEdit(before, folded, { entropy: Math.random(), isByKey: true });
        const outcome = await saveToFolder(base, edited, (changes) =>
          saveProjectFolder(context.disk, base.folder, changes),
        );
        if (!('saved' in outcome)) throw new ContentFailure(messages.changedOnDisk, { file: outcome.conflicts[0] });
        if (shared.length > 0)
          context.note(variantMessages.shared({ tables: shared.map(({ name }) => name).join(', ') }));
        return show(outcome.saved);
      },
    };
  };
};
