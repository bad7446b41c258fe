import type { Migration } from '#core/runtime/migrations.ts';
import { type Pack, readRows } from '#core/runtime/pack.ts';
import { type BuiltPack, putPackFiles, type SealedPack } from '../pack/manifest.ts';
import { MIGRATIONS, printMigrations } from '../pack/migrations-file.ts';
import { type ListedPack, parsePack } from '../pack/open-pack.ts';
import { fileOfTable } from '../pack/shape.ts';
import { compareMaximums } from './maximums.ts';
import { compareReleases, type Risk } from './risk.ts';
import { listKeyRisks, listRenames } from './saved-keys.ts';
import { isSavedTable, listSaveShares } from './saved-system.ts';
import { BY_KEY, type Wording } from './wording.ts';

export interface Release {
  /** With the shipped pack's migrations, and one more step from it. Write it only once the risks are accepted. */
  readonly pack: SealedPack;
  readonly risks: readonly Risk[];
  /** Pairs of an old slot ID and its new one. */
  readonly ids: Migration['ids'];
  /** The releases whose saves it is planned to take, its own among them. None if nothing has shipped. */
  readonly known: readonly string[];
  /** Its tables whose keys cannot be followed, since only the other side's pack is known to have shipped. */
  readonly unchecked: readonly string[];
}

/** What a save made with one pack would trip over in another. */
export function compareForSaves(shipped: ListedPack, next: ListedPack, words: Wording) {
  const comparison = compareReleases(shipped, next, words);
  const findings = listSaveShares().flatMap((share) => share.compare?.(comparison) ?? []);
  // A table that one side's pack lacks is not new: the other side's saves may hold its keys.
  const tables = [...new Set([...shipped.tables, ...(shipped.side ? [] : next.tables)])].filter(isSavedTable);
  const risks = [
    ...findings.flatMap(({ risks }) => risks),
    ...tables.flatMap((table) => listKeyRisks(comparison, table)),
    ...compareMaximums(comparison),
  ];
  return { comparison, findings, tables, risks };
}

/** Holds a new pack against the one that players have, or the record of it. With neither, the pack stays as it is. */
export function planRelease(pack: BuiltPack, shipped: ListedPack | undefined, words = BY_KEY): Release {
  if (!shipped) return { pack, risks: [], ids: [], known: [], unchecked: [] };
  const next = parsePack(pack.whole ?? pack);
  const earlier = readRows<Migration>(shipped, MIGRATIONS);
  const { side, files } = pack.manifest;
  // Earlier steps may know a table by a name that it has since lost, so one side gets only those that it has.
  const isKept = (table = '') =>
    side ? files.some(({ name }) => name === fileOfTable(table)) : !pack.withheld?.includes(table);
  const narrow = (step: Migration) => ({ ...step, renames: step.renames.filter(([table]) => isKept(table)) });
  const tags = next.tags.filter(([table]) => isKept(table));
  const unseen =
    shipped.side && shipped.side !== side ? next.tables.filter((table) => !shipped.tables.includes(table)) : [];
  const withSteps = (steps: readonly Migration[]) => ({
    pack: putPackFiles(pack, [[MIGRATIONS, printMigrations(steps.map(narrow), tags)]]),
    known: [...steps.map(({ from }) => from), next.release],
    unchecked: unseen.filter((table) => isSavedTable(table) && isKept(table)),
  });
  if (shipped.release === next.release) return { ...withSteps(earlier), risks: [], ids: [] };

  const { comparison, findings, tables, risks } = compareForSaves(shipped, next, words);
  const ids = findings.flatMap(({ ids = [] }) => ids);
  const restarts = findings.flatMap(({ restarts = [] }) => restarts);
  const emptied = findings.flatMap(({ emptied = [] }) => emptied);
  const number = earlier.length + 1;
  const renames = tables.flatMap((table) => listRenames(comparison, table, number, emptied));
  // A step that changes nothing is still needed: it is how the runtime knows the shipped release.
  const step = { key: String(number), from: shipped.release, ids, restarts, renames };
  return { ...withSteps([...earlier, step]), risks, ids };
}

/** The earlier releases whose saves a pack can take. */
export function listSources(pack: Pack): string[] {
  return readRows<Migration>(pack, MIGRATIONS).map(({ from }) => from);
}

const listMissing = (releases: readonly string[], known: readonly string[]) =>
  [...new Set(releases)].filter((release) => !known.includes(release));

/** The part of a pack's chain that is lost when a release is exported over it. The pack itself may be only a trial. */
export function listDropped({ known }: Release, replaced: Pack | undefined): string[] {
  return replaced ? listMissing(listSources(replaced), known) : [];
}

/** The releases that have shipped, and whose saves a pack would refuse. */
export function listStrandedBy(pack: Pack, shipped: Pack | undefined): string[] {
  return shipped ? listMissing([...listSources(shipped), shipped.release], [...listSources(pack), pack.release]) : [];
}
