import { isError, type Problem } from '#core/engine/checks/problem.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import type { Assets } from '../assets/checks.ts';
import type { TextFile } from '../host/contract.ts';
import { generateCode } from '../loaders/generate-code.ts';
import type { BuiltPack } from '../pack/manifest.ts';
import { describePack } from '../pack/shape.ts';
import { findProblems } from '../validate/find-problems.ts';
import { buildPack, type PackOptions } from './build-pack.ts';

export interface Export {
  readonly problems: readonly Problem[];
  /** Missing while any of the problems is an error. */
  readonly pack?: BuiltPack;
  /** The loaders, if they go apart from the pack. */
  readonly code?: TextFile[];
}

export interface ExportOptions extends PackOptions {
  readonly isCodeApart?: boolean;
  /** With none, files go unchecked. */
  readonly assets?: Assets | null | undefined;
}

/** The one way to a pack, for the window and the command line alike. */
export function exportProject(
  resolver: Resolver,
  languages: readonly LoaderLanguage[] = resolver.value(projectTable, SINGLE_KEY, 'exportLoaders') ?? [],
  options: ExportOptions = {},
): Export {
  const { assets, side, isCodeApart } = options;
  const problems = findProblems(resolver, assets);
  if (problems.some(isError)) return { problems };
  const hasStableNames =
    options.hasStableNames ?? resolver.value(projectTable, SINGLE_KEY, 'exportStableNames') ?? false;
  const pack = buildPack(resolver, isCodeApart ? [] : languages, { side, hasStableNames });
  if (!isCodeApart || languages.length === 0) return { problems, pack };
  return { problems, pack, code: generateCode(languages, describePack(resolver.schema, side)) };
}
