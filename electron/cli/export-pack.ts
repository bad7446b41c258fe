import { resolve } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { MANIFEST_FILE, shortRelease } from '#core/tools/pack/manifest.ts';
import { type ListedPack, parsePack, parsePackFolder } from '#core/tools/pack/open-pack.ts';
import { listDropped, listStrandedBy, planRelease } from '#core/tools/release/plan-release.ts';
import { parseShippedRecord } from '#core/tools/release/shipped-record.ts';
import { standAlone } from '#core/tools/variants/view.ts';
import type { Disk } from '../host/disk.ts';
import { isInside, resolveLinks } from '../host/files.ts';
import { readPackAt, writePackAt } from '../host/pack-path.ts';
import { readShippedFile } from '../host/shipped-file.ts';
import { ContentFailure, type Context, type Report } from './command.ts';
import { messages } from './export-messages.ts';
import { listProblems } from './problems.ts';
import type { LoadedProject } from './project.ts';
import { messages as variantMessages } from './variant-messages.ts';

export interface ExportOptions {
  readonly out: string | undefined;
  readonly against: string | undefined;
  readonly accept: boolean;
  readonly languages: readonly LoaderLanguage[] | undefined;
}

/** The project may be a stranger's, so a path in it is followed only as far as the project's own folder. */
export async function readPathSetting(
  disk: Disk,
  { resolver, onDisk }: LoadedProject,
  column: 'exportFolder' | 'exportAgainst',
  option: string,
) {
  const written = resolver.value(projectTable, SINGLE_KEY, column);
  if (!written) return undefined;
  const plain = resolve(onDisk.folder, written);
  const path = isInside(onDisk.folder, plain) ? await resolveLinks(disk, plain) : plain;
  if (isInside(onDisk.folder, path)) return path;
  throw new Failure(messages.leadsOutside({ path, option }), { address: `project.${column}` });
}

/** Throws unless the path holds a pack. */
export async function requirePackAt(disk: Disk, path: string) {
  const contents = await readPackAt(disk, path);
  if (contents) return contents;
  throw new Failure(messages.notAPack, { file: `${path}/${MANIFEST_FILE}` });
}

export async function readRecord(disk: Disk, { onDisk }: LoadedProject): Promise<ListedPack | undefined> {
  const text = await readShippedFile(disk, onDisk.folder);
  return text === null ? undefined : parseShippedRecord(text);
}

export const nameReleases = (releases: readonly string[]) =>
  releases.map((release) => shortRelease({ release })).join(', ');

/** What cannot be read has nothing to lose. */
function ignoreFailure(thrown: unknown): undefined {
  if (!(thrown instanceof Failure)) throw thrown;
}

export async function openPackAt(disk: Disk, path: string) {
  return parsePackFolder(await requirePackAt(disk, path));
}

/** What players have: the pack that is given, or else the project's record, or else the pack that it names. */
async function findShipped(
  disk: Disk,
  loaded: LoadedProject,
  against: string | undefined,
  out: string,
): Promise<{ shipped?: ListedPack; record?: ListedPack; warning?: Text }> {
  if (against !== undefined)
    return { shipped: await openPackAt(disk, against), record: await readRecord(disk, loaded).catch(ignoreFailure) };
  const record = await readRecord(disk, loaded);
  if (record) {
    const isNamedToo = loaded.resolver.value(projectTable, SINGLE_KEY, 'exportAgainst');
    return { shipped: record, warning: isNamedToo ? messages.settingUnused : undefined };
  }
  const named = await readPathSetting(disk, loaded, 'exportAgainst', '--against');
  if (named === undefined) return {};
  const isOut = named === (await resolveLinks(disk, out));
  return { shipped: await openPackAt(disk, named), warning: isOut ? messages.againstItself : undefined };
}

export async function exportPack(
  loaded: LoadedProject,
  options: ExportOptions,
  { disk, language }: Context,
): Promise<Report> {
  const out = options.out ?? (await readPathSetting(disk, loaded, 'exportFolder', '--out'));
  if (out === undefined) throw new Failure(messages.needsOut);
  const { shipped, record, warning } = await findShipped(disk, loaded, options.against, out);
  if (options.accept && !shipped) throw new Failure(messages.acceptNeedsAgainst);

  const { variant } = loaded;
  const resolver = variant === undefined ? loaded.resolver : new Resolver(standAlone(loaded.project));
  const built = exportProject(resolver, options.languages, { assets: await loaded.listAssets(resolver) });
  const listing = listProblems(built.problems, loaded.onDisk, language);
  if (!built.pack) {
    const details = { json: { problems: listing.json }, lines: listing.lines };
    throw new ContentFailure(messages.refused({ count: listing.errors }), listing.firstPlace, details);
  }

  const release = planRelease(built.pack, shipped);
  const { pack, risks, ids } = release;
  const json = {
    problems: listing.json,
    risks: risks.map((risk) => ({ ...risk, message: risk.message[language] })),
    idMap: Object.fromEntries(ids),
  };
  const riskLines = risks.map(({ message }) => message);
  if (risks.length > 0 && !options.accept)
    throw new ContentFailure(messages.risky({ count: risks.length }), {}, { json, lines: riskLines });

  const dropped = listDropped(release, await openPackAt(disk, out).catch(ignoreFailure));
  const stranded = record ? listStrandedBy(parsePack(pack), record) : [];
  const warnings = [
    ...(warning ? [warning] : []),
    ...(variant === undefined ? [] : [variantMessages.exportedAlone({ key: variant })]),
    ...(dropped.length > 0 ? [messages.migrationsDropped({ releases: nameReleases(dropped) })] : []),
    ...(stranded.length > 0 ? [messages.stranded({ releases: nameReleases(stranded) })] : []),
  ];
  const { written, removed } = await writePackAt(disk, out, pack);
  const counts = { count: pack.files.length, written: written.length, removed: removed.length };
  return {
    json: {
      ...pack.manifest,
      written,
      removed,
      ...json,
      ...(warnings.length > 0 && { warnings: warnings.map((words) => words[language]) }),
    },
    lines: [
      ...listing.lines,
      ...(risks.length > 0 ? [...riskLines, messages.accepted({ count: risks.length, ids: ids.length })] : []),
      ...warnings,
      messages.exported({ release: shortRelease(pack.manifest), folder: out, ...counts }),
    ],
  };
}
