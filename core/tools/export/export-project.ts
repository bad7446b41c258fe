import { isError, type Problem } from '#core/engine/checks/problem.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import type { Assets } from '../assets/checks.ts';
import type { SealedPack } from '../pack/manifest.ts';
import { findProblems } from '../validate/find-problems.ts';
import { buildPack } from './build-pack.ts';

export interface Export {
  readonly problems: readonly Problem[];
  /** Missing while any of the problems is an error. */
  readonly pack?: SealedPack;
}

export interface ExportOptions {
  /** With none, files go unchecked. */
  readonly assets?: Assets | null | undefined;
}

/** The one way to a pack, for the window and the command line alike. */
export function exportProject(
  resolver: Resolver,
  languages: readonly LoaderLanguage[] = resolver.value(projectTable, SINGLE_KEY, 'exportLoaders') ?? [],
  { assets }: ExportOptions = {},
): Export {
  const problems = findProblems(resolver, assets);
  return problems.some(isError) ? { problems } : { problems, pack: buildPack(resolver, languages) };
}
