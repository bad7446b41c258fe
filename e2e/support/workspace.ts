import '#core/catalog/systems.ts';
import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { findInstallation } from '../../electron/host/installation.ts';

const { distFolder, samplesFolder } = findInstallation();
export const ROOT = dirname(distFolder);

/** A sample's name, or a project's files by path: text, or anything else as JSON. */
export type ProjectSource = string | { readonly files: Readonly<Record<string, unknown>> };

export interface CliResult {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Standard output, parsed, when `--json` was among the words. */
  readonly json: ReturnType<typeof JSON.parse>;
}

/** A temporary folder with its own preferences, in which the built command line runs. */
export class Workspace {
  readonly folder = realpathSync.native(mkdtempSync(join(tmpdir(), this.prefix)));
  /** Where `addProject` puts the project. */
  readonly project = join(this.folder, 'project');
  /** Where the app puts new projects and copies of samples. */
  readonly projectsFolder = join(this.folder, 'My projects');
  readonly dataFolder = join(this.folder, '.data');
  readonly env = {
    ...process.env,
    IDLEWRIGHT_DATA: this.dataFolder,
    IDLEWRIGHT_PROJECTS: this.projectsFolder,
    IDLEWRIGHT_LANGUAGE: 'en',
  };
  cli = join(distFolder, 'cli', 'index.js');
  protected readonly stops: (() => Promise<void>)[] = [];

  protected get prefix(): string {
    return 'idlewright-';
  }

  write(file: string, content: unknown): void {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 2));
  }

  addProject(source: ProjectSource): string {
    if (typeof source === 'string') cpSync(join(samplesFolder, source), this.project, { recursive: true });
    else for (const [path, content] of Object.entries(source.files)) this.write(join(this.project, path), content);
    return this.project;
  }

  runCli(...words: string[]): Promise<CliResult> {
    const options = { cwd: this.folder, env: this.env, maxBuffer: 2 ** 28 };
    return new Promise((resolve) => {
      execFile(process.execPath, [this.cli, ...words], options, (error, stdout, stderr) => {
        const json = words.includes('--json') && stdout ? JSON.parse(stdout) : undefined;
        resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr, json });
      });
    });
  }

  /** Starts a command whose output is of no interest. */
  startCli(...words: string[]): ChildProcess {
    return spawn(process.execPath, [this.cli, ...words], { cwd: this.folder, env: this.env, stdio: 'ignore' });
  }

  /** Starts `idlewright serve`, and gives its address with the token. */
  async serve(project?: string): Promise<{ url: string; kill(): Promise<void> }> {
    const words = [this.cli, 'serve', ...(project ? [project] : []), '--no-open', '--json'];
    const server = spawn(process.execPath, words, {
      cwd: this.folder,
      env: this.env,
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const exited = once(server, 'close');
    const kill = async () => {
      server.kill('SIGKILL');
      await exited;
    };
    this.stops.push(kill);
    let complaints = '';
    server.stderr.on('data', (chunk) => {
      complaints += chunk;
    });
    for await (const line of createInterface(server.stdout)) {
      const { url, error } = JSON.parse(line);
      if (url) return { url, kill };
      complaints += error.message;
    }
    throw new Error(`idlewright serve did not start: ${complaints}`);
  }

  async dispose(): Promise<void> {
    for (const stop of this.stops) await stop();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
