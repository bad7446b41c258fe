import { dirname, join } from 'node:path';
import { z } from 'zod';
import { Failure } from '#core/base/text/failure.ts';
import type { Disk } from './disk.ts';
import { onFile } from './failures.ts';
import { checkFileSize, readExactlyNamed, readInside, stampOf } from './files.ts';
import { messages } from './messages.ts';
import { listStagings, withStaging } from './staging.ts';

const JOURNAL = 'journal.json';
const READ_ATTEMPTS = 20;
/** Added to the name of a file that an interrupted save could not finish, because it was changed meanwhile. */
const RESCUED_SUFFIX = '.interrupted-save';

const stamp = z.string().regex(/^[0-9a-f]{64}$/);
/** Each step takes a file from one content to another; null is no file. Staged files are named by their stamps. */
const journalSchema = z.array(z.object({ path: z.string(), from: stamp.nullable(), to: stamp.nullable() }));
type Step = z.infer<typeof journalSchema>[number];

export interface Replacement {
  readonly path: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

/** A folder, and which paths in it may be written. A journal that came with a stranger's project is held to that. */
export interface Target {
  readonly disk: Disk;
  readonly folder: string;
  owns(path: string): boolean;
}

const stampOrNull = (bytes: Uint8Array | undefined) => (bytes ? stampOf(bytes) : null);
const stagedName = (step: Step, at: number) => `${at}-${step.to}`;

/** Stages the files, then puts the journal in place: from that moment the change has happened. */
async function commit({ disk, folder }: Target, staging: string, replacements: readonly Replacement[], tag: string) {
  const steps: Step[] = [];
  for (const [at, { path, before, after }] of replacements.entries()) {
    const step = { path, from: stampOrNull(before), to: stampOrNull(after) };
    if (after) await onFile(path, () => disk.create(join(staging, stagedName(step, at)), after));
    steps.push(step);
  }
  await onFile(folder, async () => {
    await disk.create(join(staging, tag), JSON.stringify(steps));
    await disk.rename(join(staging, tag), join(staging, JOURNAL));
    await disk.flushFolder(staging);
  });
  return steps;
}

/** Safe to repeat, and to run long after: a file that someone has changed since is left as it is. */
async function replay({ disk, folder }: Target, staging: string, steps: readonly Step[]): Promise<void> {
  for (const [at, step] of steps.entries()) {
    await onFile(step.path, async () => {
      const [file, staged] = [join(folder, step.path), join(staging, stagedName(step, at))];
      const current = stampOrNull(await readExactlyNamed(disk, folder, step.path));
      if (current === step.to) return;
      if (step.to === null) return current === step.from ? disk.remove(file) : undefined;
      if ((await disk.inspect(staged))?.kind !== 'file') return;
      await disk.makeFolder(dirname(file));
      await disk.rename(staged, current === step.from ? file : file + RESCUED_SUFFIX);
    });
  }
  for (const changed of new Set(steps.map((step) => dirname(join(folder, step.path))))) await disk.flushFolder(changed);
}

async function finishAbandoned(target: Target, staging: string): Promise<void> {
  const bytes = await readInside(target.disk, staging, JOURNAL);
  if (bytes) {
    let steps: Step[] | undefined;
    try {
      steps = journalSchema.parse(JSON.parse(Buffer.from(bytes).toString()));
    } catch {
      // Reported below, together with a journal that reaches for other files.
    }
    if (!steps?.every((step) => target.owns(step.path))) {
      throw new Failure(messages.damagedJournal, { file: join(staging, JOURNAL) });
    }
    await replay(target, staging, steps);
  }
  await target.disk.remove(staging);
}

async function checkReplacement({ disk, folder, owns }: Target, { path, after }: Replacement): Promise<void> {
  if (!owns(path)) throw new Failure(messages.badPath, { file: path });
  checkFileSize(after?.length ?? 0, path);
  // Renaming over it would work, but Perforce and its like mean "not yours to change" by this flag.
  const info = await disk.inspect(join(folder, path));
  if (info && !info.writable) throw new Failure(messages.readOnlyFile, { file: path });
}

/**
 * Replaces files all or nothing, in the order given. `plan` runs while no other writer can, after any interrupted
 * write has been finished. If a file refuses half-way, those before it are put back; if the process dies, the next
 * reader or writer finishes from the journal.
 */
export function replaceFiles(target: Target, plan: () => Promise<readonly Replacement[]>): Promise<void> {
  const { disk, folder } = target;
  return withStaging(disk, folder, async (staging, abandoned) => {
    let isPending = false;
    try {
      for (const other of abandoned) await finishAbandoned(target, other);
      const replacements = await plan();
      if (replacements.length === 0) return;
      for (const replacement of replacements) await checkReplacement(target, replacement);
      await onFile(folder, () => disk.create(join(staging, '.gitignore'), '*\n'));
      const steps = await commit(target, staging, replacements, 'forward');
      isPending = true;
      try {
        await replay(target, staging, steps);
        isPending = false;
      } catch (error) {
        isPending = !(await undo(target, staging, replacements));
        throw error;
      }
    } finally {
      // A staging folder that will not go is harmless: replaying it changes nothing, and the next writer clears it.
      if (!isPending) await disk.remove(staging).catch(() => {});
    }
  });
}

/** Swaps the journal for one that leads back. Whichever of the two is left on the disk leads to a whole state. */
async function undo(target: Target, staging: string, replacements: readonly Replacement[]): Promise<boolean> {
  const reversed = replacements.map(({ path, before, after }) => ({ path, before: after, after: before })).reverse();
  try {
    const done: Replacement[] = [];
    for (const replacement of reversed) {
      const current = await readExactlyNamed(target.disk, target.folder, replacement.path).catch(
        () => replacement.after,
      );
      if (stampOrNull(current) === stampOrNull(replacement.before)) done.push(replacement);
    }
    await replay(target, staging, await commit(target, staging, done, 'back'));
    return true;
  } catch {
    return false;
  }
}

/** Reads a folder as one whole state: never in the middle of a write, whether its writer is alive or dead. */
export async function readWhole<T>(target: Target, read: () => Promise<T>): Promise<T> {
  const { disk, folder } = target;
  const hasJournal = async () => {
    const stagings = await listStagings(disk, folder);
    return (await Promise.all(stagings.map(({ name }) => disk.inspect(join(folder, name, JOURNAL))))).some(Boolean);
  };
  for (let attempt = 0; attempt < READ_ATTEMPTS; attempt++) {
    if (await hasJournal()) await replaceFiles(target, async () => []);
    // Every write makes and removes a staging folder here, so the folder's time shows one that came and went.
    const beforeMs = (await disk.inspect(folder))?.modifiedMs;
    const result = await read();
    if (!(await hasJournal()) && (await disk.inspect(folder))?.modifiedMs === beforeMs) return result;
  }
  throw new Failure(messages.busy, { file: folder });
}
