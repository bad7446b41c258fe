import { resolve } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import type { Text } from '#core/base/text/text.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import { Resolver } from '#core/engine/resolve/resolver.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import type { Side } from '#core/engine/schema/ships-to.ts';
import { listCautions, nameByKey } from '#core/tools/export/cautions.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { compareSchemas } from '#core/tools/export/schema-changes.ts';
import { MANIFEST_FILE, shortRelease } from '#core/tools/pack/manifest.ts';
import { type ListedPack, parsePack, parsePackFolder } from '#core/tools/pack/open-pack.ts';
import { listSizes } from '#core/tools/pack/sizes.ts';
import { isZipPath } from '#core/tools/pack/zip.ts';
import { listDropped, listStrandedBy, planRelease } from '#core/tools/release/plan-release.ts';
import { parseShippedRecord } from '#core/tools/release/shipped-record.ts';
import { standAlone } from '#core/tools/variants/view.ts';
import type { Disk } from '../host/disk.ts';
import { isInside, resolveLinks } from '../host/files.ts';
import { writePackFolder } from '../host/pack-folder.ts';
import { readPackAt, writePackAt } from '../host/pack-path.ts';
import { readShippedFile } from '../host/shipped-file.ts';
import { ContentFailure, type Context, type Report } from './command.ts';
import { messages } from './export-messages.ts';
import { formatSizes, reportSchemas } from './export-report.ts';
import { listProblems } from './problems.ts';
import type { LoadedProject } from './project.ts';
import { messages as variantMessages } from './variant-messages.ts';

export interface ExportOptions {
  readonly out: string | undefined;
  readonly against: string | undefined;
  readonly accept: boolean;
  readonly languages: readonly LoaderLanguage[] | undefined;
  readonly side: Side | undefined;
  readonly code: string | undefined;
  readonly hasStableNames: boolean;
  readonly showsSizes: boolean;
}

/** The project may be a stranger's, so a path in it is followed only as far as the project's own folder. */
export async function readPathSetting(
  disk: Disk,
  { resolver, onDisk }: LoadedProject,
  column: 'exportFolder' | 'exportServerFolder' | 'exportCodeFolder' | 'exportAgainst',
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

/** The project's code folder goes with its pack folder, so `--out` sets both aside. */
async function findDestination(disk: Disk, loaded: LoadedProject, options: ExportOptions) {
  const column = options.side === 'server' ? 'exportServerFolder' : 'exportFolder';
  const out = options.out ?? (await readPathSetting(disk, loaded, column, '--out'));
  if (out === undefined) throw new Failure(messages.needsOut({ column }));
  const isNamed = options.out === undefined && column === 'exportFolder';
  const code =
    options.code ?? (isNamed ? await readPathSetting(disk, loaded, 'exportCodeFolder', '--code') : undefined);
  const languages = options.languages ?? loaded.resolver.value(projectTable, SINGLE_KEY, 'exportLoaders') ?? [];
  if (options.code !== undefined && languages.length === 0) throw new Failure(messages.codeNeedsLanguage);
  if (code !== undefined && isZipPath(code)) throw new Failure(messages.codeNeedsFolder, { file: code });
  return { out, code, languages };
}

export async function exportPack(
  loaded: LoadedProject,
  options: ExportOptions,
  { disk, language }: Context,
): Promise<Report> {
  const { out, code, languages } = await findDestination(disk, loaded, options);
  const { shipped, record, warning } = await findShipped(disk, loaded, options.against, out);
  if (options.accept && !shipped) throw new Failure(messages.acceptNeedsAgainst);

  const { variant } = loaded;
  const resolver = variant === undefined ? loaded.resolver : new Resolver(standAlone(loaded.project));
  const built = exportProject(resolver, languages, {
    assets: await loaded.listAssets(resolver),
    side: options.side,
    hasStableNames: options.hasStableNames || undefined,
    isCodeApart: code !== undefined,
  });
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

  const last = await openPackAt(disk, out).catch(ignoreFailure);
  const next = shipped || last ? parsePack(pack) : undefined;
  const dropped = listDropped(release, last);
  const stranded = next ? listStrandedBy(next, record) : [];
  const schemas = reportSchemas(next && compareSchemas(next, shipped, last), language);
  const cautions = listCautions(resolver.schema, release, { languages, codeFolder: resolve(code ?? out) }, nameByKey);
  const warnings = [
    ...(warning ? [warning] : []),
    ...(variant === undefined ? [] : [variantMessages.exportedAlone({ key: variant })]),
    ...(dropped.length > 0 ? [messages.migrationsDropped({ releases: nameReleases(dropped) })] : []),
    ...(stranded.length > 0 ? [messages.stranded({ releases: nameReleases(stranded) })] : []),
    ...(last?.side === 'client' && options.side === 'server' ? [messages.overClient] : []),
    ...cautions.map((words) => messages.warning({ words })),
  ];
  const coded = code !== undefined && built.code ? await writePackFolder(disk, code, built.code) : undefined;
  const sizes = listSizes(pack);
  const { written, removed } = await writePackAt(disk, out, pack);
  const counts = { count: pack.files.length, written: written.length, removed: removed.length };
  return {
    json: {
      ...pack.manifest,
      written,
      removed,
      ...json,
      sizes,
      ...schemas.json,
      ...(coded && { code: coded }),
      ...(warnings.length > 0 && { warnings: warnings.map((words) => words[language]) }),
    },
    lines: [
      ...listing.lines,
      ...(risks.length > 0 ? [...riskLines, messages.accepted({ count: risks.length, ids: ids.length })] : []),
      ...(options.showsSizes ? formatSizes(sizes, language) : []),
      ...schemas.lines,
      ...warnings,
      ...(coded
        ? [messages.codeExported({ folder: code ?? '', written: coded.written.length, removed: coded.removed.length })]
        : []),
      messages.exported({ release: shortRelease(pack.manifest), folder: out, ...counts }),
    ],
  };
}
