import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { writeProject } from '#core/engine/files/files.ts';
import type { Project } from '#core/engine/project/project.ts';
import type { Disk } from '../host/disk.ts';
import { findInstallation } from '../host/installation.ts';

export function writeFiles(folder: string, files: Iterable<readonly [string, string | Uint8Array]>): string {
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Every file under a folder, hidden ones too, as text by path. */
export function snapshot(folder: string): Record<string, string> {
  const paths = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = paths.filter((path) => statSync(join(folder, path)).isFile()).sort();
  return Object.fromEntries(
    files.map((path) => [path.replaceAll('\\', '/'), readFileSync(join(folder, path), 'utf8')]),
  );
}

/** A temporary folder for one test, with preferences of its own and the command line run in this process. */
export function createSandbox() {
  // Only the native call expands a short name of Windows, such as `RUNNER~1`, as the host does.
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'idlewright-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (...names: string[]) => join(folder, ...names);
  const env: NodeJS.ProcessEnv = { IDLEWRIGHT_DATA: path('data'), IDLEWRIGHT_PROJECTS: path('projects') };
  return {
    path,
    env,
    installation: findInstallation(env),
    addProject: (project: Project, name = 'game') => writeFiles(path(name), writeProject(project)),
    async runCli(...words: string[]) {
      const { runCommandLine } = await import('../cli/command-line.ts');
      let [stdout, stderr] = ['', ''];
      const code = await runCommandLine(words, {
        env,
        writeOut: (text) => {
          stdout += text;
        },
        writeError: (text) => {
          stderr += text;
        },
        untilStopped: async () => {},
      });
      return { code, stdout, stderr, json: words.includes('--json') ? JSON.parse(stdout) : undefined };
    },
  };
}

/** A disk as Windows and macOS have it: a file answers to its name in any letter case. */
export function ignoringCase(disk: Disk): Disk {
  const find = (path: string) => {
    const names = existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
    return join(
      dirname(path),
      names.find((name) => name.toLowerCase() === basename(path).toLowerCase()) ?? basename(path),
    );
  };
  return {
    ...disk,
    inspect: (path) => disk.inspect(find(path)),
    read: (path) => disk.read(find(path)),
    remove: (path) => disk.remove(find(path)),
    rename: (from, to) => disk.rename(find(from), find(to)),
  };
}

export { faultyDisk } from './faulty-disk.ts';
