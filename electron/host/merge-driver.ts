import { dirname, join, sep } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { listProjectFolders, PROJECT_FILE, SETTINGS_FILE } from '#core/engine/files/file-layout.ts';
import type { AppInfo, CallOutput } from '#core/tools/host/contract.ts';
import { readText } from '#core/tools/host/decode-text.ts';
import type { Disk } from './disk.ts';
import { readChosenFile, replaceFile } from './files.ts';
import { runGit } from './git.ts';
import { messages } from './git-messages.ts';
import type { Installation } from './installation.ts';
import { messages as hostMessages } from './messages.ts';

/** Makes the desktop app merge one file and end, in place of opening a window. */
export const MERGE_SWITCH = '--merge-driver';

const ATTRIBUTES_FILE = '.gitattributes';
const ATTRIBUTE = 'merge=idlewright';

/** Full paths, because a git client with a window seldom has the terminal's PATH, and then the word that says "merge". */
export interface MergeProgram {
  readonly paths: readonly string[];
  readonly verb: string;
}

export function findMergeProgram(
  shell: AppInfo['shell'],
  { distFolder }: Installation,
  { execPath, env, defaultApp }: { execPath: string; env: NodeJS.ProcessEnv; defaultApp?: boolean } = process,
): MergeProgram {
  if (shell !== 'electron') return { paths: [execPath, join(distFolder, 'cli', 'index.js')], verb: 'merge' };
  // Unpackaged, Electron must be told where the app is. An AppImage runs from a mount that goes when it quits.
  return { paths: defaultApp ? [execPath, dirname(distFolder)] : [env.APPIMAGE || execPath], verb: MERGE_SWITCH };
}

/** Git fills in its % placeholders and then hands the line to a POSIX shell, on Windows too. */
const quote = (path: string) => `'${path.replaceAll(sep, '/').replaceAll("'", "'\\''").replaceAll('%', '%%')}'`;
const unquote = (word: string) => word.slice(1, -1).replaceAll("'\\''", "'").replaceAll('%%', '%');
const QUOTED = String.raw`'(?:[^']|'\\'')*'`;
const CALL = new RegExp(`((?:${QUOTED} )+)(merge|${MERGE_SWITCH}) -- %O %A %B %P`);

/**
 * Git takes any failure of a driver for a conflict, and leaves our file looking whole. So unless the program has
 * done its work, git's own merge by line does it.
 */
function writeDriver({ paths, verb }: MergeProgram): string {
  const hash = '$(git hash-object --no-filters %A)';
  return [
    `ours=${hash}`,
    `${paths.map(quote).join(' ')} ${verb} -- %O %A %B %P`,
    // Node also ends with 1 when its script is gone, but only a conflict changes the file.
    `case $? in 0) exit 0;; 1) test "$ours" = "${hash}" || exit 1;; esac`,
    `echo ${quote(messages.mergedByLine.en)} >&2`,
    'git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B && exit 0',
    // It refuses what it takes for binary, such as UTF-16. Then the file gets both versions whole.
    'test $? -lt 128 || { echo; echo =======; cat %B; } >>%A',
    'exit 1',
  ].join('; ');
}

async function readAttributes(disk: Disk, folder: string): Promise<string> {
  const file = join(folder, ATTRIBUTES_FILE);
  const found = await disk.inspect(file);
  if (found?.kind === 'link') throw new Failure(hostMessages.link, { file });
  return found ? await readText(await readChosenFile(disk, file), file) : '';
}

async function configure(folder: string, program: MergeProgram): Promise<string> {
  const driver = writeDriver(program);
  // With several common ancestors, git merges those first. `binary` keeps their conflicts from passing as values.
  const settings = { name: 'Idlewright, by row and cell', driver, recursive: 'binary' };
  for (const [name, value] of Object.entries(settings))
    await runGit(folder, ['config', '--local', '--replace-all', `merge.idlewright.${name}`, value]);
  return driver;
}

/** Names the driver in the project's attributes and in the clone's settings. Gives the line that git will run. */
export async function setUpMerging(disk: Disk, folder: string, program: MergeProgram): Promise<string> {
  const existing = await readAttributes(disk, folder);
  await runGit(folder, ['rev-parse', '--git-dir']);
  const driver = await configure(folder, program);
  const missing = [PROJECT_FILE, SETTINGS_FILE, ...listProjectFolders().map((name) => `${name}/*.json`)]
    .map((pattern) => `/${pattern} ${ATTRIBUTE}`)
    .filter((line) => !existing.split('\n').includes(line));
  const lines = [...(existing === '' ? [] : [existing.replace(/\n$/, '')]), ...missing];
  if (missing.length > 0) await replaceFile(disk, join(folder, ATTRIBUTES_FILE), `${lines.join('\n')}\n`);
  return driver;
}

/** Renews a driver of ours that has no fallback, or whose program has gone. One that a person wrote is left alone. */
export async function mendMerging(
  disk: Disk,
  folder: string,
  program: MergeProgram,
): Promise<CallOutput<'mendMerging'>> {
  if (!(await readAttributes(disk, folder)).includes(ATTRIBUTE)) return 'fine';
  await runGit(folder, ['rev-parse', '--git-dir']);
  const driver = (await runGit(folder, ['config', '--get', 'merge.idlewright.driver']))?.toString().trim();
  if (!driver) return 'missing';
  const [call, words = '', verb = ''] = CALL.exec(driver) ?? [];
  const named = { paths: (words.match(new RegExp(QUOTED, 'g')) ?? []).map(unquote), verb };
  const hasFallback = driver === writeDriver(named);
  if (!hasFallback && driver !== call) return 'fine';
  // The line may be a stranger's, and to look at a network path is to contact its host.
  if (named.paths.some((path) => /^[/\\]{2}/.test(path))) return 'fine';
  const isThere = (await Promise.all(named.paths.map((path) => disk.inspect(path)))).every(Boolean);
  if (hasFallback && isThere) return 'fine';
  await configure(folder, isThere ? named : program);
  return 'mended';
}
