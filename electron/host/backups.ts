import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { Failure } from '#core/base/text/failure.ts';
import { type CallOutput, HOST_CALLS, type TextFile } from '#core/tools/host/contract.ts';
import type { Disk } from './disk.ts';
import { keepingFolderOf } from './drafts.ts';
import { readChosenFile, replaceFile, stampOf } from './files.ts';
import { messages } from './messages.ts';
import { readProjectFolder } from './project-folder.ts';

const LATEST_KEPT = 20;
const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;
/** The id is the time, then a hash of the content. */
const BACKUP_NAME = /^((\d+)-[0-9a-f]+)\.json\.gz$/;

type Backups = CallOutput<'listBackups'>;

/** Of backups listed newest first, the latest few stay, and the last of each day for a month of working days. */
export function listExpired(backups: Backups): Backups {
  const days = new Set<number>();
  return backups.filter(({ timeMs }, at) => {
    const knownDays = days.size;
    days.add(Math.floor(timeMs / DAY_MS));
    return at >= LATEST_KEPT && (days.size === knownDays || days.size > DAYS_KEPT);
  });
}

/** Whole copies of a project, each as it was just before a save. */
export function createBackups(disk: Disk, dataFolder: string) {
  const folderOf = (project: string) => keepingFolderOf(dataFolder, project, 'backups');
  const fileOf = (project: string, id: string) => join(folderOf(project), `${id}.json.gz`);

  async function list(project: string): Promise<Backups> {
    const entries = await disk.list(folderOf(project)).catch(() => []);
    return entries
      .flatMap(({ name }) => {
        const [, id, timeMs] = BACKUP_NAME.exec(name) ?? [];
        return id ? { id, timeMs: Number(timeMs) } : [];
      })
      .sort((a, b) => b.timeMs - a.timeMs);
  }

  return {
    list,
    async make(project: string): Promise<void> {
      const { files, unreadable } = await readProjectFolder(disk, project);
      // An empty file reads as damaged. Left out, it would read as a table with no rows, and restoring would empty that.
      const kept = [...files, ...unreadable.map(({ path }) => ({ path, text: '' }))];
      const json = JSON.stringify(kept.map(({ path, text }) => ({ path, text })));
      const hash = stampOf(json).slice(0, 12);
      // Retrying a save that fails must not push the older backups out.
      if ((await list(project))[0]?.id.endsWith(hash)) return;
      await replaceFile(disk, fileOf(project, `${Date.now()}-${hash}`), await promisify(gzip)(json, { level: 1 }));
      for (const { id } of listExpired(await list(project))) await disk.remove(fileOf(project, id));
    },
    async read(project: string, id: string): Promise<TextFile[]> {
      const file = fileOf(project, id);
      const bytes = await readChosenFile(disk, file);
      try {
        return HOST_CALLS.readBackup.output.parse(JSON.parse((await promisify(gunzip)(bytes)).toString()));
      } catch {
        throw new Failure(messages.damagedBackup, { file });
      }
    },
  };
}
