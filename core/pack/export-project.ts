import { findProblems } from '../checks/find-problems.ts';
import { isError, type Problem } from '../checks/problem.ts';
import { SINGLE_KEY } from '../project/project.ts';
import type { Resolver } from '../resolve/resolver.ts';
import { projectTable } from '../schema/meta-tables.ts';
import { buildPack } from './build-pack.ts';
import type { LoaderLanguage } from './export-settings.ts';
import type { Pack } from './manifest.ts';

export interface Export {
  readonly problems: readonly Problem[];
  /** Missing while any of the problems is an error. */
  readonly pack?: Pack;
}

/** The one way to a pack, for the window and the command line alike. */
export function exportProject(
  resolver: Resolver,
  languages: readonly LoaderLanguage[] = resolver.value(projectTable, SINGLE_KEY, 'exportLoaders') ?? [],
): Export {
  const problems = findProblems(resolver);
  return problems.some(isError) ? { problems } : { problems, pack: buildPack(resolver, languages) };
}
