import { randomBytes, randomInt } from 'node:crypto';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '#core/base/text/failure.ts';
import { type Disk, errorCode } from './disk.ts';
import { onFile } from './failures.ts';
import { stampOf } from './files.ts';
import { messages } from './messages.ts';

const MACHINE = stampOf(hostname()).slice(0, 8);
const STAGING_NAME = /^\.idlewright-writing-([0-9a-f]{8})-(\d+)-[0-9a-f]+$/;
/** A writer on another machine, or one whose process number was reused, counts as gone after this long. */
const SILENCE_MS = 60_000;
const PATIENCE_MS = 20_000;

const heldHere = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

export interface Staging {
  readonly name: string;
  /** Its writer is gone. */
  readonly abandoned: boolean;
}

export async function listStagings(disk: Disk, folder: string): Promise<Staging[]> {
  const stagings: Staging[] = [];
  for (const { name, kind } of await disk.list(folder)) {
    const [, machine, pid] = STAGING_NAME.exec(name) ?? [];
    const info = machine && kind === 'folder' && (await disk.inspect(join(folder, name)));
    if (!info) continue;
    const isRecent = Math.abs(Date.now() - info.modifiedMs) < SILENCE_MS;
    const isOurs = machine === MACHINE && Number(pid) === process.pid;
    const isLive = isOurs ? heldHere.has(name) : isRecent && (machine !== MACHINE || isRunning(Number(pid)));
    stagings.push({ name, abandoned: !isLive });
  }
  return stagings;
}

/**
 * Runs `work` as the folder's only writer, with a hidden folder to stage files in. That folder is the lock too: a
 * writer makes its own, looks for others, and steps back if it sees a live one. As its name tells who made it, a
 * killed writer never leaves a lock that someone must break. `work` removes the staging folder, or leaves it for the
 * next writer, who is handed all that were abandoned.
 */
export async function withStaging<T>(
  disk: Disk,
  folder: string,
  work: (staging: string, abandoned: readonly string[]) => Promise<T>,
): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const own = `.idlewright-writing-${MACHINE}-${process.pid}-${randomBytes(4).toString('hex')}`;
    heldHere.add(own);
    try {
      await onFile(folder, () => disk.makeFolder(join(folder, own)));
      const others = (await listStagings(disk, folder)).filter(({ name }) => name !== own);
      const abandoned = others.filter((other) => other.abandoned).map(({ name }) => join(folder, name));
      if (abandoned.length === others.length) return await work(join(folder, own), abandoned);
      await disk.remove(join(folder, own));
    } finally {
      heldHere.delete(own);
    }
    await sleep(randomInt(10, 120));
  }
  throw new Failure(messages.busy, { file: folder });
}
