import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { Failure } from '#core/base/text/failure.ts';
import { isProjectFile, listProjectFolders, PROJECT_FILE, SETTINGS_FILE } from '#core/engine/files/file-layout.ts';
import type { CallOutput, TextFile } from '#core/tools/host/contract.ts';
import { readText } from '#core/tools/host/decode-text.ts';
import { SHIPPED_FILE } from '#core/tools/release/shipped-file.ts';
import { checkFileSize, MAX_FOLDER_BYTES, MAX_FOLDER_FILES } from './files.ts';
import { messages } from './git-messages.ts';
import { messages as hostMessages } from './messages.ts';

const TIME_LIMIT_MS = 60_000;
const LISTED_COMMITS = 30;
const listProjectPaths = () => [PROJECT_FILE, SETTINGS_FILE, ...listProjectFolders()];

// A repository's own settings can name programs. Only plumbing that reads objects is used, which runs no hook, filter,
// text conversion or signature check. That leaves the file monitor, the pager, and the fetch by which a partial clone
// gets an object that it lacks, and those are switched off here.
const SAFE_OPTIONS = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'safe.bareRepository=explicit'];
const SAFE_ENVIRONMENT = { GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: 'none', GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };

/** Gives git's output, or undefined if it ends with 1, which is how it says that something is not there. */
export function runGit(folder: string, words: readonly string[], input = ''): Promise<Buffer | undefined> {
  // Inside a git hook these are set, and would point at the hook's repository.
  const { GIT_DIR: _dir, GIT_WORK_TREE: _tree, GIT_INDEX_FILE: _index, ...inherited } = process.env;
  const options = {
    // Windows looks for a program in the working folder first, so that must not be the project's.
    cwd: dirname(process.execPath),
    env: { ...inherited, ...SAFE_ENVIRONMENT },
    encoding: 'buffer',
    maxBuffer: 2 * MAX_FOLDER_BYTES,
    timeout: TIME_LIMIT_MS,
    windowsHide: true,
  } as const;
  return new Promise((resolve, reject) => {
    const git = execFile('git', [...SAFE_OPTIONS, '-C', folder, ...words], options, (error, output, complaint) => {
      if (!error || error.code === 1) return resolve(error ? undefined : output);
      const lines = complaint.toString().trim().split('\n');
      const reason = (lines.find((line) => line.startsWith('fatal: ')) ?? lines[0] ?? '').replace('fatal: ', '');
      const refusal = reason.startsWith('not a git repository') ? messages.noRepository : messages.refused({ reason });
      const words = error.code === 'ENOENT' ? messages.noGit : error.killed ? messages.tooSlow : refusal;
      reject(new Failure(words, { file: folder }));
    });
    git.stdin?.on('error', () => {}).end(input);
  });
}

async function readRecords(folder: string, words: readonly string[], separator = '\n'): Promise<string[]> {
  return ((await runGit(folder, words))?.toString() ?? '').split(separator).filter((record) => record !== '');
}

async function findCommit(folder: string, revision: string): Promise<string | undefined> {
  if (/^[-^]|\p{Cc}/u.test(revision)) return undefined;
  const [commit] = await readRecords(folder, ['rev-parse', '--verify', '--quiet', `${revision}^{commit}`]);
  return commit;
}

/** Branches and tags, and the last commits that touched the project. */
export async function listRevisions(folder: string): Promise<CallOutput<'listRevisions'>> {
  const refs = ['refs/heads', 'refs/tags', 'refs/remotes'];
  const names = await readRecords(folder, ['for-each-ref', '--count=200', '--format=%(refname:short)', ...refs]);
  const head = await findCommit(folder, 'HEAD');
  const listing = ['rev-list', `--max-count=${LISTED_COMMITS}`, '--format=%h %s'];
  const lines = head ? await readRecords(folder, [...listing, head, '--', ...listProjectPaths()]) : [];
  const commits = lines.flatMap((line) => {
    const [, revision, subject = ''] = /^([0-9a-f]+) (.*)/.exec(line) ?? [];
    return revision ? { revision, subject } : [];
  });
  return [...names.map((revision) => ({ revision, subject: '' })), ...commits];
}

async function listBlobs(folder: string, commit: string) {
  const records = await readRecords(folder, ['ls-tree', '-r', '-l', '-z', commit, '--', ...listProjectPaths()], '\0');
  return records.flatMap((record) => {
    const [, mode = '', id = '', size = '', path = ''] = /^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(record) ?? [];
    if (!isProjectFile(path)) return [];
    if (mode === '120000') throw new Failure(hostMessages.link, { file: path });
    checkFileSize(Number(size), path);
    return { id, path, bytes: Number(size) };
  });
}

/** The project's files as they were committed. The working folder is not touched. */
export async function readRevision(folder: string, revision: string): Promise<TextFile[]> {
  const commit = await findCommit(folder, revision);
  if (!commit) throw new Failure(messages.noRevision({ revision }));
  const blobs = await listBlobs(folder, commit);
  if (!blobs.some(({ path }) => path === PROJECT_FILE)) throw new Failure(messages.noProject({ revision }));
  if (blobs.some(({ bytes }) => Number.isNaN(bytes))) throw new Failure(messages.notFetched({ revision }));
  if (blobs.length > MAX_FOLDER_FILES || blobs.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_FOLDER_BYTES) {
    const limits = { files: MAX_FOLDER_FILES, megabytes: MAX_FOLDER_BYTES / 2 ** 20 };
    throw new Failure(hostMessages.folderTooLarge(limits), { file: folder });
  }
  const output = await runGit(folder, ['cat-file', '--batch'], blobs.map(({ id }) => `${id}\n`).join(''));
  let offset = 0;
  const files: TextFile[] = [];
  for (const { id, path, bytes } of blobs) {
    const header = `${id} blob ${bytes}\n`;
    const start = offset + header.length;
    if (output?.toString('latin1', offset, start) !== header) throw new Failure(messages.notFetched({ revision }));
    offset = start + bytes + 1;
    files.push({ path, text: await readText(output.subarray(start, start + bytes), path) });
  }
  return files;
}

/** The project's files in the last commit that changed its record of what shipped. None if git cannot give them. */
export async function readShippedRevision(folder: string): Promise<TextFile[]> {
  try {
    const [commit] = await readRecords(folder, ['rev-list', '--max-count=1', 'HEAD', '--', SHIPPED_FILE]);
    return commit === undefined ? [] : await readRevision(folder, commit);
  } catch (thrown) {
    if (thrown instanceof Failure) return [];
    throw thrown;
  }
}
