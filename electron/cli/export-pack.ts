import { resolve } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { SINGLE_KEY } from '#core/engine/project/project.ts';
import type { LoaderLanguage } from '#core/engine/schema/export-settings.ts';
import { projectTable } from '#core/engine/schema/meta-tables.ts';
import { readRows } from '#core/runtime/pack.ts';
import { exportProject } from '#core/tools/export/export-project.ts';
import { MANIFEST_FILE, shortRelease } from '#core/tools/pack/manifest.ts';
import { parsePackFolder } from '#core/tools/pack/open-pack.ts';
import { planRelease } from '#core/tools/release/plan-release.ts';
import type { Disk } from '../host/disk.ts';
import { isInside, resolveLinks } from '../host/files.ts';
import { readPackAt, writePackAt } from '../host/pack-path.ts';
import { ContentFailure, type Context, type Report } from './command.ts';
import { messages } from './export-messages.ts';
import { listProblems } from './problems.ts';
import type { LoadedProject } from './project.ts';

export interface ExportOptions {
  readonly out: string | undefined;
  readonly against: string | undefined;
  readonly accept: boolean;
  readonly languages: readonly LoaderLanguage[] | undefined;
}

const OPTIONS = { exportFolder: '--out', exportAgainst: '--against' };

/** The project may be a stranger's, so a path in it is followed only as far as the project's own folder. */
async function readPathSetting(disk: Disk, { resolver, onDisk }: LoadedProject, column: keyof typeof OPTIONS) {
  const written = resolver.value(projectTable, SINGLE_KEY, column);
  if (!written) return undefined;
  const plain = resolve(onDisk.folder, written);
  const path = isInside(onDisk.folder, plain) ? await resolveLinks(disk, plain) : plain;
  if (isInside(onDisk.folder, path)) return path;
  throw new Failure(messages.leadsOutside({ path, option: OPTIONS[column] }), { address: `project.${column}` });
}

/** Throws unless the path holds a pack. */
export async function requirePackAt(disk: Disk, path: string) {
  const contents = await readPackAt(disk, path);
  if (contents) return contents;
  throw new Failure(messages.notAPack, { file: `${path}/${MANIFEST_FILE}` });
}

/** Whether the pack at a path can bring older saves forward. One that cannot be read has nothing to lose. */
async function hasMigrations(disk: Disk, path: string): Promise<boolean> {
  try {
    return readRows(parsePackFolder(await requirePackAt(disk, path)), 'migrations').length > 0;
  } catch (thrown) {
    if (thrown instanceof Failure) return false;
    throw thrown;
  }
}

export async function exportPack(
  loaded: LoadedProject,
  options: ExportOptions,
  { disk, language }: Context,
): Promise<Report> {
  const out = options.out ?? (await readPathSetting(disk, loaded, 'exportFolder'));
  const against = options.against ?? (await readPathSetting(disk, loaded, 'exportAgainst'));
  if (out === undefined) throw new Failure(messages.needsOut);
  if (options.accept && against === undefined) throw new Failure(messages.acceptNeedsAgainst);
  const shipped = against === undefined ? undefined : parsePackFolder(await requirePackAt(disk, against));

  const built = exportProject(loaded.resolver, options.languages);
  const listing = listProblems(built.problems, loaded.onDisk, language);
  if (!built.pack) {
    const details = { json: { problems: listing.json }, lines: listing.lines };
    throw new ContentFailure(messages.refused({ count: listing.errors }), listing.firstPlace, details);
  }

  const { pack, risks, ids } = shipped ? planRelease(built.pack, shipped) : { pack: built.pack, risks: [], ids: [] };
  const json = {
    problems: listing.json,
    risks: risks.map((risk) => ({ ...risk, message: risk.message[language] })),
    idMap: Object.fromEntries(ids),
  };
  const riskLines = risks.map(({ message }) => message);
  if (risks.length > 0 && !options.accept)
    throw new ContentFailure(messages.risky({ count: risks.length }), {}, { json, lines: riskLines });

  const dropsMigrations = !shipped && (await hasMigrations(disk, out));
  const { written, removed } = await writePackAt(disk, out, pack);
  const counts = { count: pack.files.length, written: written.length, removed: removed.length };
  return {
    json: { ...pack.manifest, written, removed, ...json },
    lines: [
      ...listing.lines,
      ...(risks.length > 0 ? [...riskLines, messages.accepted({ count: risks.length, ids: ids.length })] : []),
      ...(dropsMigrations ? [messages.migrationsDropped] : []),
      messages.exported({ release: shortRelease(pack.manifest), folder: out, ...counts }),
    ],
  };
}
