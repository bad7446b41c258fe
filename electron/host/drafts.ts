import { join } from 'node:path';
import { type CallOutput, type DraftFile, HOST_CALLS } from '#core/tools/host/contract.ts';
import type { Disk } from './disk.ts';
import { replaceFile, stampOf } from './files.ts';
import { storeValue } from './stored-value.ts';

const draftSchema = HOST_CALLS.listDrafts.output.element.nullable();

/** Where the app keeps things about one project. Being outside it, they never reach git and survive `git clean`. */
export function keepingFolderOf(dataFolder: string, project: string, kind: 'drafts' | 'backups' | 'baselines'): string {
  return join(dataFolder, kind, stampOf(project).slice(0, 16));
}

/** Unsaved edits, one file for each window that has any. */
export function createDrafts(disk: Disk, dataFolder: string) {
  return {
    keep(project: string, id: string, files: DraftFile[]): Promise<void> {
      const file = join(keepingFolderOf(dataFolder, project, 'drafts'), `${id}.json`);
      if (files.length === 0) return disk.remove(file);
      return replaceFile(disk, file, JSON.stringify({ id, project, timeMs: Date.now(), files }));
    },
    async list(project: string): Promise<CallOutput<'listDrafts'>> {
      const folder = keepingFolderOf(dataFolder, project, 'drafts');
      const entries = (await disk.list(folder).catch(() => [])).filter(({ name }) => name.endsWith('.json'));
      const drafts = await Promise.all(
        entries.map(({ name }) => storeValue(disk, join(folder, name), draftSchema, null).read()),
      );
      return drafts.filter((draft) => draft !== null).sort((a, b) => a.timeMs - b.timeMs);
    },
  };
}
