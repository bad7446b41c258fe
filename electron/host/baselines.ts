import { join } from 'node:path';
import { HOST_CALLS, type TextFile } from '#core/tools/host/contract.ts';
import type { Disk } from './disk.ts';
import { keepingFolderOf } from './drafts.ts';
import { replaceFile } from './files.ts';
import { storeValue } from './stored-value.ts';

/** The baseline that the designer has pinned in each project. It is theirs alone, so it stays out of the project. */
export function createBaselines(disk: Disk, dataFolder: string) {
  const fileOf = (project: string) => join(keepingFolderOf(dataFolder, project, 'baselines'), 'baseline.json');
  return {
    keep(project: string, files: TextFile[] | null): Promise<void> {
      return files ? replaceFile(disk, fileOf(project), JSON.stringify(files)) : disk.remove(fileOf(project));
    },
    /** One that is damaged has no files, which the window can tell from having none pinned. */
    async read(project: string): Promise<TextFile[] | null> {
      if (!(await disk.inspect(fileOf(project)))) return null;
      return storeValue(disk, fileOf(project), HOST_CALLS.readBaseline.output, []).read();
    },
  };
}
