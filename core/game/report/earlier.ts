import { attempt, Failure } from '#core/base/text/failure.ts';
import { readWholeProject } from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { TextFile } from '#core/tools/host/contract.ts';
import { readMergedProject } from '#core/tools/host/disk-project.ts';
import type { ListedPack } from '#core/tools/pack/open-pack.ts';
import { messages } from './messages.ts';

/** What a report compares the project with. */
export type Earlier =
  | { readonly revision: string; readonly project: Project }
  /** `project` is the one that was committed with the record, which may or may not be what shipped. */
  | { readonly shipped: ListedPack; readonly project?: Project };

function readCommitted(files: readonly TextFile[]) {
  return attempt(
    () => readMergedProject(new Map(files.map(({ path, text }) => [path, text])), readWholeProject).project,
  );
}

export function readEarlierRevision(revision: string, files: readonly TextFile[]): Earlier {
  const { value: project, failure } = readCommitted(files);
  if (project) return { revision, project };
  throw new Failure(messages.inRevision({ revision, reason: failure?.text ?? '' }), failure?.place);
}

/** With no commit that can be read, the record alone is compared with, and the report says so. */
export function readEarlierRelease(shipped: ListedPack, files: readonly TextFile[]): Earlier {
  return { shipped, project: files.length > 0 ? readCommitted(files).value : undefined };
}
